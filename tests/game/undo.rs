//! Undo, redo and restart.

use crate::driver::*;

#[test]
fn between_two_people_undo_takes_back_one_move_and_its_score() {
    let mut game = Game::for_two("--speed 20");
    game.play("CFb");
    for expected in ["CF", "C", ""] {
        game.keys("u");
        assert_eq!(game.moves(), expected);
        game.assert_no_drift();
        game.assert_counts_are_shown();
    }
    assert!(!game.control("Undo").enabled);
    game.keys("r r");
    assert_eq!(game.moves(), "CF");
    game.assert_no_drift();
    game.play("a");
    assert!(!game.control("Redo").enabled, "another move ends the redo tail");
}

#[test]
fn against_the_computer_undo_takes_back_every_reply_and_redo_restores_them() {
    let mut game = Game::start("--random-seed 3 --speed 20");
    game.play("CA");
    let played = game.moves();
    assert!(played.len() > 2);
    game.press("Undo");
    assert_eq!(game.moves(), "C");
    game.press("Redo");
    assert_eq!(game.moves(), played);
    game.press("Undo");
    game.play("A");
    assert_eq!(game.moves(), played, "undo does not shift the computer's choices");
}

#[test]
fn undo_works_in_mid_animation_and_in_mid_thought() {
    let mut game = Game::start("--game sungka");
    game.click_pit('B');
    game.frames(70);
    game.keys("u");
    game.assert_no_drift();

    game.click_pit('B');
    game.keys("Space");
    assert_eq!(game.moves().chars().next(), Some('B'));
    game.keys("u");
    game.click_pit('B');
    game.wait_until("the computer thinks", |game| game.turn() == Turn::Thinking);
    game.keys("u");
    game.frames(60);
    assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
    game.assert_no_drift();
    game.keys("r");
    game.settle();
    assert!(game.moves().len() > 1, "the computer thinks again after a redo");
}

#[test]
fn undo_crosses_rounds_and_the_end() {
    for (flags, letter) in [(ROUND_END, "G"), (GAME_END, "F")] {
        let mut game = Game::for_two(&format!("{flags} --speed 20"));
        game.play(letter);
        game.press("Undo");
        assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
        assert!(!game.has_any_mark(Sign::Burnt));
        game.assert_no_drift();
        game.assert_counts_are_shown();
        game.press("Redo");
        game.assert_no_drift();
    }
}

#[test]
fn restart_asks_first_and_keeps_the_options() {
    let mut game = Game::for_two("--seeds 6 --empty-capture --moves A");
    let rules = game.game().rules().clone();
    game.press("Menu > Restart > Cancel");
    assert_eq!(game.moves(), "A");
    game.press("Restart > Restart");
    assert_eq!((game.moves().as_str(), game.game().rules()), ("", &rules));
    game.assert_no_drift();
}
