//! One computer player, as data.

use serde::{Deserialize, Serialize};

/// How a level finds its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    /// A short search that counts only the stores.
    #[default]
    Plain,
    /// A search with a table and a tuned evaluation.
    Deep,
    /// The solver.
    Proof,
}

/// How well the computer plays. [`Level::ladder`] lists the levels of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    id: String,
    title: String,
    description: String,
    #[serde(default)]
    pub(crate) method: Method,
    /// The most moves that it looks ahead. A deep search counts turns, unless they are endless.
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
    /// A level for analysis: the search of the strong levels, with a budget of the caller's.
    /// It stops at `depth`, after `nodes` moves tried out, or when it has proved its move.
    pub fn with_budget(depth: u32, nodes: u64) -> Self {
        Self {
            id: "analysis".into(),
            title: "Analysis".into(),
            description: "Searches as far as it is told to.".into(),
            method: Method::Deep,
            depth,
            nodes,
            chains: Vec::new(),
            eases_off_at: None,
        }
    }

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

    /// Whether it proves each of its moves to be best.
    pub fn is_perfect(&self) -> bool {
        self.method == Method::Proof
    }
}
