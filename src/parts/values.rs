//! Keeps the engine at work on the position on the table, and shows what each move is worth.

use std::ops::DerefMut;

use bevy::{ecs::component::Mutable, prelude::*};
use mancala_coach::Valuer;
use mancala_engine::{Finding, Question, Verdict};

use super::{annotations::Annotations, line_player::LinePlayer, shelf::OnTable};
use crate::{
    frame::Step,
    platform::{Thinker, Thought, WindowIsSeen},
    table::{ActiveMatch, InMode, Table, Turn},
    ui::Menus,
};

/// A component that holds a [`Valuer`].
pub trait HasValuer: Component<Mutability = Mutable> + DerefMut<Target: Valuer> {}

impl<C: Component<Mutability = Mutable> + DerefMut<Target: Valuer>> HasValuer for C {}

#[derive(Resource, Default)]
pub struct OpenQuestion(pub Option<Thought>);

/// The engine answers the questions of the mode's `C`, and stops when the mode leaves the table.
pub fn valuing<C: HasValuer>(mode: &mut InMode) {
    let stop = |mut open: ResMut<OpenQuestion>| open.0 = None;
    mode.app.init_resource::<OpenQuestion>().add_systems(OnExit(mode.mode), stop);
    mode.add_systems(Update, keep_asking::<C>.in_set(Step::Play));
}

fn keep_asking<C: HasValuer>(
    mut valuer: Single<&mut C, OnTable>,
    mut open: ResMut<OpenQuestion>,
    active: Res<ActiveMatch>,
    (menus, seen): (Res<Menus>, Res<WindowIsSeen>),
    mut thinker: Thinker,
) {
    if let Some(thought) = &open.0
        && let Some(answer) = thought.poll()
    {
        let (question, is_done) = (thought.question.clone(), answer.done);
        valuer.learn(question, answer);
        open.0.take_if(|_| is_done);
    }
    if active.is_changed() || valuer.is_changed() || menus.is_changed() || seen.is_changed() {
        // An analysis may never end, so it goes on only while it can be seen.
        let is_seen = seen.0 && !menus.is_open();
        let may_ask =
            |question: &Question| is_seen || !matches!(question, Question::Analyse { .. });
        let wanted = valuer.next_question(active.game()).filter(may_ask);
        if wanted.as_ref() != open.0.as_ref().map(|thought| &thought.question) {
            open.0 = wanted.map(|question| thinker.ask(question));
        }
    }
}

/// A system that puts the position's value in the status, and each move's on its pit.
pub fn show_values<C: HasValuer>(
    mut board: Annotations,
    table: Table,
    valuer: Single<&C, OnTable>,
    player: Res<LinePlayer>,
) {
    if !matches!(table.turn.get(), Turn::Waiting | Turn::Still) {
        return;
    }
    let (words, game) = (table.words(), table.active.game());
    if let Some(value) = valuer.value(game) {
        board.draft.header.status = words.outlook(value);
    }
    let verdicts = if player.is_under_way() { &[] } else { valuer.verdicts(game) };
    for Verdict { pit, value, .. } in verdicts {
        board.finding(words, *pit, Finding::Worth(*value), *value == verdicts[0].value);
    }
}
