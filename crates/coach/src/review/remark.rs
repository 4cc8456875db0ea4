//! What a review has to say of one move, as data.

use mancala_engine::Value;
use mancala_rules::Pit;

use super::{Review, summary::Outcome};
use crate::{MoveReport, Reason};

/// Whether a move's cost rounds to no seeds at all.
pub fn is_free(cost: Value) -> bool {
    cost.seeds() < 0.5
}

/// How a move that was played compares with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Remark {
    /// The engine has not reached it yet.
    Unvalued,
    /// No other move was legal.
    OnlyMove,
    /// No move was better.
    Best { is_proven: bool, reason: Option<Reason> },
    /// It is estimated to cost less than half a seed.
    NearlyBest,
    /// Both players chose at once. Another move may have been `better` on average.
    Unseen { better: Option<Pit> },
    /// It let the opponent make a tuzdik, and `best` did not. Otherwise it is as `Worse`.
    AllowsTuzdik { cost: Value, best: Pit, reason: Option<Reason> },
    /// `best` was better, for that reason. A swing is given only with a proven cost.
    Worse { cost: Value, swing: Option<Swing>, best: Pit, reason: Option<Reason> },
}

/// How a move changed the result of best play: the game's, or the round's in a game with rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Swing {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

impl Review {
    /// What there is to say of a move, if it was played.
    pub fn remark_on(&self, index: usize) -> Option<Remark> {
        let &played = self.game.moves().get(index)?;
        let (Some(compared), Some(best)) = (self.comparison(index), self.best(index)) else {
            return Some(Remark::Unvalued);
        };
        let hint = self.appraisals[index].hint.as_ref().filter(|hint| hint.pit() == best);
        // A remark already says that the move looks best.
        let reason = hint.map(|hint| hint.reason()).filter(|&reason| reason != Reason::Quiet);
        let cost = compared.cost();
        let swing = compared.swing().filter(|_| cost.is_proven()).map(|outcomes| match outcomes {
            (Outcome::Win, Outcome::Draw) => Swing::WinToDraw,
            (Outcome::Win, _) => Swing::WinToLoss,
            _ => Swing::DrawToLoss,
        });
        Some(match cost {
            _ if compared.is_forced => Remark::OnlyMove,
            _ if compared.is_unseen => Remark::Unseen { better: (!is_free(cost)).then_some(best) },
            _ if best == played => Remark::Best { is_proven: cost.is_proven(), reason },
            Value::Estimate(_) if is_free(cost) => Remark::NearlyBest,
            _ if swing.is_none()
                && self.allows_tuzdik(index, played)
                && !self.allows_tuzdik(index, best) =>
            {
                Remark::AllowsTuzdik { cost, best, reason }
            }
            _ => Remark::Worse { cost, swing, best, reason },
        })
    }

    /// Whether the opponent can answer `pit`, played from this ply, by making a tuzdik.
    fn allows_tuzdik(&self, ply: usize, pit: Pit) -> bool {
        let rules = self.game.rules();
        rules.tuzdik && {
            let after = rules.play_unchecked(&self.game.positions()[ply], pit, &mut ());
            after.to_move() != pit.side()
                && MoveReport::options(rules, &after).any(|reply| reply.tuzdik.is_some())
        }
    }
}
