//! Plays a line out on the table by itself, to show where a move leads.

use std::collections::VecDeque;

use bevy::prelude::*;
use mancala_referee::Command;
use mancala_rules::Pit;

use crate::{
    frame::{Describe, Step},
    platform::Awake,
    table::{Mark, NextMarks, Submit, Table, TableAction, TableAtRest, clock_runs},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinePlayer>()
        .add_observer(start)
        .add_observer(stop_at_a_jump)
        .add_observer(give_way)
        .add_systems(Update, play_on.run_if(clock_runs).in_set(Step::Play))
        .add_systems(Update, mark_the_next_move.in_set(Describe::Mode));
}

/// Each pit is marked for this many seconds before it is sown.
const PAUSE: f32 = 0.6;

/// The moves must follow from the match on the table.
#[derive(Event)]
pub struct PlayLine(pub Vec<Pit>);

#[derive(Resource, Default)]
pub struct LinePlayer {
    moves: VecDeque<Pit>,
    waited: f32,
}

impl LinePlayer {
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty()
    }
}

fn start(line: On<PlayLine>, mut player: ResMut<LinePlayer>) {
    *player = LinePlayer { moves: line.0.clone().into(), waited: 0.0 };
}

fn stop_at_a_jump(rest: On<TableAtRest>, mut player: ResMut<LinePlayer>) {
    if !rest.after_move {
        *player = default();
    }
}

fn give_way(action: On<TableAction>, mut player: ResMut<LinePlayer>) {
    if matches!(*action, TableAction::Sow(_)) {
        *player = default();
    }
}

fn play_on(
    mut commands: Commands,
    mut player: ResMut<LinePlayer>,
    table: Table,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    if !player.is_under_way() || table.turn.is_busy() {
        return;
    }
    awake.stay();
    player.waited += time.delta_secs();
    if player.waited >= PAUSE
        && let Some(pit) = player.moves.pop_front()
    {
        player.waited = 0.0;
        let command = if table.active.mover().is_person() { Command::Sow } else { Command::Answer };
        commands.trigger(Submit(command(pit)));
    }
}

fn mark_the_next_move(mut marks: ResMut<NextMarks>, player: Res<LinePlayer>, table: Table) {
    marks.extend(player.moves.front().filter(|_| !table.is_sowing()).map(|&pit| Mark::Chosen(pit)));
}
