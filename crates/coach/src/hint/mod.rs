//! Hints: the best move, and why.
//!
//! The move is proven where the solver is quick or has it in its book, and otherwise comes from a
//! short search. The opponent need not follow the engine's line, so only the mover's own turn is
//! read from it. What a hint says of the rest holds against every whole turn of the opponent's, or
//! is worded as a threat. `study` picks the most telling fact, and the tests play out every reply.
//!
//! In a start together it claims less. A choice made at the same moment is only good on average,
//! and while the other player waits with seeds in hand, it tells only what the mover's hand does.

mod reason;
mod replies;
mod study;

use mancala_engine::{Answer, Effort, Moves, Question, Value, Verdict};
use mancala_rules::{Match, Pit};

use crate::proofs;
pub use reason::{Point, Reason};

/// The move that the engine likes best, with a reason that holds whatever the opponent plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    verdict: Verdict,
    reason: Reason,
}

impl Hint {
    /// What to ask the engine: a proof where that is quick, and a short search elsewhere.
    pub fn question(game: &Match) -> Question {
        let is_quick = proofs::within(proofs::QUICK, game.rules(), game.position());
        let effort = if is_quick { Effort::Prove } else { Effort::Think };
        Question::Appraise { game: game.clone(), moves: Moves::Best, effort }
    }

    /// The hint in an answer, unless it names no move that can be played now.
    pub fn new(game: &Match, answer: &Answer) -> Option<Self> {
        let verdict = answer.verdicts.first()?.clone();
        let reason = Reason::find(game, &verdict)?;
        Some(Self { verdict, reason })
    }

    /// What this hint, given in `then`, has already said of `now`, if it was followed to there.
    ///
    /// A new search sees a move further, and might take back what this one promised.
    pub fn followed(&self, then: &Match, now: &Match) -> Option<Self> {
        let Reason::MovesAgain { second, last } = self.reason else { return None };
        let named = [Some(self.pit()), second, last.map(|(pit, _)| pit)];
        let (named, mut game) = (Vec::from_iter(named.into_iter().flatten()), then.clone());
        let next = (1..named.len()).find(|&at| game.play(named[at - 1]).is_ok() && game == *now)?;
        let mut verdict = self.verdict.clone();
        (verdict.pit, verdict.line) = (named[next], named[next..].into());
        Some(Self { reason: Reason::find(now, &verdict)?, verdict })
    }

    /// The move.
    pub fn pit(&self) -> Pit {
        self.verdict.pit
    }

    /// What it is worth to its player.
    pub fn value(&self) -> Value {
        self.verdict.value
    }

    /// The play that the engine expects, starting with the move.
    pub fn line(&self) -> &[Pit] {
        &self.verdict.line
    }

    /// Why the move is good.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}
