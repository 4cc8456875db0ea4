//! The games that come with the crate.

use std::sync::LazyLock;

use thiserror::Error;

use crate::{Cause, Explain, Ruleset, quote::excerpt};

const FILES: [&str; 4] = [
    include_str!("../games/kalah.ron"),
    include_str!("../games/sungka.ron"),
    include_str!("../games/oware.ron"),
    include_str!("../games/avalanche.ron"),
];

pub(crate) static GAMES: LazyLock<[Ruleset; FILES.len()]> =
    LazyLock::new(|| FILES.map(|text| Ruleset::from_ron(text).expect("the tests load every game")));

/// No built-in game has this name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.explain().english())]
pub struct UnknownGame(String);

impl Explain for UnknownGame {
    fn explain(&self) -> Cause {
        let names: Vec<_> = GAMES.iter().map(|game| game.name.to_lowercase()).collect();
        Cause::new("cause-unknown-game").quoting("found", &self.0).with("games", names.join(", "))
    }
}

impl Ruleset {
    /// Every built-in game, the default one first.
    pub fn all_built_in() -> impl Iterator<Item = Self> {
        GAMES.iter().cloned()
    }

    /// The built-in game of this name, in any case.
    pub fn built_in(name: &str) -> Result<Self, UnknownGame> {
        GAMES
            .iter()
            .find(|game| game.name.eq_ignore_ascii_case(name.trim()))
            .cloned()
            .ok_or_else(|| UnknownGame(excerpt(name)))
    }
}

impl Default for Ruleset {
    /// Kalah with four seeds.
    fn default() -> Self {
        Self::all_built_in().next().expect("there are built-in games")
    }
}
