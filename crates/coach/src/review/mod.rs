//! Reviews: what each position of a match was worth, and what each move cost.
//!
//! It glances at every move, then searches each position deeply, then proves what `proofs` allows.
//! Larger positions, such as the openings with 5 or 6 seeds, keep their estimates. A move's cost is
//! the best move's value less its own, and is proven only if both are. A choice that both players
//! make at once is valued on average, so it is never a mistake, whatever the other chose.

mod accuracy;
mod annotate;
mod appraisal;
mod best_move;
mod lines;
mod moment;
mod oversight;
mod plan;
mod recap;
mod remark;
mod summary;

use mancala_engine::{Answer, Question, Value, Verdict};
use mancala_rules::{Match, Pit, Side};

use crate::MoveReport;
use appraisal::Appraisal;
pub use moment::{KeyMoment, MomentKind, Slip};
pub use oversight::Oversight;
pub use recap::Recap;
pub use remark::{Remark, Swing, is_free};
use summary::{Comparison, Summary, inaccuracy_seeds, mistake_seeds};
pub use summary::{Progress, Severity};

/// A match, and what the engine has said of it so far.
///
/// Ask the engine [`Self::next_question`] and pass its answers to [`Self::learn`], until no
/// question is left. The other methods only read what is known, and are cheap.
///
/// A `ply` is the position after that many moves, and move `index` is played from ply `index`.
/// In a game with rounds, values are margins at the end of the round in play.
#[derive(Clone, Debug)]
pub struct Review {
    game: Match,
    /// One for each ply.
    appraisals: Vec<Appraisal>,
    /// For each move, what it is worth to its player if it ended the game or the round.
    results: Vec<Option<i32>>,
    summary: Summary,
    /// The indices of the moves that count towards nobody's accuracy.
    uncounted: Vec<usize>,
}

impl Review {
    /// A review that knows only how the match ended, if it has.
    pub fn new(game: Match) -> Self {
        let appraisals = game
            .positions()
            .iter()
            .map(|position| Appraisal::new(game.rules(), position))
            .collect();
        let result = |(index, pit): (usize, &Pit)| {
            MoveReport::after(&game, index + 1)?.result.map(|score| score.margin(pit.side()))
        };
        let results = game.moves().iter().enumerate().map(result).collect();
        let mut review =
            Self { game, appraisals, results, summary: Summary::default(), uncounted: Vec::new() };
        review.summary = Summary::of(&review);
        review
    }

    /// The match under review.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Takes in an answer, finished or not. One about another match is ignored.
    pub fn learn(&mut self, question: &Question, answer: &Answer) {
        let Question::Appraise { game, moves, effort } = question else { return };
        if self.shared_moves(game) != Some(game.moves().len()) {
            return;
        }
        let ply = game.moves().len();
        self.appraisals[ply].learn(game, *moves, *effort, answer);
        // A proof of one position is also a proof of the move that led to it.
        for index in ply.saturating_sub(1)..self.results.len().min(ply + 1) {
            if let Some(margin) = self.proven_worth(index) {
                self.appraisals[index].settle(self.game.moves()[index], margin);
            }
        }
        self.summary = Summary::of(self);
    }

    /// South's final margin from this position.
    pub fn value(&self, ply: usize) -> Option<Value> {
        let value = self.appraisals.get(ply)?.value?;
        Some(if self.game.positions()[ply].to_move() == Side::South { value } else { -value })
    }

    /// What each move from this position is worth to its player, best first.
    pub fn move_values(&self, ply: usize) -> &[Verdict] {
        self.appraisals.get(ply).map_or(&[], |appraisal| &appraisal.verdicts)
    }

    /// By how many seeds this move worsened its player's final margin. It is never negative.
    pub fn cost(&self, index: usize) -> Option<Value> {
        self.comparison(index).map(Comparison::cost)
    }

    /// What `pit` would have cost in place of move `index`, if the engine has valued it there.
    pub fn cost_of(&self, index: usize, pit: Pit) -> Option<Value> {
        let verdicts = self.move_values(index);
        let played = verdicts.iter().find(|verdict| verdict.pit == pit)?.value;
        let best = verdicts.first()?.value;
        Some(Comparison { best, played, is_forced: false, is_unseen: false }.cost())
    }

    /// The best move in its place. That is the move itself if none was better.
    pub fn best(&self, index: usize) -> Option<Pit> {
        match self.cost(index) {
            Some(cost) if cost.seeds() == 0.0 => Some(self.game.moves()[index]),
            _ => self.move_values(index).first().map(|verdict| verdict.pit),
        }
    }

    /// The moves that cost much, or that are proven to have changed the result, in order.
    pub fn mistakes(&self) -> Vec<usize> {
        self.summary.mistakes.clone()
    }

    /// How bad a move was, if it was a fault.
    pub fn severity(&self, index: usize) -> Option<Severity> {
        let compared = self.comparison(index).filter(|it| !it.is_unseen)?;
        if compared.is_mistake(mistake_seeds(self)) {
            return Some(Severity::Mistake);
        }
        (compared.cost().seeds() >= inaccuracy_seeds(self)).then_some(Severity::Inaccuracy)
    }

    /// The mistake that brought about the result. There is none if best play ends the same way
    /// from every position.
    pub fn deciding_move(&self) -> Option<usize> {
        self.summary.deciding_move
    }

    /// How far the review has got.
    pub fn progress(&self) -> Progress {
        self.summary.progress
    }

    /// How many first moves another match has in common with this one, if they start alike.
    fn shared_moves(&self, other: &Match) -> Option<usize> {
        (other.rules() == self.game.rules() && other.start() == self.game.start())
            .then(|| self.game.shared_moves(other))
    }

    /// What a move was worth to its player, if the position after it settles that.
    fn proven_worth(&self, index: usize) -> Option<i32> {
        let sign = if self.game.moves()[index].side() == Side::South { 1 } else { -1 };
        self.results[index].or(match self.value(index + 1) {
            Some(Value::Proven(margin)) => Some(sign * margin),
            _ => None,
        })
    }

    fn comparison(&self, index: usize) -> Option<Comparison> {
        let (&pit, appraisal) = (self.game.moves().get(index)?, &self.appraisals[index]);
        appraisal.comparison(pit, self.proven_worth(index))
    }
}
