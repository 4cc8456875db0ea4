//! What the engine is asked, and what it answers. Both travel to and from the browser's worker.

use mancala_rules::{Match, Pit};
use serde::{Deserialize, Serialize};

use crate::{Level, Network, Pass, solver};

/// A job for the engine, about the latest position of a match.
///
/// When both players choose at once, no answer depends on the opponent's hidden choice. A move's
/// value is then an estimate against the mix of choices that the opponent is expected to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Question {
    /// Which move does this level play?
    Play { game: Match, level: Level, random_seed: u64 },
    /// What are these moves worth?
    Appraise { game: Match, moves: Moves, effort: Effort },
    /// As `Play`, with the same move and verdicts, and what the level weighed in [`Answer::passes`].
    Explain { game: Match, level: Level, random_seed: u64 },
    /// What are the best lines? The answer gets deeper for as long as it is worked on.
    ///
    /// It uses threads, and a table that lasts. So unlike the others it depends on earlier
    /// analyses, and with more than one thread on timing.
    Analyse { game: Match, scope: Scope },
}

impl Question {
    /// The names of the files in `assets/networks` that it may need. Only a browser must ask.
    pub fn networks(&self) -> Vec<&'static str> {
        let game = match self {
            Self::Play { level, .. } | Self::Explain { level, .. } if !level.uses_network() => {
                return Vec::new();
            }
            Self::Play { game, .. }
            | Self::Explain { game, .. }
            | Self::Appraise { game, .. }
            | Self::Analyse { game, .. } => game,
        };
        let guide = solver::is_mangala(game.rules()).then_some(solver::MANGALA_GUIDE);
        Network::built_in_name(game.rules(), game.position()).into_iter().chain(guide).collect()
    }
}

/// What an analysis covers. By default it is the best line, until that is proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// How many of the best moves get a verdict.
    pub lines: usize,
    /// The moves to choose among. If none of them is legal, all that are.
    pub moves: Vec<Pit>,
    /// It ends at this depth. The solver helps only where no depth, nodes or moves are given.
    pub depth: u32,
    /// It ends after about this many moves tried out, by all threads together.
    pub nodes: u64,
    /// Chooses between moves that are about as good.
    pub random_seed: u64,
}

impl Default for Scope {
    fn default() -> Self {
        Self { lines: 1, moves: Vec::new(), depth: u32::MAX, nodes: u64::MAX, random_seed: 0 }
    }
}

/// Which moves to appraise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    /// One of the best.
    Best,
    /// Every legal move.
    All,
}

impl Moves {
    /// How many, at most.
    pub(crate) fn count(self) -> usize {
        if self == Self::Best { 1 } else { usize::MAX }
    }
}

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// A hundredth of a second or so.
    Glance,
    /// A fifth of a second or so.
    Think,
    /// As long as a proof takes. Under rules that the solver does not cover, the same as `Think`.
    Prove,
}

/// The final margin in seeds for the side to move. With rounds, the margin when this round ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// Exact, with best play by both sides.
    Proven(i32),
    /// What a search of limited depth expects.
    Estimate(f32),
}

impl Value {
    /// The margin, however sure it is.
    pub fn seeds(self) -> f32 {
        match self {
            Self::Proven(seeds) => seeds as f32,
            Self::Estimate(seeds) => seeds,
        }
    }

    /// Whether it is exact.
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }
}

impl std::ops::Neg for Value {
    type Output = Self;

    /// The same value as the other side sees it.
    fn neg(self) -> Self {
        match self {
            Self::Proven(seeds) => Self::Proven(-seeds),
            Self::Estimate(seeds) => Self::Estimate(-seeds),
        }
    }
}

impl std::fmt::Display for Value {
    /// `+8` when proven, and `~+3.4` when not.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Proven(seeds) => write!(f, "{seeds:+}"),
            // Adding zero turns -0.0 into 0.0.
            Self::Estimate(seeds) => write!(f, "~{:+.1}", (seeds * 10.0).round() / 10.0 + 0.0),
        }
    }
}

/// What the engine makes of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The move.
    pub pit: Pit,
    /// What it is worth to its player.
    pub value: Value,
    /// How many moves ahead the search looked. It is 0 if the solver or its book gave the value.
    pub depth: u32,
    /// The play that it expects, starting with `pit`. Every move of it is legal.
    /// When both players choose at once, it is `pit` alone.
    pub line: Vec<Pit>,
}

/// The engine's answer so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The chosen or best move first. While a proof goes on, these are estimates, if any.
    pub verdicts: Vec<Verdict>,
    /// The positions searched for this question.
    pub nodes: u64,
    /// A rough share of the work that is done, from 0 to 1. It never falls.
    pub progress: f32,
    /// Whether this is the last answer. A finished match gets one with no verdicts.
    pub done: bool,
    /// For [`Question::Explain`], the passes of the search so far. In the last answer there is at
    /// least one unless the match is over, and the last one's line starts with the chosen move.
    #[serde(default)]
    pub passes: Vec<Pass>,
}

impl Answer {
    pub(crate) fn finished(verdicts: Vec<Verdict>, nodes: u64) -> Self {
        Self { verdicts, nodes, progress: 1.0, done: true, passes: Vec::new() }
    }
}
