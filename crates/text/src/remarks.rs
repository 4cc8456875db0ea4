//! What a review says of a move.

use mancala_coach::{Reason, Remark, Review, Swing};
use mancala_engine::Value;
use mancala_rules::Pit;

use crate::{Words, say};

impl Words<'_> {
    /// One line about a move, such as "Pit 2 cost 6 seeds. Pit 5 was best. It captures 4 seeds."
    /// It is empty if there is no such move.
    pub fn remark(self, review: &Review, index: usize) -> String {
        let (game, Some(remark)) = (review.game(), review.remark_on(index)) else {
            return String::new();
        };
        let words = self.about(game.rules()).in_position(&game.positions()[index]);
        words.remark_about(game.moves()[index], remark)
    }

    /// A remark about the move `played`.
    pub fn remark_about(self, played: Pit, remark: Remark) -> String {
        let number = played.number();
        match remark {
            Remark::Unvalued => say!(self, "remark-unvalued", sown = played),
            Remark::OnlyMove => say!(self, "remark-only-move", sown = played),
            Remark::Best { is_proven, reason } => self.best_move(played, is_proven, reason),
            Remark::NearlyBest => say!(self, "remark-nearly-best", sown = played),
            Remark::Unseen { better: None } => say!(self, "remark-unseen-good", number),
            Remark::Unseen { better: Some(pit) } => {
                say!(self, "remark-unseen", number, better = pit.number())
            }
            Remark::AllowsTuzdik { cost, best, reason } => {
                let (seeds, proven) = (cost.seeds().round() as i32, cost.is_proven());
                let fault = say!(self, "remark-allowed-tuzdik", sown = played, seeds, proven);
                self.sentences([fault, self.best_move(best, proven, reason.map(shortened))])
            }
            Remark::Worse { cost, swing, best, reason } => self.sentences([
                self.worse_move(played, cost, swing),
                self.best_move(best, cost.is_proven(), reason.map(shortened)),
            ]),
        }
    }

    /// How [`Review::accuracy`] is worked out.
    pub fn accuracy_method(self) -> String {
        say!(self, "coach-accuracy-method")
    }

    fn best_move(self, pit: Pit, proven: bool, reason: Option<Reason>) -> String {
        let best = say!(self, "remark-best", sown = pit, proven);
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
        say!(self, id, sown = pit, seeds = cost.seeds().round() as i32)
    }
}

/// After the words about the move that was played, there is room to name only one later move.
fn shortened(reason: Reason) -> Reason {
    match reason {
        Reason::MovesAgain { second: second @ Some(_), .. } => {
            Reason::MovesAgain { second, last: None }
        }
        other => other,
    }
}
