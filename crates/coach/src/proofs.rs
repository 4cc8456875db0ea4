//! Which proofs are worth asking for. Their time grows with the seeds that are still in play.

use mancala_engine::solver;
use mancala_rules::{Position, Ruleset, Side};

/// Up to this many seeds, proving every move is about as quick as thinking about them.
pub(crate) const QUICK: u32 = 36;

/// Up to this many, proving every move takes seconds.
pub(crate) const EVERY_MOVE: u32 = 48;

/// Up to this many, proving the best move is worth the wait.
pub(crate) const BEST_MOVE: u32 = 54;

/// Whether the solver covers these rules, and the rows hold no more than `seeds`.
pub(crate) fn within(seeds: u32, rules: &Ruleset, position: &Position) -> bool {
    seeds_in_play(position) <= seeds && solver::covers(rules)
}

pub(crate) fn seeds_in_play(position: &Position) -> u32 {
    Side::BOTH.iter().flat_map(|&side| position.row(side)).map(|&seeds| u32::from(seeds)).sum()
}
