//! Keeps the engine at work on a review, and on the position on show before all else.

use bevy::prelude::*;
use mancala_engine::{Question, Value, Verdict};
use mancala_rules::Match;

use super::{REVIEW, Reviewing};
use crate::{
    frame::Step,
    parts::values::{Valuing, valuing},
    platform::Thinker,
    table::{ActiveMatch, AddMode},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(REVIEW).with(valuing).add_systems(Update, keep_valuing.in_set(Step::Play));
}

/// The review knows the match's own positions, and [`Valuing`] the latest one off its line.
impl Reviewing {
    /// What each move of the position is worth to its player, the best first.
    pub fn verdicts<'a>(&'a self, explored: &'a Valuing, game: &Match) -> &'a [Verdict] {
        match self.is_exploring(game) {
            true => explored.verdicts(game),
            false => self.review.move_values(game.moves().len()),
        }
    }

    /// The margin that South can expect from the position.
    pub fn value(&self, explored: &Valuing, game: &Match) -> Option<Value> {
        match self.is_exploring(game) {
            true => explored.value(game),
            false => self.review.value(game.moves().len()),
        }
    }

    fn next_question(&self, explored: &Valuing, game: &Match) -> Option<Question> {
        let branch = self.shared_moves(game);
        // A position near one that has been proven is likely to be within reach too.
        let is_provable = self.review.value(branch).is_some_and(Value::is_proven);
        let about_it =
            explored.next_question(game, is_provable).filter(|_| self.is_exploring(game));
        about_it.or_else(|| self.review.next_question(branch))
    }
}

fn keep_valuing(
    mut valuing: ResMut<Valuing>,
    mut reviewing: Single<&mut Reviewing>,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    if let Some((question, answer)) = valuing.take_answer() {
        match &question {
            Question::Appraise { game, .. } if reviewing.is_exploring(game) => {
                valuing.learn(question, answer)
            }
            _ => reviewing.review.learn(&question, &answer),
        }
    } else if !active.is_changed() && !reviewing.is_changed() {
        return;
    }
    let wanted = reviewing.next_question(&valuing, active.game());
    valuing.work_on(wanted, &mut thinker);
}
