//! One computer player, as data.

use mancala_rules::Ruleset;
use serde::{Deserialize, Serialize};

/// How a level finds its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    /// A short search that counts only the stores.
    #[default]
    Plain,
    /// A search with a table and the general evaluation.
    Deep,
    /// The same search, with the game's network if it has one.
    Learned,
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
    #[serde(default)]
    emblem: String,
    #[serde(default)]
    pub(crate) method: Method,
    /// The most moves that it looks ahead. A deep search counts turns, unless they are endless.
    pub(crate) depth: u32,
    /// The most moves that it tries out for one choice.
    pub(crate) nodes: u64,
    /// What it tries out instead in a game that has no network.
    #[serde(default)]
    pub(crate) nodes_without_network: Option<u64>,
    /// The most moves that it plans for each turn: its own, then the answer, and so on.
    /// It looks at no later turn. If this is empty, only `depth` limits it.
    #[serde(default)]
    pub(crate) chains: Vec<u8>,
    /// What it expects to gain, in seeds, from an extra move that it does not plan.
    #[serde(default)]
    pub(crate) extra_move: u8,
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
    /// Whether a plain search counts a finished match by its margin alone, with no bonus for a win.
    #[serde(default)]
    pub(crate) ignores_result: bool,
}

/// From this depth on, a first turn with relays can bank half the seeds.
const RUNAWAY_DEPTH: u32 = 3;

impl Level {
    /// The greatest depth of [`Self::at_depth`].
    pub const MOST_DEPTH: u32 = 8;

    /// A level for teaching: alpha-beta on the lead in the stores and nothing else, exactly `depth`
    /// moves ahead. An extra move counts as a move. `depth` is kept within 1 to [`Self::MOST_DEPTH`].
    pub fn at_depth(depth: u32) -> Self {
        let depth = depth.clamp(1, Self::MOST_DEPTH);
        Self {
            id: format!("depth-{depth}"),
            method: Method::Plain,
            runs_away: depth >= RUNAWAY_DEPTH,
            // So the values that a class is shown are all that it goes by.
            ignores_result: true,
            ..Self::with_budget(depth, u64::MAX)
        }
    }

    /// Its depth, if it is a level of [`Self::at_depth`].
    pub fn fixed_depth(&self) -> Option<u32> {
        (*self == Self::at_depth(self.depth)).then_some(self.depth)
    }

    /// A level for analysis: the search of the strong levels, with a budget of the caller's.
    /// It stops at `depth`, after `nodes` moves tried out, or when it has proved its move.
    pub fn with_budget(depth: u32, nodes: u64) -> Self {
        Self {
            id: "analysis".into(),
            emblem: String::new(),
            method: Method::Learned,
            depth,
            nodes,
            nodes_without_network: None,
            chains: Vec::new(),
            extra_move: 0,
            eases_off_at: None,
            overlooks: 0,
            misses_captures: 0,
            hurries: None,
            runs_away: true,
            ignores_result: false,
        }
    }

    /// Its name in flags and saves, such as `standard`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name of its face, such as `rabbit`. It is empty for a level that is on no ladder.
    pub fn emblem(&self) -> &str {
        &self.emblem
    }

    /// Whether it proves each of its moves to be best.
    pub fn is_perfect(&self) -> bool {
        self.method == Method::Proof
    }

    pub(crate) fn uses_network(&self) -> bool {
        matches!(self.method, Method::Learned | Method::Proof)
    }

    /// Whether it can bank half the seeds or more in the opening turn, before the opponent has
    /// moved. Only relays allow that, and a game with a turn limit counts as safe.
    pub fn can_win_in_one_turn(&self, rules: &Ruleset) -> bool {
        self.runs_away && rules.relay && rules.turn_limit.is_none()
    }
}
