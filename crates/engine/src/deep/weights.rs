//! What each term of the general evaluation is worth. The `tune` example writes the file that holds them.

use std::sync::LazyLock;

use mancala_rules::{Condition, Ruleset};
use serde::Deserialize;

use super::terms::TERMS;

/// A weight for each term: of the mover's row on a full board and on an empty one, and then the
/// same for the opponent's row.
pub type Weights = [[i32; TERMS]; 4];

/// The weights for every game whose rules meet all the conditions in `when`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WeightSet {
    when: Vec<Condition>,
    weights: Weights,
}

static SETS: LazyLock<Vec<WeightSet>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/evaluation-weights.ron"))
        .expect("the tests load the weights")
});

pub(super) fn for_rules(rules: &Ruleset) -> &'static Weights {
    let set = SETS.iter().find(|set| Condition::all_hold(&set.when, rules));
    &set.expect("the last set fits every game").weights
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Match, Side};
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;
    use crate::deep::{Evaluation, score::SEED, tuning};

    fn game(name: &str) -> Ruleset {
        Ruleset::built_in(name).unwrap()
    }

    /// A match after so many random moves, or fewer if it ends.
    fn random_match(rules: &Ruleset, moves: usize, random_seed: u64) -> Match {
        let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
        let mut game = Match::new(rules.clone(), Side::South);
        while game.moves().len() < moves
            && let Some(&pit) = game.legal_moves().choose(&mut generator)
        {
            game.play(pit).unwrap();
        }
        game
    }

    #[test]
    fn every_built_in_game_has_its_own_set() {
        let mut taken = Vec::new();
        for rules in Ruleset::all_built_in() {
            assert!(!taken.contains(&for_rules(&rules)), "{}", rules.name);
            taken.push(for_rules(&rules));
        }
    }

    #[test]
    fn mangala_and_toguz_win_more_with_their_own_weights_than_with_kalahs() {
        const PAIRS: u64 = 40;
        for rules in ["mangala", "toguz"].map(game) {
            let weights = [for_rules(&rules), for_rules(&game("kalah"))];
            let half_points = |seed, side| {
                let mut game = random_match(&rules, 4, seed);
                while !game.position().is_over() {
                    let weights = weights[usize::from(game.position().to_move() != side)];
                    game.play(tuning::best(&game, weights, 100).pit).unwrap();
                }
                1 + game.position().score().margin(side).signum()
            };
            let pair = |seed| half_points(seed, Side::South) + half_points(seed, Side::North);
            let score = 100 * (0..PAIRS).map(pair).sum::<i32>() / (4 * PAIRS as i32);
            assert!(score >= 60, "{score}% in {}", rules.name);
        }
    }

    #[test]
    fn the_search_weighs_the_terms_that_the_weights_were_fitted_to() {
        for rules in Ruleset::all_built_in() {
            let weights = for_rules(&rules);
            for moves in 0..60 {
                let game = random_match(&rules, moves, 1);
                let (position, terms) = (game.position(), tuning::terms(&game));
                let weigh = |set: usize| -> i32 {
                    weights[set].iter().zip(terms[set / 2]).map(|(a, b)| a * b).sum()
                };
                let (full, empty) = (weigh(0) + weigh(2), weigh(1) + weigh(3));
                let in_play = i32::from(position.seeds_in_play());
                let blend = empty + (full - empty) * in_play / i32::from(position.total_seeds());
                assert_eq!(
                    Evaluation::general(&game, weights).gain(position, in_play),
                    blend.clamp(-in_play * SEED, in_play * SEED),
                    "{position} in {}",
                    rules.name
                );
            }
        }
    }
}
