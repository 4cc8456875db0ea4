//! What a review says of a move.

use mancala_coach::{Reason, Remark, Review, Swing};
use mancala_engine::Value;
use mancala_rules::Pit;

use crate::{Words, say};

impl Words<'_> {
    /// One line about a move, such as "Pit 2 cost 6 seeds. Pit 5 was best. Captures 4."
    /// It is empty if there is no such move.
    pub fn remark(self, review: &Review, index: usize) -> String {
        let (game, Some(remark)) = (review.game(), review.remark_on(index)) else {
            return String::new();
        };
        self.about(game.rules()).remark_about(game.moves()[index], remark)
    }

    /// A remark about the move `played`.
    pub fn remark_about(self, played: Pit, remark: Remark) -> String {
        let number = played.number();
        match remark {
            Remark::Unvalued => say!(self, "remark-unvalued", number),
            Remark::OnlyMove => say!(self, "remark-only-move", number),
            Remark::Best { is_proven, reason } => self.best_move(played, is_proven, reason),
            Remark::NearlyBest => say!(self, "remark-nearly-best", number),
            Remark::Worse { cost, swing, best, reason } => self.sentences([
                self.worse_move(played, cost, swing),
                self.best_move(best, cost.is_proven(), reason),
            ]),
        }
    }

    /// How [`Review::accuracy`] is worked out.
    pub fn accuracy_method(self) -> String {
        say!(self, "coach-accuracy-method")
    }

    fn best_move(self, pit: Pit, proven: bool, reason: Option<Reason>) -> String {
        let best = say!(self, "remark-best", number = pit.number(), proven);
        self.sentences([best].into_iter().chain(reason.map(|reason| self.reason(reason))))
    }

    fn worse_move(self, pit: Pit, cost: Value, swing: Option<Swing>) -> String {
        let id = match (swing, self.has_rounds()) {
            (None, _) if cost.is_proven() => "remark-cost",
            (None, _) => "remark-cost-about",
            (Some(Swing::DrawToLoss), true) => "remark-gave-up-drawn-round",
            (Some(Swing::WinToDraw | Swing::WinToLoss), true) => "remark-gave-up-won-round",
            (Some(Swing::WinToDraw), false) => "remark-win-to-draw",
            (Some(Swing::WinToLoss), false) => "remark-win-to-loss",
            (Some(Swing::DrawToLoss), false) => "remark-draw-to-loss",
        };
        say!(self, id, number = pit.number(), seeds = cost.seeds().round() as i32)
    }
}
