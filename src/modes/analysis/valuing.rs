//! Keeps the engine at work on the position on the analysis board, and shows what it finds.

use bevy::prelude::*;
use mancala_engine::{Level, Question};
use mancala_rules::Match;

use super::{
    ANALYSE,
    edit::{EDIT, Editing},
};
use crate::{
    frame::{Describe, Step},
    modes::values::{Annotations, Appraisal},
    platform::{Thinker, Thought},
    table::{ActiveMatch, Table},
};

pub(super) fn plugin(app: &mut App) {
    for mode in [ANALYSE, EDIT] {
        app.add_systems(OnEnter(mode), |mut commands: Commands| {
            commands.init_resource::<Valuing>()
        })
        .add_systems(OnExit(mode), |mut commands: Commands| commands.remove_resource::<Valuing>());
    }
    app.add_systems(Update, (keep_valuing.in_set(Step::Play), describe.in_set(Describe::Mode)));
}

#[derive(Resource, Default)]
struct Valuing {
    thought: Option<Thought>,
    appraisal: Appraisal,
}

/// Where there is a perfect level, the solver can prove any position as small as the opening.
fn is_provable(game: &Match) -> bool {
    let opening = game.rules().opening(game.position().to_move());
    Level::ladder(game.rules()).iter().any(Level::is_perfect)
        && game.position().seeds_in_play() <= opening.seeds_in_play()
}

fn keep_valuing(
    If(mut valuing): If<ResMut<Valuing>>,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    if let Some(answer) = valuing.thought.as_ref().and_then(Thought::poll)
        && let Some(Thought { question: Question::Appraise { game, effort, .. }, .. }) =
            valuing.thought.take()
    {
        valuing.appraisal = Appraisal::new(game, effort, answer.verdicts);
    }
    if active.is_changed() || valuing.is_changed() {
        let wanted = valuing.appraisal.next_question(active.game(), is_provable(active.game()));
        if wanted.as_ref() != valuing.thought.as_ref().map(|thought| &thought.question) {
            valuing.thought = wanted.map(|question| thinker.ask(question));
        }
    }
}

fn describe(
    mut board: Annotations,
    valuing: If<Res<Valuing>>,
    table: Table,
    editing: Option<Res<Editing>>,
) {
    if table.is_sowing() || editing.is_some_and(|it| it.fault.is_some()) {
        return;
    }
    let (words, game) = (table.words(), table.active.game());
    board.verdicts(words, valuing.appraisal.verdicts(game));
    if let Some(value) = valuing.appraisal.value(game) {
        board.draft.header.status = words.outlook(value);
    }
}
