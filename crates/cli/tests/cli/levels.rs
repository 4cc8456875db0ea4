//! The ladders: their listing, and the steps that are quick to play.

use crate::commands::{printed, tally};

const GAMES: u32 = 300;

fn ids(game: &str) -> Vec<String> {
    let listing = printed(&format!("levels --game {game}"));
    listing.lines().map(|line| line.split('\t').next().unwrap().into()).collect()
}

/// The first player's percentage, with a draw as half a win.
fn score(arguments: &str) -> u32 {
    let [wins, draws, _] = tally(&format!("match {arguments} --games {GAMES} --random-seed 4"));
    50 * (2 * wins + draws) / GAMES
}

#[test]
fn levels_lists_the_ladder_of_the_setup_weakest_first() {
    let listing = printed("levels");
    assert!(listing.contains("\neasy\tEasy\tTakes whatever gains the most seeds at once.\n"));
    assert!(listing.starts_with("rookie\t") && listing.contains("\nperfect\t"));
    assert!(!printed("levels --seeds 6").contains("perfect"));
}

/// The games are seeded, so the band needs no room for chance.
#[test]
fn each_quick_level_is_a_fair_step_above_the_one_below() {
    for (game, top) in [
        ("kalah", "crafty"),
        ("oware", "crafty"),
        ("avalanche", "standard"),
        ("sungka", "sharp"),
        ("mangala", "hard"),
        ("toguz", "hard"),
        ("bestemshe", "shrewd"),
    ] {
        let ids = ids(game);
        let top = ids.iter().position(|id| id == top).unwrap();
        for [below, level] in ids[..=top].array_windows() {
            let score = score(&format!("{level} {below} --game {game}"));
            assert!((62..=85).contains(&score), "{level} scores {score}% in {game}");
        }
    }
}

#[test]
fn a_beginner_usually_beats_the_first_level() {
    for game in ["kalah", "oware", "avalanche", "sungka", "mangala", "toguz"] {
        let score = score(&format!("beginner {} --game {game}", ids(game)[0]));
        assert!((62..=78).contains(&score), "{score}% in {game}");
    }
}

/// A saved match goes on from its random seed, so a level's play must never change by accident.
#[test]
fn a_released_series_has_the_same_result() {
    let series = "match sharp steady --game sungka --games 400 --random-seed 1";
    assert_eq!(printed(series), "random seed 1: South won 209, North won 188\n321 3 76\n");
}

/// The same for the levels that go by the evaluation's weights, or by a network.
#[test]
fn a_series_of_a_deep_level_has_the_same_result() {
    for (series, result) in [
        ("hard standard --game kalah --games 40", [30, 4, 6]),
        ("hard standard --game oware --games 20", [19, 0, 1]),
        ("hard standard --game avalanche --turn-limit 2 --games 40", [34, 2, 4]),
        ("tough sharp --game sungka --turn-limit 2 --games 10", [9, 0, 1]),
        ("crafty hard --game kalah --games 40", [25, 4, 11]),
    ] {
        assert_eq!(tally(&format!("match {series} --random-seed 1")), result, "{series}");
    }
}
