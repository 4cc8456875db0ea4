//! The exact Kalah solver.
//!
//! A [`Proof`] is one question. A [`Solver`] works on it, a slice at a time or to the end, and
//! keeps its tables for the next one.
//!
//! ```
//! use mancala_engine::solver::{Goal, Limits, Solver};
//! use mancala_rules::Ruleset;
//!
//! let rules = Ruleset::default();
//! let position = rules.parse_position("1-1-2-2-2-0-0-1-1-4-1-0-11-10-S")?;
//! let mut solver = Solver::new(Limits { memory_bytes: 64 << 20, threads: 1 });
//!
//! let best = &solver.solve(&rules, &position, Goal::Best)?[0];
//! assert_eq!(format!("{}:{}", best.pit, best.value), "E:+8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod book;
mod bounds;
mod crew;
mod effort;
mod endgames;
mod facts;
mod guide;
mod key;
mod memory;
mod proof;
mod search;
mod sowing;
mod table;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use mancala_rules::{Position, Ruleset};

pub use proof::{Goal, NotCovered, Proof};

use crate::Verdict;
use crew::Crew;
use sowing::Variant;
use tables::Tables;

const MAX_THREADS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 256 };

/// Whether the solver can prove positions under these rules: Kalah's, with or without empty
/// capture, on up to six pits a side.
pub fn covers(rules: &Ruleset) -> bool {
    Variant::of(rules).is_some()
}

/// Whether the book and the solver together can prove every move of a match in good time.
pub fn can_be_perfect(rules: &Ruleset) -> bool {
    Variant::of(rules) == Some(book::VARIANT) && matches!(rules.seeds, 3 | 4)
}

/// What a solver may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most that its tables may hold. Less than [`Self::MIN_MEMORY_BYTES`] counts as that.
    pub memory_bytes: usize,
    /// The threads that work at once, the caller's included. With 0 or 1, it starts none.
    pub threads: usize,
}

impl Limits {
    /// The least memory that a solver can work in.
    pub const MIN_MEMORY_BYTES: usize = 1 << 20;
}

/// Works on proofs. Its tables last from one to the next, and grow as the proofs get harder.
pub struct Solver {
    limits: Limits,
    tables: Option<Tables>,
}

impl Solver {
    /// A solver that has allocated and built nothing yet.
    pub fn new(limits: Limits) -> Self {
        let memory_bytes = limits.memory_bytes.max(Limits::MIN_MEMORY_BYTES);
        let threads = limits.threads.clamp(1, MAX_THREADS);
        Self { limits: Limits { memory_bytes, threads }, tables: None }
    }

    /// What its tables hold now.
    pub fn memory_bytes(&self) -> usize {
        self.tables.as_ref().map_or(0, Tables::bytes)
    }

    /// Does about 50 ms of work, or less once `stop` is set. Returns whether the proof is done.
    ///
    /// A stopped proof can go on later, and other proofs can have slices in between.
    pub fn advance(&mut self, proof: &mut Proof, stop: &AtomicBool) -> bool {
        if proof.is_done() {
            return true;
        }
        self.tables.take_if(|tables| tables.sower.variant != proof.variant);
        let tables =
            self.tables.get_or_insert_with(|| Tables::new(proof.variant, self.limits.memory_bytes));
        proof.advance(tables, &Crew::new(self.limits.threads, stop));
        proof.is_done()
    }

    /// Works on a proof until it is done, and returns its [verdicts](Proof::verdicts).
    pub fn finish(&mut self, proof: &mut Proof) -> Vec<Verdict> {
        while !self.advance(proof, &AtomicBool::new(false)) {}
        proof.verdicts()
    }

    /// Proves a position from start to finish.
    pub fn solve(
        &mut self,
        rules: &Ruleset,
        position: &Position,
        goal: Goal,
    ) -> Result<Vec<Verdict>, NotCovered> {
        Ok(self.finish(&mut Proof::new(rules, position, goal)?))
    }
}
