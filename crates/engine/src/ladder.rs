//! Which levels a game has.

use std::sync::LazyLock;

use mancala_rules::{Condition, Fault, Ruleset};
use serde::Deserialize;

use crate::{Level, solver};

static LADDERS: LazyLock<Vec<Ladder>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/levels.ron")).expect("the tests load every ladder")
});

/// The levels of every game whose rules meet all the conditions in `when`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ladder {
    when: Vec<Condition>,
    levels: Vec<Level>,
}

impl Level {
    /// The levels for these rules, weakest first. There are always at least two.
    pub fn ladder(rules: &Ruleset) -> Vec<Self> {
        let is_offered = |level: &Self| !level.is_perfect() || solver::can_be_perfect(rules);
        Self::all_for(rules).filter(is_offered).collect()
    }

    /// The same on every platform, so that a match that was saved on one opens on any other.
    fn all_for(rules: &Ruleset) -> impl Iterator<Item = Self> {
        let ladder = LADDERS.iter().find(|ladder| Condition::all_hold(&ladder.when, rules));
        let levels = ladder.expect("the last ladder fits every game").levels.iter();
        levels.filter(|level| !level.is_perfect() || solver::has_book(rules)).cloned()
    }

    /// The level of this name for these rules, in any case. `depth-1` to `depth-8` name the
    /// levels of [`Self::at_depth`], which are on no ladder.
    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, Fault> {
        let mut levels = Self::all_for(rules).chain((1..=Self::MOST_DEPTH).map(Self::at_depth));
        let found = levels.find(|level| level.id().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| Fault::UnknownLevel {
            found: name.into(),
            game: rules.name.clone(),
            levels: Self::ladder(rules).iter().map(|level| level.id().into()).collect(),
        })
    }
}
