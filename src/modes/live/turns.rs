//! Joins the turn machine to the server: the player's moves go there, and the friend's come back.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_referee::Command;

use super::{EnterLive, LIVE, Session};
use crate::{
    frame::Step,
    platform,
    saves::{DeleteTicket, KeepTicket},
    table::{
        ActiveMatch, AddMode, MatchEnded, NextTurn, PersonMoved, PlaySound, Submit, Table,
        TableAction, Turn, clock_runs,
    },
    ui::Menus,
};

pub(super) fn plugin(app: &mut App) {
    let reactions = (
        (|mut commands: Commands| commands.trigger(CatchUp)).run_if(resource_changed::<Menus>),
        hurry.run_if(clock_runs),
        note_the_end.run_if(in_state(Turn::MatchOver).and_then(clock_runs)),
    );
    app.in_mode(LIVE)
        .add_observer(send_move)
        // On the player's turn too, a takeback may have come, or a move from their other device.
        .add_observer(|_: On<NextTurn>, mut commands: Commands| commands.trigger(CatchUp))
        .add_observer(catch_up)
        .add_observer(skip_the_rest)
        .add_observer(skip_to_now)
        .add_systems(OnEnter(Turn::Waiting), chime)
        .add_systems(Update, reactions.in_set(Step::Play));
}

/// The table has come to rest, the server has spoken or a menu has closed: there may be more to show.
#[derive(Event)]
pub struct CatchUp;

/// A watcher leaves out the moves that have yet to be shown.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SkipToNow;

/// The ticket keeps it until the server has it, so it outlives a break or a restart.
fn send_move(
    moved: On<PersonMoved>,
    mut commands: Commands,
    mut session: Single<&mut Session>,
    active: Res<ActiveMatch>,
) {
    session.play(moved.0, &active);
    commands.trigger(KeepTicket(session.ticket.clone()));
}

/// The remote seat's answer. It submits one command, and is asked again once that has been shown.
fn catch_up(
    _: On<CatchUp>,
    mut commands: Commands,
    mut session: Single<&mut Session>,
    table: Table,
    menus: Res<Menus>,
) {
    if table.is_sowing() || menus.is_open() {
        return;
    }
    let at_once = std::mem::take(&mut session.is_skipping)
        || session.is_on_the_clock(platform::unix_millis());
    if let Some(command) = session.ticket.next_command(&table.active, at_once) {
        let is_the_end = !table.active.is_over()
            && matches!(&command, Command::Adopt(it) if it.is_over() && it.result().is_some());
        commands.trigger(Submit(command));
        if is_the_end {
            commands.trigger(MatchEnded);
        }
    } else if let Some(rematch) = session.rematch.take() {
        commands.trigger(EnterLive(rematch));
        commands.trigger(DeleteTicket(session.ticket.id()));
    }
}

fn chime(mut commands: Commands, mut session: Single<&mut Session>) {
    if std::mem::take(&mut session.owes_a_chime) {
        commands.trigger(PlaySound::plain(Sound::YourTurn));
    }
}

fn note_the_end(mut session: Single<&mut Session>) {
    session.has_shown_the_end = true;
}

/// A watcher skips only one move so, lest a stray press on the board cost them the whole match.
fn skip_the_rest(
    action: On<TableAction>,
    mut session: Single<&mut Session>,
    turn: Res<State<Turn>>,
) {
    let is_a_player = session.ticket.seat().is_some();
    session.is_skipping |= is_a_player && *action == TableAction::Skip && *turn == Turn::Sowing;
}

fn skip_to_now(
    _: On<SkipToNow>,
    mut commands: Commands,
    mut session: Single<&mut Session>,
    table: Table,
) {
    if table.is_sowing() {
        session.is_skipping = true;
        commands.trigger(TableAction::Skip);
    }
}

/// No animation or summary may cost the player time, however slow the speed is set.
fn hurry(mut commands: Commands, session: Single<&Session>, table: Table) {
    let holds_up_play = table.is_sowing() || *table.turn == Turn::RoundOver;
    if holds_up_play && session.is_on_the_clock(platform::unix_millis()) {
        commands.trigger(TableAction::Skip);
    }
}
