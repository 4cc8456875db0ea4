//! One computer player, as data.

use serde::{Deserialize, Serialize};

/// How well the computer plays. [`Level::ladder`] lists the levels of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    id: String,
    title: String,
    description: String,
    /// The most moves that it looks ahead. An extra move counts as one.
    pub(crate) depth: u32,
    /// The most moves that it tries out for one choice.
    pub(crate) nodes: u64,
    /// The most moves that it plans for each turn: its own, then the answer, and so on.
    /// It looks at no later turn. If this is empty, only `depth` limits it.
    #[serde(default)]
    pub(crate) chains: Vec<u8>,
    /// With a lead of this many seeds or more, it plays any move.
    #[serde(default)]
    pub(crate) eases_off_at: Option<i32>,
}

impl Level {
    /// Its name in flags and saves, such as `standard`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name on screen, such as `Standard`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// One short sentence that tells players how it plays.
    pub fn description(&self) -> &str {
        &self.description
    }
}
