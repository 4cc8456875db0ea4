//! Keeps the engine at work on a review, and on the position on show before all else.

use bevy::prelude::*;
use mancala_engine::{Effort, Moves, Question, Value, Verdict};
use mancala_rules::{Match, Side};

use super::{REVIEW, Reviewing};
use crate::{
    frame::Step,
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
    explored: Option<(Match, Effort, Vec<Verdict>)>,
}

impl Valuing {
    /// What each move of the position is worth to its player, the best first.
    pub fn verdicts<'a>(&'a self, reviewing: &'a Reviewing, game: &Match) -> &'a [Verdict] {
        match &self.explored {
            _ if !reviewing.is_exploring(game) => reviewing.review.move_values(game.moves().len()),
            Some((explored, _, verdicts)) if explored == game => verdicts,
            _ => &[],
        }
    }

    /// The margin that South can expect from the position.
    pub fn value(&self, reviewing: &Reviewing, game: &Match) -> Option<Value> {
        if !reviewing.is_exploring(game) {
            return reviewing.review.value(game.moves().len());
        }
        let best = self.verdicts(reviewing, game).first()?;
        Some(if best.pit.side() == Side::South { best.value } else { -best.value })
    }

    fn next_question(&self, reviewing: &Reviewing, game: &Match) -> Option<Question> {
        let (review, branch) = (&reviewing.review, reviewing.shared_moves(game));
        let known = self.explored.as_ref().filter(|(explored, ..)| explored == game);
        // A position near one that has been proven is likely to be within reach too.
        let provable = review.value(branch).is_some_and(Value::is_proven);
        let effort = match known.map(|&(_, effort, _)| effort) {
            _ if !reviewing.is_exploring(game) || game.position().is_over() => None,
            None => Some(Effort::Glance),
            Some(Effort::Glance) => Some(Effort::Think),
            Some(Effort::Think) if provable => Some(Effort::Prove),
            Some(_) => None,
        };
        match effort {
            Some(effort) => {
                Some(Question::Appraise { game: game.clone(), moves: Moves::All, effort })
            }
            None => review.next_question(branch),
        }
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
                valuing.explored = Some((game, effort, answer.verdicts));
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
