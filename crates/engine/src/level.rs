//! One computer player, as data.

use mancala_rules::Ruleset;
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

/// A lapse: on some moves a level makes only a short, plain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hurry {
    /// The chance of it on each move.
    pub percent: u32,
    /// The moves that it then looks ahead.
    pub depth: u32,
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
    /// The chance in percent that a move goes unnoticed, with whatever it would gain.
    #[serde(default)]
    pub(crate) overlooks: u32,
    /// The chance in percent that it sees none of the captures on offer.
    #[serde(default)]
    pub(crate) misses_captures: u32,
    /// How often it cuts its search short, and so misses a reply.
    #[serde(default)]
    pub(crate) hurries: Option<Hurry>,
    /// Whether its first turn can bank half the seeds, in a game with relays and no turn limit.
    #[serde(default)]
    runs_away: bool,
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
            overlooks: 0,
            misses_captures: 0,
            hurries: None,
            runs_away: true,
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

    /// Whether it can bank half the seeds or more in the opening turn, before the opponent has
    /// moved. Only relays allow that, and a game with a turn limit counts as safe.
    pub fn can_win_in_one_turn(&self, rules: &Ruleset) -> bool {
        self.runs_away && rules.relay && rules.turn_limit.is_none()
    }
}
