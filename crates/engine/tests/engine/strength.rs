//! Each level beats the one below, and no plain one shuts a person out.

use mancala_engine::Level;
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{game, game_with, level, pick, play_out, strongest_plain};

const PAIRS: u64 = 50;

/// The percentage that `level` scores from both sides, with a draw as half a win.
fn score(rules: &Ruleset, level: &Level, opponent: &Level) -> u64 {
    let half_points = |players, side, seed| {
        let margin = play_out(rules, players, seed).position().score().margin(side);
        u64::from(margin >= 0) + u64::from(margin > 0)
    };
    let pair = |seed| {
        half_points([level, opponent], Side::South, seed)
            + half_points([opponent, level], Side::North, seed)
    };
    100 * (0..PAIRS).map(pair).sum::<u64>() / (4 * PAIRS)
}

#[test]
fn each_plain_level_scores_70_percent_against_the_one_below() {
    let kalahs = [3, 5, 6].map(|seeds| game_with("kalah", Some(seeds), None));
    let limited = game_with("avalanche", None, Some(2));
    for rules in Ruleset::all_built_in().chain(kalahs).chain([limited]) {
        for [below, level] in
            Level::ladder(&rules)[..2 + usize::from(rules.rounds.is_some())].array_windows()
        {
            let score = score(&rules, level, below);
            assert!(score >= 70, "{} scores {score}% in {rules:?}", level.title());
        }
    }
}

/// The steps above Hard take minutes, and are left to the `ladder` benchmark.
#[test]
fn hard_scores_70_percent_against_standard() {
    for rules in [game("kalah"), game_with("avalanche", None, Some(2))] {
        let [hard, standard] = ["hard", "standard"].map(|id| Level::find(&rules, id).unwrap());
        let score = score(&rules, &hard, &standard);
        assert!(score >= 70, "{score}% in {}", rules.name);
    }
}

#[test]
fn a_random_player_has_a_chance_against_gentle() {
    let rules = game("sungka");
    let random = level("depth: 0, nodes: 0");
    let score = score(&rules, &random, &Level::find(&rules, "gentle").unwrap());
    assert!((20..50).contains(&score), "{score}%");
}

#[test]
fn no_plain_opening_turn_banks_a_third_of_the_seeds() {
    for rules in [game("sungka"), game("avalanche")] {
        let strongest = strongest_plain(&rules);
        for seed in 0..20 {
            let mut game = Match::new(rules.clone(), Side::South);
            while game.position().to_move() == Side::South {
                game.play(pick(&game, &strongest, seed).unwrap()).unwrap();
            }
            let position = game.position();
            assert!(position.score().of(Side::South) < position.total_seeds() / 3, "{position}");
        }
    }
}
