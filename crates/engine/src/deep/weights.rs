//! What each term of the evaluation is worth. The `tune` example writes the file that holds them.

use std::sync::LazyLock;

use mancala_rules::Ruleset;
use serde::Deserialize;

use super::terms::TERMS;
use crate::feature::Feature;

/// A weight for each term: of the mover's row on a full board and on an empty one, and then the
/// same for the opponent's row.
pub type Weights = [[i32; TERMS]; 4];

/// The weights for every game whose rules have all the features in `when`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Family {
    when: Vec<Feature>,
    weights: Weights,
}

static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../weights.ron")).expect("the tests load the weights")
});

pub(crate) fn for_rules(rules: &Ruleset) -> &'static Weights {
    let family = FAMILIES.iter().find(|family| Feature::all_in(&family.when, rules));
    &family.expect("the last family fits every game").weights
}
