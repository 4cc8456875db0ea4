//! What a review concludes from all its values: mistakes, the deciding move, and progress.

use mancala_engine::Value;
use mancala_rules::Side;

use super::Review;

/// A move that costs this share of all the seeds is a mistake: 3 of 48.
const MISTAKE_SHARE: f32 = 1.0 / 16.0;

/// One that costs this share, and is no mistake, is an inaccuracy.
const INACCURACY_SHARE: f32 = 1.0 / 32.0;

/// An estimate nearer to zero than this calls the game level.
const LEVEL_MARGIN: f32 = 1.0;

/// How bad a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It costs a thirty-second of all the seeds, but is no mistake.
    Inaccuracy,
    /// It costs a sixteenth of all the seeds, or is proven to worsen the result.
    Mistake,
}

/// How far a review has got. It counts positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Those that have a value.
    pub valued: usize,
    /// Those whose value is exact.
    pub proven: usize,
    /// All of them: one more than the moves.
    pub total: usize,
    /// Whether no question is left. Some values may stay estimates.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub fn of(value: Value) -> Self {
        match value.seeds() {
            seeds if seeds >= LEVEL_MARGIN => Self::Win,
            seeds if seeds <= -LEVEL_MARGIN => Self::Loss,
            _ => Self::Draw,
        }
    }
}

/// A move beside the best one, as its player sees them.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub best: Value,
    pub played: Value,
    pub is_forced: bool,
    /// Both players chose at once, so the values are averages and no choice is a fault.
    pub is_unseen: bool,
}

impl Comparison {
    /// The same move beside another.
    pub fn with_best(self, best: Value) -> Self {
        Self { best, ..self }
    }

    pub fn cost(self) -> Value {
        match (self.best, self.played) {
            _ if self.is_forced => Value::Proven(0),
            (Value::Proven(best), Value::Proven(played)) => Value::Proven((best - played).max(0)),
            (best, played) => Value::Estimate((best.seeds() - played.seeds()).max(0.0)),
        }
    }

    /// Whether it costs `much` or more, or is proven to worsen the result.
    pub fn is_mistake(self, much: f32) -> bool {
        let cost = self.cost();
        !self.is_unseen && (cost.seeds() >= much || cost.is_proven() && self.swing().is_some())
    }

    /// The outcome before the move and after it, if the move made it worse.
    pub fn swing(self) -> Option<(Outcome, Outcome)> {
        let (before, after) = (Outcome::of(self.best), Outcome::of(self.played));
        (after < before && !self.is_forced).then_some((before, after))
    }
}

/// Worked out once for each answer, so that a redraw only reads it.
#[derive(Clone, Debug, Default)]
pub(super) struct Summary {
    pub mistakes: Vec<usize>,
    pub deciding_move: Option<usize>,
    pub progress: Progress,
}

impl Summary {
    pub fn of(review: &Review) -> Self {
        let known = || review.appraisals.iter();
        let progress = Progress {
            valued: known().filter(|appraisal| appraisal.value.is_some()).count(),
            proven: known().filter(|appraisal| appraisal.is_proven()).count(),
            total: known().len(),
            finished: !known().any(|appraisal| appraisal.wants(appraisal.aim.1)),
        };

        let much = mistake_seeds(review);
        let is_mistake = |(_, compared): &(usize, Comparison)| compared.is_mistake(much);
        let comparisons =
            (0..review.game.moves().len()).filter_map(|at| Some((at, review.comparison(at)?)));
        let mistakes: Vec<_> = comparisons.filter(is_mistake).collect();
        Self {
            deciding_move: deciding_move(review, &mistakes),
            mistakes: mistakes.iter().map(|&(index, _)| index).collect(),
            progress,
        }
    }
}

/// The cost from which a move is a mistake.
pub(super) fn mistake_seeds(review: &Review) -> f32 {
    MISTAKE_SHARE * f32::from(review.game.start().total_seeds())
}

/// The cost from which a move is an inaccuracy.
pub(super) fn inaccuracy_seeds(review: &Review) -> f32 {
    INACCURACY_SHARE * f32::from(review.game.start().total_seeds())
}

/// The last mistake that swung the game to its outcome. Estimates can drift there with no such
/// swing, and then it is the loser's worst mistake from before the loss was proven.
fn deciding_move(review: &Review, mistakes: &[(usize, Comparison)]) -> Option<usize> {
    let last = review.value(review.game.moves().len())?;
    let outcome_for_mover = |index: usize| {
        Outcome::of(if review.game.moves()[index].side() == Side::South { last } else { -last })
    };
    let swung = mistakes.iter().rfind(|(index, compared)| {
        compared.swing().is_some_and(|(_, after)| after == outcome_for_mover(*index))
    });
    let worst = || {
        mistakes
            .iter()
            .filter(|(index, compared)| {
                outcome_for_mover(*index) == Outcome::Loss && !compared.best.is_proven()
            })
            .max_by(|(_, one), (_, other)| one.cost().seeds().total_cmp(&other.cost().seeds()))
    };
    swung.or_else(worst).map(|&(index, _)| index)
}
