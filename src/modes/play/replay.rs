//! When a friend's link is opened, their turn is played again on the table.

use std::collections::VecDeque;

use bevy::prelude::*;
use mancala_referee::Command;
use mancala_rules::Pit;
use mancala_text::say;

use crate::{
    frame::Step,
    parts::{
        confirm::MatchOpened,
        shelf::{Detour, StepOut},
        toolbar::skip_button,
    },
    table::{
        ActiveMatch, AddMode, Mode, SnapTable, Submit, Table, TableAction, TableAtRest, TraceLine,
        Turn, clock_runs, judged,
    },
    ui::Draft,
};

/// The match itself waits on the shelf, already saved with the whole turn.
const REPLAY: Mode = Mode("replay");

pub(super) fn plugin(app: &mut App) {
    let is_asked = in_state(Turn::Judging).and_then(clock_runs);
    app.add_observer(start);
    app.in_mode(REPLAY)
        .with(judged)
        .add_observer(skip)
        .add_observer(leave_no_trace)
        .add_systems(Update, play_on.run_if(is_asked).in_set(Step::Play))
        .describe(describe);
}

#[derive(Component)]
struct MovesLeft(VecDeque<Pit>);

fn start(_: On<MatchOpened>, mut commands: Commands, active: Res<ActiveMatch>) {
    let Some(own) = active.own_side() else { return };
    let seen = active.moves().iter().rposition(|pit| pit.side() == own).map_or(0, |last| last + 1);
    let unseen = &active.moves()[seen..];
    // A choice that is still secret has nothing to show.
    if unseen.len() > usize::from(active.hidden_choice().is_some()) {
        commands.trigger(Detour(active.rewound(seen), REPLAY));
        commands.spawn((MovesLeft(unseen.iter().copied().collect()), DespawnOnExit(REPLAY)));
    }
}

fn play_on(mut commands: Commands, mut left: Single<&mut MovesLeft>) {
    match left.0.pop_front() {
        Some(pit) => commands.trigger(Submit(Command::Answer(pit))),
        None => commands.trigger(StepOut),
    }
}

/// Whatever is asked of the table, it goes to the end of the turn instead.
fn skip(_: On<TableAction>, mut commands: Commands, mut left: Single<&mut MovesLeft>) {
    left.0.clear();
    commands.trigger(SnapTable { after_move: false });
}

/// A bot that reads the trace hears of a link once, when its match is back on the table.
fn leave_no_trace(_: On<TableAtRest>, mut commands: Commands) {
    commands.queue(|world: &mut World| world.resource_mut::<Messages<TraceLine>>().clear());
}

fn describe(mut draft: ResMut<Draft>, table: Table) {
    draft.header.caption = vec![say!(table.words(), "replaying")];
    draft.toolbar.main = vec![skip_button(table.words())];
}
