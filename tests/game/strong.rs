//! The strong levels at the table.

use crate::driver::*;

/// Outside any book, and far too large to prove while a test waits.
const SLOW_PROOF: &str = "--position 9-8-7-9-8-7-9-8-7-9-8-7-0-0-N --north perfect --speed 100";

#[test]
fn perfect_is_offered_only_where_it_is() {
    let mut game = Game::start("");
    game.press("Options > Perfect");
    game.press("6");
    assert!(!game.has_control("Perfect") && game.control("Expert").on);
    game.press("5");
    assert!(game.has_control("Perfect"));
    game.press("Capture even");
    assert!(!game.has_control("Perfect"));
}

#[test]
fn the_demo_shows_each_sides_value_depth_and_line() {
    let mut game =
        crate::explanations::thinking("--seeds 3 --south perfect --north standard --speed 10");
    game.wait_for("It has a proof");
    game.wait_until("North thinks", |it| {
        it.shows("Standard is thinking") && it.shows("At depth 4")
    });
    game.assert_shows("It expects ");
}

#[test]
fn a_slow_proof_shows_progress_and_can_be_cut_short() {
    let mut game = Game::start(SLOW_PROOF);
    game.wait_until("it offers", |game| game.has_control("Move now"));
    game.assert_shows("is proving its move");
    game.press("Move now");
    game.wait_until("the move is told", |game| game.shows("Played its best guess."));
}

#[test]
fn a_level_that_proves_nothing_cannot_be_hurried() {
    let mut game = Game::start("--game oware --first north --north expert");
    game.wait_until("it moves", |game| {
        assert!(!game.has_control("Move now") && !game.shows("proving"));
        game.turn() == Turn::Sowing
    });
}

#[test]
fn another_match_ends_a_slow_proof() {
    let mut game = Game::start(SLOW_PROOF);
    game.frames(10);
    game.paste("0-0-0-0-0-1-2-2-2-2-2-2-20-15-N");
    game.settle();
    assert!(!game.moves().is_empty());
}
