//! A review for one side: the few moves that are worth going over.
//!
//! The engine's values say which moves were bad, and the board says which of those the player
//! could have seen. A fault is told only if it is both, so a deep truth of the opening never is.

use mancala_engine::Value;
use mancala_rules::Side;

use super::{
    KeyMoment, MomentKind, Oversight, Review, Severity, Slip,
    summary::{Outcome, inaccuracy_seeds, mistake_seeds},
};

/// A winner hears of fewer faults than a loser.
const FAULTS_OF_A_WINNER: usize = 2;
const FAULTS_OF_A_LOSER: usize = 3;
/// A better move must win back this share of what the best move would.
const SHARE_WON_BACK: f32 = 0.5;
/// A game is still open while the margin is within this share of all the seeds: 12 of 48.
const OPEN_SHARE: f32 = 0.25;
/// A game that is lost by more than this share has turned already: 6 of 48.
const CLOSE_SHARE: f32 = 0.125;
/// A move counts this much in a game that was won or lost either way.
const WEIGHT_WHEN_DECIDED: f32 = 0.4;
/// A capture of fewer seeds than this is little to show.
pub(super) const LEAST_SHOWN: u32 = 3;
/// Up to this move, a small oversight is not what a beginner lost by, whatever its value.
const OPENING_MOVES: usize = 3;

/// What a review has to tell one side.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    /// As [`Review::accuracy`].
    pub accuracy: Option<u8>,
    /// At most five, in the order to show them. A winner's begin with the best move, and anyone
    /// else's begin with the turning point and end with the best move. Either may be missing.
    pub moments: Vec<KeyMoment>,
}

impl Recap {
    /// The side's best move that was neither forced nor obvious.
    pub fn best_move(&self) -> Option<&KeyMoment> {
        self.moments.iter().find(|it| matches!(it.kind, MomentKind::BestMove(_)))
    }

    /// A visible mistake in a close game, which the loser never recovered from. It is the
    /// opponent's move if this side won.
    pub fn turning_point(&self) -> Option<&KeyMoment> {
        self.moments.iter().find(|it| matches!(it.kind, MomentKind::TurningPoint { .. }))
    }
}

impl Review {
    /// What to tell `side`, from what is known so far.
    ///
    /// It tries out many moves, so call it when an answer arrives and not for each frame.
    pub fn recap(&self, side: Side) -> Recap {
        let outcome = self.value_for(side, self.game.moves().len()).map(Outcome::of);
        let mut slips = self.slips(side);
        let turning_point = match outcome {
            Some(Outcome::Loss) => self.turning_point(&slips, side),
            Some(Outcome::Win) => self.turning_point(&self.slips(!side), side),
            Some(Outcome::Draw) | None => None,
        };
        let has_won = outcome == Some(Outcome::Win);
        slips.retain(|slip| turning_point.is_none_or(|it| it.index != slip.index));
        slips.retain(|slip| !has_won || slip.number > 1);
        // Beginners miss many extra moves, and one card is enough to teach that.
        let mut is_taught = false;
        slips.retain(|slip| {
            !slip.is_only_an_extra_move() || !std::mem::replace(&mut is_taught, true)
        });
        slips.truncate(if has_won { FAULTS_OF_A_WINNER } else { FAULTS_OF_A_LOSER });
        slips.sort_by_key(|slip| slip.index);

        let mut moments = Vec::from_iter(turning_point.into_iter().chain(slips));
        if let Some(best) = self.best_move(side) {
            moments.insert(if has_won { 0 } else { moments.len() }, best);
        }
        Recap { accuracy: self.accuracy(side), moments }
    }

    fn value_for(&self, side: Side, ply: usize) -> Option<Value> {
        self.value(ply).map(|value| if side == Side::South { value } else { -value })
    }

    /// The indices of the moves that a side chose itself, with only one hand in play.
    pub(super) fn choices(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.game.moves().len()).filter(move |index| {
            self.game.moves()[*index].side() == side
                && !self.uncounted.contains(index)
                && self.game.positions()[*index].other_hand().is_none()
        })
    }

    /// A move as its own player sees it.
    pub(super) fn moment(&self, index: usize, kind: MomentKind) -> Option<KeyMoment> {
        let (played, compared) = (self.game.moves()[index], self.comparison(index)?);
        let (before, after) = (compared.best, compared.played);
        let number = self.game.move_numbers().nth(index)?;
        Some(KeyMoment { side: played.side(), index, number, played, before, after, kind })
    }

    /// Whether the game was won, or lost, both before this move and after it.
    fn is_decided(&self, before: Value, after: Value) -> bool {
        let open = OPEN_SHARE * f32::from(self.game.start().total_seeds());
        before.seeds() < -open || after.seeds() > open
    }

    /// How much a move's seeds count, by how open the game was.
    pub(super) fn importance(&self, before: Value, after: Value) -> f32 {
        if self.is_decided(before, after) { WEIGHT_WHEN_DECIDED } else { 1.0 }
    }

    /// A side's visible faults, the worst first.
    fn slips(&self, side: Side) -> Vec<KeyMoment> {
        let weight = |moment: &KeyMoment| {
            let seeds = moment.slip().map_or(0.0, |slip| {
                // What was seen counts for most, and what it led to settles near ties.
                slip.seen.min(slip.cost.seeds()) + slip.cost.seeds().min(3.0 * slip.seen) / 4.0
            });
            seeds * self.importance(moment.before, moment.after)
        };
        let slip = |index| self.moment(index, MomentKind::Slip(self.slip(index)?));
        let mut slips: Vec<_> = self.choices(side).filter_map(slip).collect();
        slips.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        slips
    }

    /// The best of the moves that are plainly better than move `index`, if that was a fault.
    fn slip(&self, index: usize) -> Option<Slip> {
        let (severity, compared) = (self.severity(index)?, self.comparison(index)?);
        let least = inaccuracy_seeds(self).max(SHARE_WON_BACK * compared.cost().seeds());
        self.move_values(index).iter().find_map(|verdict| {
            let cost = compared.with_best(verdict.value).cost();
            if cost.seeds() < least || verdict.pit == self.game.moves()[index] {
                return None;
            }
            let (oversight, seen) = Oversight::find(&self.game, index, verdict.pit)?;
            Some(Slip { severity, better: verdict.pit, oversight, seen: seen as f32, cost })
        })
    }

    /// Which of the loser's `slips` turned the game, as told to `side`. One that changed who was
    /// winning goes before any that only widened the gap.
    fn turning_point(&self, slips: &[KeyMoment], side: Side) -> Option<KeyMoment> {
        let turning = slips.iter().filter(|moment| self.left_it_lost(moment));
        let moment = *turning.min_by_key(|it| Outcome::of(it.before) == Outcome::Loss)?;
        let slip = moment.slip()?;
        // In a game with rounds, a value tells of one round and not of the game.
        let is_decisive = self.game.rules().rounds.is_none()
            && self.deciding_move() == Some(moment.index)
            && slip.cost.is_proven()
            && moment.after.seeds() + slip.cost.seeds() >= 0.0;
        let seen = |value: Value| if side == moment.side { value } else { -value };
        let (before, after) = (seen(moment.before), seen(moment.after));
        let kind = MomentKind::TurningPoint { slip, is_decisive };
        Some(KeyMoment { side, before, after, kind, ..moment })
    }

    /// Whether this was a mistake in a close game, past the first move, after which its player was
    /// losing and never again clearly winning.
    fn left_it_lost(&self, moment: &KeyMoment) -> bool {
        let later = moment.index + 1..=self.game.moves().len();
        let mut values = later.filter_map(|ply| self.value_for(moment.side, ply));
        let is_small = moment.is_only_an_extra_move()
            || moment.slip().is_some_and(|slip| slip.seen < LEAST_SHOWN as f32);
        moment.number > 1
            && (moment.number > OPENING_MOVES || !is_small)
            && self.severity(moment.index) == Some(Severity::Mistake)
            && Outcome::of(moment.after) == Outcome::Loss
            && moment.before.seeds() >= -CLOSE_SHARE * f32::from(self.game.start().total_seeds())
            && values.all(|value| value.seeds() < mistake_seeds(self))
    }
}
