//! Fuzzes positions: each input is tried in every built-in game and in the example rules.

#![no_main]

use std::sync::LazyLock;

use mancala_fuzz::{accepted, assert_plays_to_an_end};
use mancala_rules::{Match, Ruleset};

static GAMES: LazyLock<Vec<Ruleset>> = LazyLock::new(|| {
    let example = Ruleset::from_ron(include_str!("../../../assets/games/examples/long-table.ron"));
    Ruleset::all_built_in().chain([example.unwrap()]).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in GAMES.iter() {
        let Some(game) = accepted(Match::from_position(rules.clone(), text)) else { continue };
        assert_eq!(rules.parse_position(&game.start().to_string()).as_ref(), Ok(game.start()));
        assert_plays_to_an_end(game, text);
    }
});
