//! The analysis board.

use bevy::{prelude::*, window::WindowOccluded};
use mancala::harness::Control;
use mancala_engine::{Finding, Value};
use mancala_rules::{Bowl, Match, Record, Ruleset, Side};

use crate::{driver::*, exercises::solve, mistakes::reviewed};

pub fn analysing(game: &str) -> Game {
    let mut table = Game::start("--speed 100");
    table.press(&format!("{} > Learn > Analyse", way_to(game)));
    table
}

fn setting_up(game: &str) -> Game {
    let mut table = analysing(game);
    table.press("Set up");
    table
}

fn press_pits(game: &mut Game, letters: &str) {
    letters.chars().for_each(|letter| game.click_pit(letter));
}

#[test]
fn a_position_is_set_up_valued_shared_and_played() {
    let mut game = setting_up("Kalah");
    game.press("Board > Clear");
    press_pits(&mut game, "EEFaac");
    game.click_at(game.bowl_rect(Bowl::Store(Side::North)).center());
    game.press("Remove");
    press_pits(&mut game, "aB");
    game.frames(1);
    let position = "0-0-0-0-2-1-1-0-1-0-0-0-0-1-S";
    assert_eq!(game.game().position().to_string(), position);
    game.assert_no_drift();

    // F first lets every seed reach the store: 3 against 3. E first gives one away.
    let worth = |letter, margin, is_best| {
        Mark::Worth(pit(letter), Finding::Worth(Value::Proven(margin)), is_best)
    };
    game.wait_until("it is proven", |game| game.marks().contains(&worth('F', 0, true)));
    assert!(game.has_mark(Sign::Worth, 'E'));

    game.press("Done > More > Copy link");
    game.frames(1);
    let link = game.output().clipboard.clone();
    assert_eq!(Record::from_link(&link).unwrap().game().position().to_string(), position);

    game.press("Play > Perfect");
    game.assert_shows("Perfect");
    game.play("F");
    assert_eq!(game.reopen("").game().start().to_string(), position);
}

#[test]
fn an_impossible_position_says_why_and_cannot_be_played() {
    let mut game = setting_up("Kalah");
    game.press("Board > Clear");
    press_pits(&mut game, "AB");
    game.frames(1);
    game.assert_shows("North's row is empty");
    assert_eq!(game.seeds().len(), 2);
    assert!(!game.control("Done").enabled && !game.has_any_mark(Sign::Worth));
    game.click_pit('c');
    assert!(game.control("Done").enabled);

    for _ in 0..250 {
        game.click_pit('A');
    }
    game.assert_shows("no more than 250 seeds");
    assert_eq!(game.seeds().len(), 250);
}

#[test]
fn in_every_game_either_side_sows_and_each_move_has_a_value() {
    for rules in Ruleset::all_built_in() {
        let mut game = setting_up(&rules.name);
        game.press("Board > North > Done");
        for _ in 0..3 {
            let legal = game.game().legal_moves();
            game.wait_until("all have one", |game| {
                legal.iter().all(|it| game.has_mark(Sign::Worth, it.letter()))
            });
            game.play(&legal[1].to_string());
        }
        let moves = game.moves();
        assert!(moves.starts_with('b'));
        game.press("Back > Back");
        game.keys("r");
        assert_eq!(game.moves(), moves[..2]);
        game.press("Leave");
        assert!(game.has_control("Friends"));
    }
}

#[test]
fn a_pit_can_be_burnt_and_opened_again_by_keyboard() {
    let mut game = setting_up("Sungka");
    game.tab_to("Remove");
    game.keys("Enter 7 7 7 7 7 7 7 7");
    assert!(game.game().position().is_burnt(pit('G')));
    game.tab_to("Add");
    game.keys("Enter 7 7 9");
    assert_eq!(game.game().position().row(Side::South), [7, 7, 7, 7, 7, 7, 1]);
    game.tab_to("South's head");
    game.keys("Enter");
    assert_eq!(game.game().position().score().of(Side::South), 1);
}

#[test]
fn the_match_on_the_table_can_be_analysed_and_comes_back_as_it_was() {
    let mut game = Game::start("--moves C --speed 100");
    game.press("Menu > Analyse");
    game.play("Fb");
    game.press("Set up");
    press_pits(&mut game, "AA");
    game.press("Done > Leave");
    assert_eq!(game.moves(), "C");
    game.frames(1);
    game.assert_no_drift();
}

#[test]
fn done_keeps_a_position_that_was_set_up_and_cancel_goes_back() {
    let mut game = setting_up("Kalah");
    press_pits(&mut game, "AA");
    game.press("Done");
    game.assert_shows("Analysis");
    assert_eq!(game.game().position().row(Side::South), [6, 4, 4, 4, 4, 4]);

    game.play("Ba");
    game.press("Back > Set up > Board > Clear > Cancel");
    assert_eq!(game.moves(), "B");
    game.keys("r");
    assert_eq!(game.moves(), "Ba");
    game.assert_no_drift();

    game.press("Menu > Home > Learn > Analyse > Set up > Cancel > Leave");
    assert!(game.has_control("Friends"));
}

#[test]
fn done_leads_back_to_the_review_or_the_retry_that_was_analysed() {
    let mut game = reviewed("");
    game.play("EF");
    game.press("Menu > Analyse > Back > Set up > Done > Menu > Analyse > Leave");
    game.assert_shows("Exploring");
    assert_eq!(game.moves(), "EF");

    game.press("Return > Try again > Menu > Analyse > Leave");
    game.assert_shows("Find a better move");
    game.press("Review > Leave");
    assert_eq!(game.game(), Game::start(BLUNDER).game());
}

#[test]
fn done_leads_back_to_the_lesson_that_was_analysed() {
    let mut game = Game::start("--speed 100");
    game.press("Learn > Lessons > 1.");
    game.settle();
    game.play("C");
    game.watch_it_out();
    game.press("Menu > Analyse > Leave");
    game.settle();
    game.assert_shows("Not quite");
    game.press("Try again");
    solve(&mut game);
    game.press("Leave");
    assert!(game.has_control("Friends"));
}

/// The buttons of the engine's lines.
fn lines(game: &mut Game) -> Vec<Control> {
    game.controls().into_iter().filter(|it| it.name.starts_with("Play the line")).collect()
}

fn depth(game: &mut Game) -> u32 {
    let texts = game.texts().into_iter();
    texts.filter_map(|(text, _)| text.split_once("Depth ")?.1.parse::<u32>().ok()).sum()
}

fn copied_moves(game: &mut Game) -> String {
    game.press("More > Copy record > Moves");
    game.frames(1);
    let record = game.output().clipboard.clone();
    let words = record.rsplit_once(']').unwrap().1.split_whitespace();
    Vec::from_iter(words.filter(|word| *word != ";(")).join(" ")
}

/// 1. A c (e D (E)) 2. B, at the end of the innermost line.
pub fn with_variations() -> Game {
    let mut game = analysing("Oware");
    game.play("AcB");
    game.press("Back > Back");
    game.play("eD");
    game.press("Back");
    game.play("E");
    game
}

#[test]
fn three_lines_deepen_and_a_press_plays_one() {
    let mut game = analysing("Oware");
    game.wait_until("there are lines", |game| lines(game).len() == 3);
    let first = depth(&mut game);
    game.wait_until("they are deeper", |game| depth(game) > first + 1);
    let line = lines(&mut game).remove(1);
    game.click_at(line.rect.unwrap().center());
    assert_eq!(game.game().moves().len(), 1);

    // Nothing is forgotten by a step forth and back.
    game.keys("Left");
    assert!(game.moves().is_empty() && depth(&mut game) > first + 1);
}

#[test]
fn the_solver_makes_the_lines_exact() {
    let mut game = Game::start("--position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-S");
    game.press("Menu > Analyse");
    game.wait_for("Exact");
    game.assert_shows("South wins by 8 with best play");
    let lines = lines(&mut game);
    assert!(lines.len() == 3 && lines[0].label.starts_with('5'), "{lines:?}");
    game.wait_until("it has nothing left to do", |game| !game.is_thinking());
}

#[test]
fn the_engine_stops_whenever_its_lines_cannot_be_seen() {
    let mut game = analysing("Oware");
    let cover = |game: &mut Game, occluded| {
        game.send(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
    };
    let ways: [[&dyn Fn(&mut Game); 2]; 4] = [
        [&|game| game.press("Menu"), &|game| game.press("Resume")],
        [&|game| game.press("Engine"), &|game| game.keys("e")],
        [&|game| cover(game, true), &|game| cover(game, false)],
        [&|game| game.press("Leave"), &|game| game.press("Learn > Analyse")],
    ];
    for [hide, show] in ways {
        game.wait_until("it rests as it thinks", |game| game.is_thinking() && game.is_resting());
        hide(&mut game);
        game.frames(2);
        assert!(!game.is_thinking());
        show(&mut game);
    }
}

#[test]
fn variations_are_kept_stepped_through_promoted_and_deleted() {
    let mut game = with_variations();
    assert_eq!(copied_moves(&mut game), "1. A c ( e D ( E ) ) 2. B");
    game.keys("Left Right");
    assert_eq!(game.moves(), "AeD");
    game.keys("Left Left Right Right");
    assert_eq!(game.moves(), "AcB");
    game.keys("Home");
    assert_eq!(game.moves(), "");
    game.press_named("Look at move 1: North, pit 3");
    game.keys("End");
    assert_eq!(game.moves(), "AcB");

    game.press_named("In a variation, look at move 2: South, pit 5");
    game.press("Make main line");
    assert_eq!(copied_moves(&mut game), "1. A e ( c B ) 2. E ( D )");
    game.press("Delete from here");
    assert_eq!(
        (game.moves(), copied_moves(&mut game)),
        ("Ae".into(), "1. A e ( c B ) 2. D".into())
    );
    game.press("Delete from here > Cancel > Delete from here > Delete");
    assert_eq!(copied_moves(&mut game), "1. A c 2. B");
    game.assert_no_drift();
}

#[test]
fn on_a_phone_the_moves_have_a_page() {
    let mut game = with_variations();
    game.resize(Vec2::new(360.0, 640.0), 2.0);
    game.press("Moves");
    game.press_named("Look at move 2: South, pit 2");
    assert!(game.moves() == "AcB" && game.has_control("Set up"));
}

#[test]
fn it_is_there_after_a_restart_until_it_is_left_and_then_among_the_recent() {
    let mut game = with_variations().reopen("").reopen("");
    assert_eq!(game.moves(), "AeE");
    assert_eq!(copied_moves(&mut game), "1. A c ( e D ( E ) ) 2. B");
    game.press("Leave");
    let mut game = game.reopen("");
    game.press("Learn > Analyse");
    assert_eq!(game.moves(), "");
    game.press("More > Oware");
    assert_eq!(game.moves(), "AeE");
    assert!(!game.reopen("--moves C").reopen("").has_control("Set up"));

    let mut game = Game::with_sample("1-analyses", "");
    assert_eq!(game.moves(), "Ae");
    game.assert_shows("Sharper.");
}

#[test]
fn a_matchs_variations_are_there_when_it_is_analysed_again() {
    let mut game = Game::for_two("--game oware --moves Ac");
    game.press("Menu > Analyse > Back");
    game.play("e");
    game.press("Leave > Menu > Analyse");
    assert_eq!((game.moves(), copied_moves(&mut game)), ("Ac".into(), "1. A c ( e )".into()));
}

#[test]
fn its_link_opens_as_an_analysis_and_leaves_the_match_alone() {
    let mut game = with_variations();
    game.press("More > Copy link");
    game.frames(1);
    let (link, mut other) = (game.output().clipboard.clone(), Game::start("--moves C"));
    other.paste(&link);
    assert_eq!(other.moves(), "AeE");
    assert_eq!(copied_moves(&mut other), "1. A c ( e D ( E ) ) 2. B");
    other.press("Leave");
    assert_eq!(other.moves(), "C");
}

#[test]
fn the_move_on_show_and_the_next_are_scrolled_into_sight() {
    let mut long = Match::new(Ruleset::built_in("toguz").unwrap(), Side::South);
    while long.moves().len() < 80 {
        let after = long.legal_moves().into_iter().map(|pit| {
            let mut after = long.clone();
            after.play(pit).unwrap();
            after
        });
        long = after.max_by_key(|it| it.position().seeds_in_play()).unwrap();
    }
    let mut game = Game::for_two(&format!("--game toguz --moves {}", long.moves_text()));
    game.press("Menu > Analyse > Engine");
    for keys in ["Left", "Home", "End Left"] {
        game.keys(keys);
        game.frames(3);
        let moves = game.controls().into_iter().skip_while(|it| it.label != "The start");
        let from_here = Vec::from_iter(moves.skip_while(|it| !it.on).take(2));
        assert!(from_here.len() == 2 && from_here.iter().all(|it| it.rect.is_some()), "{keys}");
    }
}
