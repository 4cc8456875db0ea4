//! Which levels a game has.

use mancala_rules::Ruleset;
use serde::Deserialize;
use thiserror::Error;

use crate::{Level, feature::Feature, solver};

const LADDERS: &str = include_str!("../levels.ron");

/// The levels of every game whose rules have all the features in `when`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ladder {
    when: Vec<Feature>,
    levels: Vec<Level>,
}

/// The game has no level of this name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown level {name:?}: the levels of {game} are {}", .levels.join(", "))]
pub struct UnknownLevel {
    name: String,
    game: String,
    levels: Vec<String>,
}

impl Level {
    /// The levels for these rules, weakest first. There are always at least two.
    pub fn ladder(rules: &Ruleset) -> Vec<Self> {
        let mut levels = ron::from_str::<Vec<Ladder>>(LADDERS)
            .expect("the tests load every ladder")
            .into_iter()
            .find(|ladder| Feature::all_in(&ladder.when, rules))
            .expect("the last ladder fits every game")
            .levels;
        levels.retain(|level| !level.is_perfect() || solver::can_be_perfect(rules));
        levels
    }

    /// The level of this name for these rules, in any case.
    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, UnknownLevel> {
        let ladder = Self::ladder(rules);
        let found = ladder.iter().find(|level| level.id().eq_ignore_ascii_case(name.trim()));
        found.cloned().ok_or_else(|| UnknownLevel {
            name: name.into(),
            game: rules.name.clone(),
            levels: ladder.iter().map(|level| level.id().into()).collect(),
        })
    }
}
