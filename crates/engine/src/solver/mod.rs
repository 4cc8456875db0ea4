//! The exact solver of Kalah and Mangala.
//!
//! A [`Proof`] is one question. A [`Solver`] works on it, a slice at a time or to the end, and
//! keeps its tables for the next one.
//!
//! Verdicts and their lines never depend on threads, timing, memory or earlier proofs.
//!
//! The stores do not change what is best, so a board is just the pits as the mover sees them, and
//! its value is the mover's *gain*: how many of those seeds it ends up with.
//!
//! - `proof` and `facts` turn a goal into queries, "can the mover gain this many?", stepping from
//!   the guide's guess to the exact value as in MTD(f). With over 60 seeds they first close in from
//!   either side, so that an unfinished proof has bounds to show.
//! - `search` answers one query by null-window alpha-beta. It looks every child up before it
//!   searches any: the enhanced transposition cutoff. A walker puts off a move that another has
//!   claimed if that move is expected to fail, as in ABDADA.
//! - `guide` orders the moves, and `foresight` looks further where the order matters most.
//! - `table` keeps proven bounds, and `endgames` has the exact value of every board with few seeds.
//!   `tables` grows those two when that pays for itself.
//! - `variant` and `sowing` are all that knows the rules.
//! - `book` answers the slowest openings. The reasoning reads it, and the search never does.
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
pub(crate) mod book;
mod bounds;
mod checkpoint;
mod cpu;
mod endgames;
mod facts;
mod foresight;
mod guide;
mod key;
pub(crate) mod memory;
mod network;
mod proof;
mod search;
mod slice;
mod sowing;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod variant;
mod workload;

use std::{
    io::{self, Read},
    sync::atomic::AtomicBool,
};

use mancala_rules::{Position, Ruleset};

pub use guide::{MANGALA_GUIDE, mangala_guide, provide_mangala_guide};
pub use proof::{Goal, NotCovered, Proof};

use crate::Verdict;
use slice::Slice;
use tables::Tables;
use variant::{Game, Variant};
use workload::Workload;

const MAX_THREADS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 256 };
/// The entries of the table that a saved proof keeps. The others are quick to find again.
const SAVED_ENTRIES: usize = 1 << 23;

/// Whether the solver can prove positions under these rules: Kalah's, with or without empty
/// capture, or Mangala's, on up to six pits a side.
pub fn covers(rules: &Ruleset) -> bool {
    Variant::of(rules).is_some()
}

pub(crate) fn is_mangala(rules: &Ruleset) -> bool {
    Variant::of(rules).is_some_and(|variant| variant.game == Game::Mangala)
}

/// Whether the book and the solver together can prove every move of a match in good time.
/// With five seeds that takes more speed and memory than wasm has.
pub fn can_be_perfect(rules: &Ruleset) -> bool {
    has_book(rules) && (rules.seeds < 5 || cfg!(not(target_arch = "wasm32")))
}

pub(crate) fn has_book(rules: &Ruleset) -> bool {
    matches!(
        (Variant::of(rules), rules.seeds),
        (Some(Variant::KALAH), 3..=5) | (Some(Variant::MANGALA), 4)
    )
}

/// Whether the book holds this position. If so, an appraisal of any effort has a proven best move.
pub fn in_book(rules: &Ruleset, position: &Position) -> bool {
    book::entry_of(rules, position).is_some()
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
        let slice = Slice::new(self.limits.threads, stop);
        proof.advance(self.tables_for(proof.variant), &slice);
        proof.is_done()
    }

    /// Does a slice of work on the tables that the hardest proofs beyond the book will need.
    /// Returns whether they are ready.
    pub(crate) fn warm_up(&mut self, stop: &AtomicBool) -> bool {
        let slice = Slice::new(self.limits.threads, stop);
        self.tables_for(Variant::KALAH)
            .prepare(&Workload::foreseen(book::MOST_SEEDS_BEYOND), &slice)
    }

    fn tables_for(&mut self, variant: Variant) -> &mut Tables {
        self.tables.take_if(|tables| tables.sower.variant != variant || tables.guide.is_outdated());
        self.tables.get_or_insert_with(|| Tables::new(variant, self.limits.memory_bytes))
    }

    /// A proof's work so far, for [`Self::resume`]: what it has proved, and the entries of the
    /// table that cost the most. That is seldom more than 100 MB.
    pub fn save(&self, proof: &Proof) -> Vec<u8> {
        let tables = self.tables.as_ref().filter(|tables| tables.sower.variant == proof.variant);
        let entries = tables.map(|tables| tables.table.costliest(SAVED_ENTRIES));
        proof.checkpoint(entries.unwrap_or_default()).to_bytes()
    }

    /// Takes in what [`Self::save`] gave. The goal and the limits may have changed since.
    ///
    /// # Errors
    ///
    /// Bytes that are damaged, or about another position or other rules, are
    /// [`io::ErrorKind::InvalidData`]. After any error the solver and the proof are as they were.
    pub fn resume(&mut self, proof: &mut Proof, saved: impl Read) -> io::Result<()> {
        let saved = proof.read_checkpoint(saved)?;
        proof.restore(&saved);
        self.tables_for(proof.variant).restore(&saved.entries, saved.nodes);
        Ok(())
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
