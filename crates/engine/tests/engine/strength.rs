//! Strength from the real opening. The command line's tests check the steps of the ladders.

use mancala_engine::Level;
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{game, game_with, pick, play_out, strongest_plain};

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
fn standard_scores_70_percent_against_easy_with_house_rules_too() {
    let kalahs = [3, 4, 5, 6].map(|seeds| game_with("kalah", Some(seeds), None));
    let others = [game("oware"), game("avalanche"), game_with("avalanche", None, Some(2))];
    for rules in kalahs.into_iter().chain(others) {
        let [standard, easy] = ["standard", "easy"].map(|id| Level::find(&rules, id).unwrap());
        let score = score(&rules, &standard, &easy);
        assert!(score >= 70, "{score}% in {rules:?}");
    }
}

#[test]
fn hard_scores_70_percent_against_standard() {
    for rules in [game("kalah"), game_with("avalanche", None, Some(2))] {
        let [hard, standard] = ["hard", "standard"].map(|id| Level::find(&rules, id).unwrap());
        let score = score(&rules, &hard, &standard);
        assert!(score >= 70, "{score}% in {}", rules.name);
    }
}

/// What a level banks before its opponent has moved.
fn first_turn(rules: &Ruleset, level: &Level, random_seed: u64) -> u8 {
    let mut game = Match::new(rules.clone(), Side::South);
    let (round, mut banked) = (game.position().round(), 0);
    while game.position().to_move() == Side::South
        && game.position().round() == round
        && let Some(pit) = pick(&game, level, random_seed)
    {
        game.play(pit).unwrap();
        banked = banked.max(game.position().score().of(Side::South));
    }
    banked
}

#[test]
fn no_plain_opening_turn_banks_a_third_of_the_seeds() {
    for rules in [game("sungka"), game("avalanche")] {
        let third = rules.opening(Side::South).total_seeds() / 3;
        let strongest = strongest_plain(&rules);
        assert!((0..20).all(|seed| first_turn(&rules, &strongest, seed) < third));
    }
}

#[test]
fn a_level_says_whether_its_first_turn_can_bank_half_the_seeds() {
    for name in ["sungka", "avalanche"] {
        for rules in [game(name), game_with(name, None, Some(2))] {
            let half = rules.opening(Side::South).total_seeds() / 2;
            // The `opening_turn` example covers the slow levels.
            let is_quick = |it: &Level| !["wise", "expert"].contains(&it.id());
            for level in Level::ladder(&rules).into_iter().take_while(is_quick) {
                let runs_away = (0..20).any(|seed| first_turn(&rules, &level, seed) >= half);
                assert_eq!(level.can_win_in_one_turn(&rules), runs_away, "{name} {}", level.id());
            }
        }
    }
}

#[test]
fn a_level_of_fixed_depth_says_whether_its_first_turn_can_bank_half_of_sungka() {
    let rules = game("sungka");
    let half = rules.opening(Side::South).total_seeds() / 2;
    for level in (1..=5).map(Level::at_depth) {
        let runs_away = (0..20).any(|seed| first_turn(&rules, &level, seed) >= half);
        assert_eq!(level.can_win_in_one_turn(&rules), runs_away, "{}", level.id());
    }
}

#[test]
fn only_relays_let_a_level_win_in_one_turn() {
    for (name, can) in [("avalanche", true), ("kalah", false), ("oware", false)] {
        let rules = game(name);
        assert_eq!(Level::find(&rules, "expert").unwrap().can_win_in_one_turn(&rules), can);
    }
}
