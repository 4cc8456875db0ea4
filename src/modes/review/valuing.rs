//! Keeps the engine at work on a review, and on the position on show before all else.

use bevy::prelude::*;
use mancala_engine::{Question, Value, Verdict};
use mancala_rules::Match;

use super::{REVIEW, Reviewing};
use crate::{
    frame::Step,
    modes::values::Appraisal,
    platform::{Thinker, Thought},
    table::ActiveMatch,
};

pub(super) fn plugin(app: &mut App) {
    // It ends for a retry too, which needs the engine for the computer's moves.
    app.add_systems(OnEnter(REVIEW), |mut commands: Commands| commands.init_resource::<Valuing>())
        .add_systems(OnExit(REVIEW), |mut commands: Commands| commands.remove_resource::<Valuing>())
        .add_systems(Update, keep_valuing.run_if(in_state(REVIEW)).in_set(Step::Play));
}

#[derive(Resource, Default)]
pub(super) struct Valuing {
    thought: Option<Thought>,
    /// The latest position off the match's own line, and what its moves are worth.
    explored: Appraisal,
}

impl Valuing {
    /// What each move of the position is worth to its player, the best first.
    pub fn verdicts<'a>(&'a self, reviewing: &'a Reviewing, game: &Match) -> &'a [Verdict] {
        match reviewing.is_exploring(game) {
            true => self.explored.verdicts(game),
            false => reviewing.review.move_values(game.moves().len()),
        }
    }

    /// The margin that South can expect from the position.
    pub fn value(&self, reviewing: &Reviewing, game: &Match) -> Option<Value> {
        match reviewing.is_exploring(game) {
            true => self.explored.value(game),
            false => reviewing.review.value(game.moves().len()),
        }
    }

    fn next_question(&self, reviewing: &Reviewing, game: &Match) -> Option<Question> {
        let (review, branch) = (&reviewing.review, reviewing.shared_moves(game));
        // A position near one that has been proven is likely to be within reach too.
        let is_provable = review.value(branch).is_some_and(Value::is_proven);
        let explored = reviewing.is_exploring(game).then_some(&self.explored);
        let about_it = explored.and_then(|it| it.next_question(game, is_provable));
        about_it.or_else(|| review.next_question(branch))
    }
}

fn keep_valuing(
    mut valuing: ResMut<Valuing>,
    mut reviewing: ResMut<Reviewing>,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    if let Some(answer) = valuing.thought.as_ref().and_then(Thought::poll)
        && let Some(Thought { question, .. }) = valuing.thought.take()
    {
        match question {
            Question::Appraise { game, effort, .. } if reviewing.is_exploring(&game) => {
                valuing.explored = Appraisal::new(game, effort, answer.verdicts);
            }
            question => reviewing.review.learn(&question, &answer),
        }
    }
    if active.is_changed() || reviewing.is_changed() || valuing.is_changed() {
        let wanted = valuing.next_question(&reviewing, active.game());
        if wanted.as_ref() != valuing.thought.as_ref().map(|thought| &thought.question) {
            valuing.thought = wanted.map(|question| thinker.ask(question));
        }
    }
}
