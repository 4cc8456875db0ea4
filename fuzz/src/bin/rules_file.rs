//! Fuzzes rules files.

#![no_main]

use mancala_fuzz::{accepted, assert_plays_to_an_end, assert_round_trips};
use mancala_rules::{Match, Record, Ruleset, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(rules) = accepted(Ruleset::from_ron(text)) else { return };
    assert_eq!(Ruleset::from_ron(&rules.to_ron()).as_ref(), Ok(&rules));
    let game = Match::new(rules, Side::North);
    assert_round_trips(&Record::new(game.clone()));
    assert_plays_to_an_end(game, text);
});
