//! What a level weighed on its way to a move.

use mancala_rules::{Match, MoveList, Pit};
use serde::{Deserialize, Serialize};

use crate::{Value, Verdict};

/// One depth of a level's search.
///
/// If a deep search takes its move from a depth that it had no nodes left to finish, or from its
/// hunt for a runaway turn, that work is one more pass at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    /// How far it looked, as in a [`Verdict`]. It is 0 for a proof.
    pub depth: u32,
    /// The positions searched in this pass and all before it.
    pub nodes: u64,
    /// Every legal move, in pit order.
    pub candidates: Vec<(Pit, Finding)>,
    /// The play that it expects, starting with its best move. Every move of it is legal.
    pub line: Vec<Pit>,
}

/// What one pass learned of one move, in seeds for the mover.
///
/// A plain level's value is the lead in the stores where its search stopped. No bonus is in a
/// value, so the best move need not show the highest: a plain level of the ladder puts a won match
/// above any lead, and a deep level varies among moves within a quarter of a seed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The move has this value.
    Worth(Value),
    /// The search showed only that the move is no better than this.
    NoBetter(Value),
    /// The level did not weigh the move in this pass.
    Overlooked,
}

impl Pass {
    /// A proof of the best move is also a proof that no other move beats it.
    pub(crate) fn of_proof(game: &Match, best: &Verdict, nodes: u64) -> Self {
        let finding = |pit| (pit, Finding::new(best.value, pit == best.pit));
        let candidates = game.legal_moves().into_iter().map(finding).collect();
        Self { depth: 0, nodes, candidates, line: best.line.clone() }
    }
}

impl Finding {
    pub(crate) fn new(value: Value, is_exact: bool) -> Self {
        if is_exact { Self::Worth(value) } else { Self::NoBetter(value) }
    }
}

/// A search's record of its passes. The default one records nothing.
#[derive(Default)]
pub(crate) struct Notes {
    legal_moves: MoveList,
    /// The findings of the pass under way.
    findings: Vec<(Pit, Finding)>,
    pub passes: Vec<Pass>,
}

impl Notes {
    pub fn on(game: &Match) -> Self {
        Self { legal_moves: game.legal_moves(), ..Self::default() }
    }

    pub fn are_kept(&self) -> bool {
        !self.legal_moves.is_empty()
    }

    pub fn add(&mut self, pit: Pit, finding: Finding) {
        if self.are_kept() {
            self.findings.push((pit, finding));
        }
    }

    /// Ends the pass under way. A move with no finding was overlooked.
    pub fn end_pass(&mut self, depth: u32, nodes: u64, line: &[Pit]) {
        if self.are_kept() {
            let findings = std::mem::take(&mut self.findings);
            let found = |pit| findings.iter().copied().find(|it| it.0 == pit);
            let candidate = |&pit| found(pit).unwrap_or((pit, Finding::Overlooked));
            let candidates = self.legal_moves.iter().map(candidate).collect();
            self.passes.push(Pass { depth, nodes, candidates, line: line.to_vec() });
        }
    }

    /// Forgets the findings of the pass under way.
    pub fn drop_pass(&mut self) {
        self.findings.clear();
    }

    /// The best move of the latest pass.
    pub fn best(&self) -> Option<Pit> {
        self.passes.last().map(|pass| pass.line[0])
    }
}
