//! Why a move is good.

use mancala_coach::{Hint, Point, Reason};
use mancala_rules::Pit;

use crate::{Words, say};

impl Words<'_> {
    /// A hint's reason. It follows a sentence that names the move.
    pub fn hint(self, hint: &Hint) -> String {
        self.reason(hint.reason())
    }

    /// Such as "It earns another move. Then pit 3 captures 6 seeds."
    pub fn reason(self, reason: Reason) -> String {
        let rounds = self.has_rounds();
        match reason {
            Reason::Achieves(point) => self.point(point),
            Reason::MovesAgain { second, last } => {
                let again = match second {
                    Some(pit) => say!(self, "reason-moves-twice", number = pit.number()),
                    None => say!(self, "reason-moves-again"),
                };
                let last = last.map(|(pit, point)| self.later_point(pit, point));
                self.sentences([again].into_iter().chain(last))
            }
            Reason::OnAverage => say!(self, "reason-on-average"),
            Reason::OnlyMove => say!(self, "reason-only-move"),
            Reason::Proven(0) => say!(self, "reason-proven-draw", rounds),
            Reason::Proven(margin @ 1..) => say!(self, "reason-proven-win", rounds, margin),
            Reason::Proven(margin) => say!(self, "reason-proven-loss", margin = -margin),
            Reason::Quiet => say!(self, "reason-quiet"),
        }
    }

    /// What the move itself achieves.
    fn point(self, point: Point) -> String {
        let rounds = self.has_rounds();
        match point {
            Point::Ends { own, theirs } if own > theirs => {
                say!(self, "reason-wins", rounds, own, theirs)
            }
            Point::Ends { own, theirs } => say!(self, "reason-ends", rounds, own, theirs),
            Point::GoesOut { own, theirs } => say!(self, "reason-goes-out", rounds, own, theirs),
            Point::Captures(seeds) => say!(self, "reason-captures", seeds),
            Point::CapturesEven(seeds) => say!(self, "reason-captures-even", seeds),
            Point::MakesTuzdik => say!(self, "reason-makes-tuzdik"),
            Point::StopsTuzdik => say!(self, "reason-stops-tuzdik"),
            Point::ThreatensTuzdik => say!(self, "reason-threatens-tuzdik"),
            Point::Banks(seeds) => say!(self, "reason-banks", seeds),
            Point::Saves { pit, seeds } => say!(self, "reason-saves", number = pit.number(), seeds),
            Point::SetsUp { seeds, risk } => say!(self, "reason-sets-up", seeds, risk),
            Point::Threatens(seeds) => say!(self, "reason-threatens", seeds),
            Point::Safe => say!(self, "reason-safe"),
            Point::Limits(seeds) => say!(self, "reason-limits", seeds),
        }
    }

    /// What `pit` achieves later in the same turn.
    fn later_point(self, pit: Pit, point: Point) -> String {
        let (rounds, number) = (self.has_rounds(), pit.number());
        match point {
            Point::Ends { own, theirs } if own > theirs => {
                say!(self, "reason-then-wins", number, rounds, own, theirs)
            }
            Point::Ends { own, theirs } => {
                say!(self, "reason-then-ends", number, rounds, own, theirs)
            }
            Point::GoesOut { own, theirs } => {
                say!(self, "reason-then-goes-out", number, own, theirs)
            }
            Point::Captures(seeds) => say!(self, "reason-then-captures", number, seeds),
            Point::CapturesEven(seeds) => say!(self, "reason-then-captures-even", number, seeds),
            Point::MakesTuzdik => say!(self, "reason-then-makes-tuzdik", number),
            Point::StopsTuzdik => say!(self, "reason-then-stops-tuzdik", number),
            Point::ThreatensTuzdik => say!(self, "reason-then-threatens-tuzdik", number),
            Point::Banks(seeds) => say!(self, "reason-then-banks", number, seeds),
            Point::Saves { seeds, .. } => say!(self, "reason-then-saves", number, seeds),
            Point::SetsUp { seeds, risk } => say!(self, "reason-then-sets-up", number, seeds, risk),
            Point::Threatens(seeds) => say!(self, "reason-then-threatens", number, seeds),
            Point::Safe => say!(self, "reason-then-safe", number),
            Point::Limits(seeds) => say!(self, "reason-then-limits", number, seeds),
        }
    }
}
