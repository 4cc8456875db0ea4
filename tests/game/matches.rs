//! Whole matches, and the turn's state machine.

use bevy::{input::ButtonState, prelude::*};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::driver::*;

/// Plays random moves by click against the computer, and checks the table after every move.
fn play_out(flags: &str) -> Game {
    let mut game = Game::start(&format!("{flags} --random-seed 5 --speed 40"));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    while game.turn() != Turn::MatchOver {
        match game.turn() {
            Turn::Waiting => {
                game.assert_no_drift();
                game.click_pit(game.game().legal_moves().choose(&mut random).unwrap().letter());
            }
            Turn::RoundOver => game.press("Continue"),
            _ => {}
        }
        game.settle();
    }
    game.assert_no_drift();
    let (moves, positions) = (game.moves(), game.game().positions().to_vec());
    let expected: Vec<_> =
        (1..=moves.len()).map(|n| format!("{} {}", &moves[..n], positions[n])).collect();
    assert_eq!(game.trace()[1..], expected);
    game
}

#[test]
fn kalah_plays_to_its_end() {
    play_out("--seeds 6").assert_shows("Rematch");
}

#[test]
fn sungka_plays_through_its_rounds() {
    assert!(play_out("--game sungka --north gentle").game().position().round() > Some(1));
}

#[test]
fn oware_plays_to_its_end() {
    play_out("--game oware --north easy").assert_shows("Rematch");
}

#[test]
fn avalanche_plays_to_its_end_under_a_turn_limit() {
    play_out("--game avalanche --turn-limit 2").assert_shows("Rematch");
}

#[test]
fn the_computer_can_go_first() {
    assert!(play_out("--first north").moves().starts_with(char::is_lowercase));
}

#[test]
fn a_click_out_of_turn_skips_and_never_sows() {
    let mut game = Game::start("--game sungka --random-seed 1");
    game.click_pit('B');
    game.frames(5);
    game.mouse(ButtonState::Released);
    game.point(game.centre('C'));
    game.mouse(ButtonState::Pressed);
    game.wait_until("it is South's turn", |game| game.turn() == Turn::Waiting);
    let moves = game.moves();
    // The button comes up only now, over a pit that could be played.
    game.mouse(ButtonState::Released);
    game.frames(5);
    assert_eq!(game.moves(), moves);
    assert!(moves.len() > 1 && moves[1..].chars().all(char::is_lowercase));
    assert_eq!(game.trace().len(), moves.len() + 1, "skipped moves are traced too");
    game.assert_no_drift();
}

#[test]
fn space_skips_and_holding_it_never_sows() {
    let mut game = Game::start("--random-seed 1");
    game.keys("Tab Enter Space");
    game.wait_until("it is South's turn", |game| {
        assert!(game.seeds().iter().all(|seed| seed.bowl.is_some()), "nothing is animated");
        game.turn() == Turn::Waiting
    });
    let moves = game.moves();
    game.key_event(bevy::input::keyboard::Key::Space, KeyCode::Space, ButtonState::Pressed, true);
    game.frames(3);
    assert_eq!(game.moves(), moves);
}

#[test]
fn digits_do_not_move_for_the_computer() {
    let mut game = Game::start("--first north --random-seed 1");
    game.keys("1 1 1");
    game.settle();
    let mut alone = Game::start("--first north --random-seed 1");
    alone.settle();
    assert_eq!(game.moves(), alone.moves());
}

#[test]
fn a_new_match_can_start_in_mid_flight() {
    let mut game = Game::start("--game sungka");
    game.click_pit('B');
    game.wait_until("seeds are falling", |game| game.shows("4 in hand"));
    game.press("Menu > New match > Kalah > Play > Start");
    game.frames(60);
    assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
    assert!(!game.shows("in hand"));
    game.assert_no_drift();
}

#[test]
fn a_new_match_can_start_in_mid_thought() {
    let mut game = Game::start("--seeds 5");
    game.click_pit('A');
    game.wait_until("the computer thinks", |game| game.turn() == Turn::Thinking);
    game.keys("n");
    game.press("Sungka > Play > Start");
    game.frames(60);
    assert_eq!(game.moves(), "", "the old answer is dropped");
    game.assert_no_drift();
}

#[test]
fn restart_during_the_computers_turn_leaves_a_game_that_goes_on() {
    let mut game = Game::start("--first north --seeds 3 --random-seed 2");
    game.wait_until("the computer moves", |game| game.turn() == Turn::Sowing);
    game.press("Menu > Restart");
    game.assert_shows("Restart this match?");
    game.press("Restart");
    game.settle();
    assert_eq!(game.turn(), Turn::Waiting);
    assert_eq!(game.game().start().to_string(), "3-3-3-3-3-3-3-3-3-3-3-3-0-0-N");
    game.assert_no_drift();
}

#[test]
fn the_winner_is_named_only_after_the_sweep_has_emptied_the_pits() {
    let mut game = Game::start(GAME_END);
    game.click_pit('F');
    game.wait_until("a winner is named", |game| game.shows(" win"));
    game.assert_shows("Standard wins");
    wait_for_the_count(&mut game, ["21", "27"]);
    game.assert_no_drift();
}

#[test]
fn an_oware_player_who_cannot_feed_gets_an_ending() {
    let mut game = Game::for_two("--game oware --position 1-0-0-0-0-0-0-0-0-0-0-1-23-23-N");
    game.play("f");
    game.assert_shows("South could not feed");
    game.assert_shows("South wins");
    wait_for_the_count(&mut game, ["25", "23"]);
}

/// Each score runs up until it stands both in its store and under the result.
fn wait_for_the_count(game: &mut Game, scores: [&str; 2]) {
    let is_twice =
        |game: &mut Game, score| game.texts().iter().filter(|it| it.0 == score).count() == 2;
    game.wait_until("it is counted", |game| scores.iter().all(|&score| is_twice(game, score)));
}
