//! The crate's tests, as one program so that they build quickly.

mod conformance;
mod deals;
mod family;
mod faults;
mod files;
mod links;
mod model;
mod pgn;
mod play_out;
mod properties;
mod random;
mod records;
mod refusals;
mod round_trips;
mod rules_files;
mod scoresheets;
mod together;
mod trees;
mod typed_moves;
mod variations;

use mancala_rules::{Fault, Match, Ruleset};
use mancala_text::in_english;

fn game(name: &str) -> Ruleset {
    Ruleset::built_in(name).unwrap()
}

fn played(name: &str, position: &str, moves: &str) -> Match {
    let mut game = Match::from_position(game(name), position).unwrap();
    game.play_text(moves).unwrap();
    game
}

/// Asserts a refusal whose message is one short line with `cause` in it.
#[track_caller]
fn assert_refused<T>(result: Result<T, impl Into<Fault>>, cause: &str) {
    let Err(error) = result else { panic!("accepted, but expected: {cause}") };
    let message = in_english(&error.into());
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    assert!(!message.contains('\n') && message.len() < 500, "{message:?} is not one short line");
}
