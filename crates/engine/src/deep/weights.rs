//! What each term of the evaluation is worth. The `tune` example writes the file that holds them.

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
    ron::from_str(include_str!("../../weights.ron")).expect("the tests load the weights")
});

pub(crate) fn for_rules(rules: &Ruleset) -> &'static Weights {
    let set = SETS.iter().find(|set| Condition::all_hold(&set.when, rules));
    &set.expect("the last set fits every game").weights
}
