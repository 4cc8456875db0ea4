//! One card of a review, as data.

use mancala_engine::Value;
use mancala_rules::{Pit, Side};

use super::{Oversight, Severity};
use crate::Reason;

/// One move that is worth going over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMoment {
    /// The side that it is told to. Its values are as that side sees them.
    pub side: Side,
    /// The move's index in the match.
    pub index: usize,
    /// The move's number, as a record has it.
    pub number: usize,
    /// The move.
    pub played: Pit,
    /// The final margin with best play, before the move.
    pub before: Value,
    /// The same after it.
    pub after: Value,
    /// Why it is told.
    pub kind: MomentKind,
}

/// Why a [`KeyMoment`] is told.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum MomentKind {
    /// It is good for this reason, and moves that look as good at first are not.
    BestMove(Reason),
    /// It `is_decisive` if it is proven to have lost a game that its player never got back.
    TurningPoint { slip: Slip, is_decisive: bool },
    /// One of the side's own faults.
    Slip(Slip),
}

/// A fault that its player could have seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// How bad it was.
    pub severity: Severity,
    /// The move to play instead. It is a plainly better one, and not always the engine's best.
    pub better: Pit,
    /// What shows that it is better.
    pub oversight: Oversight,
    /// The seeds that the oversight is about.
    pub seen: f32,
    /// How much more `better` is worth in the end.
    pub cost: Value,
}

impl KeyMoment {
    /// The fault, unless this is a best move.
    pub fn slip(&self) -> Option<Slip> {
        match self.kind {
            MomentKind::BestMove(_) => None,
            MomentKind::TurningPoint { slip, .. } | MomentKind::Slip(slip) => Some(slip),
        }
    }

    pub(super) fn is_only_an_extra_move(&self) -> bool {
        self.slip().is_some_and(|it| it.oversight == Oversight::MissedExtraMove { then: None })
    }
}
