//! Random actions, with no panic, no stuck state and no drift.
//! Each run has a new seed, which MONKEY_SEED repeats. MONKEY_ACTIONS makes it longer.

mod friends;

use std::io::{Write, stderr};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use mancala_text::Catalogue;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{driver::*, sharing::NINE_PITS};

const KEYS: [&str; 23] = [
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "9",
    "u",
    "r",
    "h",
    "p",
    "s",
    "Tab",
    "Shift+Tab",
    "Enter",
    "Space",
    "Space",
    "Esc",
    "Left",
    "Right",
    "Up",
    "Down",
];

/// Each kind of screen is open at most once, and there are fewer kinds than this.
const DEEPEST_MENU: usize = 20;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn new_seed(monkey: &str) -> u64 {
    let seed = setting("MONKEY_SEED", rand::random::<u32>().into());
    // Past the test runner's capture, so that a run that hangs has told it too.
    _ = writeln!(stderr(), "{monkey}: MONKEY_SEED={seed}");
    seed
}

#[test]
fn a_monkey_cannot_break_it() {
    let seed = new_seed("at the table");
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::start(&format!("--random-seed {seed} --speed 15"));
    let mut size = Vec2::new(1280.0, 720.0);
    let (mut moves, mut endings) = (0, 0);
    let actions = setting("MONKEY_ACTIONS", 1200);
    for done in 0..10 * actions {
        // Some seeds stay long in the menus, and need more actions to end a match.
        if done >= actions && moves > 100 && endings > 0 {
            break;
        }
        let anywhere = size * Vec2::new(random.random(), random.random());
        let (played, was_over) = (game.game().moves().len(), game.turn() == Turn::MatchOver);
        match random.random_range(0..1000) {
            // Whatever it has typed as a server's address, nothing may be sent there.
            _ if can_press(&mut game, "Get a link") => game.keys("Esc"),
            0..450 => {
                if !game.has_control("Menu") {
                    game.keys("Esc");
                } else if let Some(pit) = game.game().legal_moves().choose(&mut random) {
                    game.click_pit(pit.letter());
                }
            }
            450..550 => {
                if let Some(rect) = game.controls().choose(&mut random).and_then(|it| it.rect) {
                    game.click_at(rect.center());
                }
            }
            550..600 => game.click_at(anywhere),
            600..800 => game.keys(KEYS.choose(&mut random).unwrap()),
            800..830 => {
                use TouchPhase::*;
                game.touch(
                    *[Started, Moved, Ended, Canceled].choose(&mut random).unwrap(),
                    anywhere,
                );
            }
            // These pile up in one frame with whatever comes next.
            830..860 => game.point(anywhere),
            860..890 => game
                .mouse(*[ButtonState::Pressed, ButtonState::Released].choose(&mut random).unwrap()),
            890..900 => game.wheel(random.random_range(-5.0..5.0)),
            900..910 => {
                size = Vec2::new(
                    random.random_range(320.0..2000.0),
                    random.random_range(320.0..1400.0),
                );
                game.resize(size.round(), *[1.0, 1.5, 2.0].choose(&mut random).unwrap());
            }
            910..913 => {
                let copied = game.output().clipboard.clone();
                game.paste([&copied, NINE_PITS, "1. A c"].choose(&mut random).unwrap());
            }
            913 => {
                game.frames(1);
                let before = (!game.has_control("Pause")).then(|| game.game().clone());
                let saved =
                    before.filter(|_| game.turn() == Turn::Waiting && game.has_control("Undo"));
                // A move that is tried again is not saved.
                let saved = saved.filter(|_| !game.has_control("Review"));
                (game, size) = (game.reopen("--speed 15"), Vec2::new(1280.0, 720.0));
                assert!(saved.is_none_or(|saved| saved == *game.game()));
            }
            914..920 => prove_it_is_not_stuck(&mut game),
            _ => game.frames(random.random_range(1..6)),
        }
        keep_in_english(&mut game);
        moves += usize::from(game.game().moves().len() == played + 1);
        endings += usize::from(!was_over && game.turn() == Turn::MatchOver);
        if game.turn() != Turn::Sowing && game.is_resting() {
            assert_no_drift(&mut game);
        } else if game.turn() != Turn::Sowing {
            let position = game.game().position().to_string();
            assert!(game.output().trace.last().unwrap().ends_with(&position));
        }
    }
    println!("{moves} moves, {endings} endings");
    assert!(moves > 100 && endings > 0, "the monkey must really play");
}

fn can_press(game: &mut Game, label: &str) -> bool {
    game.controls().iter().any(|it| it.label.starts_with(label) && it.enabled)
}

/// The checks know the buttons by their English labels.
fn keep_in_english(game: &mut Game) {
    if game.language_code() != "en" {
        game.set_language(Catalogue::english());
    }
}

fn assert_no_drift(game: &mut Game) {
    // Such a position is no match's.
    if !game.shows("Not a possible position") {
        game.assert_no_drift();
    }
}

fn close_the_menus(game: &mut Game) {
    game.frames(1);
    for _ in 0..DEEPEST_MENU {
        keep_in_english(game);
        if !game.has_control("Menu") {
            game.keys("Esc");
        }
    }
    assert!(game.has_control("Menu"), "Escape does not lead back to the table");
}

/// From any state, closing the menus leads to a person's move, a summary, or a demo's next move.
fn prove_it_is_not_stuck(game: &mut Game) {
    close_the_menus(game);
    if game.controls().iter().any(|it| it.name.starts_with("Speed ")) {
        let lines = game.output().trace.len();
        game.keys("s");
        game.wait_until("the demo steps", |game| game.output().trace.len() > lines);
        game.keys("p");
        return;
    }
    game.wait_until("a person is wanted", |game| {
        // A proof can take minutes.
        if game.turn() == Turn::Thinking && game.has_control("Move now") {
            game.press("Move now");
        }
        !game.is_busy()
    });
    game.frames(20);
    assert_no_drift(game);
    let playable = game.controls().iter().any(|it| it.enabled && it.pit.is_some());
    let ways_on = [
        "Continue",
        "Rematch",
        "Pause",
        "Play",
        "Back to the review",
        "Return",
        "Done",
        "Leave",
        "Send",
    ];
    assert!(playable || ways_on.iter().any(|label| game.has_control(label)));
}
