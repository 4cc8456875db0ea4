//! Which proofs are worth asking for. Their time grows with the seeds that are still in play.

use mancala_engine::solver;
use mancala_rules::{Position, Ruleset};

/// Up to this many seeds, proving every move is about as quick as thinking about them.
pub(crate) const QUICK: u8 = 36;

/// Up to this many, proving every move takes seconds.
pub(crate) const EVERY_MOVE: u8 = 48;

/// Up to this many, proving the best move is worth the wait.
pub(crate) const BEST_MOVE: u8 = 54;

/// Whether the solver covers these rules, and the rows hold no more than `seeds`.
pub(crate) fn within(seeds: u8, rules: &Ruleset, position: &Position) -> bool {
    position.seeds_in_play() <= seeds && solver::covers(rules)
}
