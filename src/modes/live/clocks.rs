//! Each player's time, and whether they are there, beside their name.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_referee::live::{RunningClock, Status, Ticket};
use mancala_text::say;

use super::{Health, LIVE, Session};
use crate::{
    frame::Describe,
    platform::{self, EventSender},
    table::Table,
    ui::Draft,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe, tick).run_if(in_state(LIVE)).in_set(Describe::Mode));
}

fn elapsed_ms(session: &Session) -> u64 {
    platform::unix_millis().saturating_sub(session.ticket.heard_at())
}

/// The clock that is known to run. With no connection the friend may have moved, but the player's
/// own moves have not arrived.
fn running(session: &Session) -> Option<RunningClock> {
    session.state().running.filter(|clock| match session.health {
        Health::Connected => true,
        Health::Connecting | Health::Lost(_) => session.ticket.side() == Some(clock.side),
        Health::Refused(_) => false,
    })
}

/// How long the player has for a first turn that is theirs to make.
pub fn own_first_turn_ms(ticket: &Ticket) -> Option<u64> {
    let elapsed = platform::unix_millis().saturating_sub(ticket.heard_at());
    ticket.state().first_turn_after(ticket.side()?, elapsed).filter(|_| ticket.may_move())
}

fn describe(mut draft: ResMut<Draft>, table: Table, session: Res<Session>) {
    let (words, state) = (table.words(), session.state());
    // A player is told of their friend in the header.
    let tells_who_is_away = session.health == Health::Connected
        && state.status == Status::Playing
        && !table.active.has_person();
    for view in &mut draft.board.sides {
        let side = view.plate.side;
        let is_running = running(&session).is_some_and(|clock| clock.side == side);
        let elapsed = if is_running { elapsed_ms(&session) } else { 0 };
        let time = state.clock_after(side, elapsed).map(|ms| words.clock_face(ms));
        // The table is ahead of the server while a move is on its way.
        if state.running.is_some() && !table.is_sowing() {
            view.plate.to_move = is_running;
        }
        view.plate.note =
            (tells_who_is_away && !state.connected[side]).then(|| say!(words, "away"));
        if let Some(time) = &time {
            let spoken = say!(words, "clock-spoken", time);
            view.spoken_store = words.sentences([view.spoken_store.clone(), spoken]);
        }
        view.plate.clock = time;
    }
}

/// The window rests between moves, so it is woken as each second of the running clock ends.
fn tick(
    session: Res<Session>,
    sender: Res<EventSender>,
    mut alarm: Local<Option<(u64, Task<()>)>>,
) {
    let (state, elapsed) = (session.state(), elapsed_ms(&session));
    let (stands_for, left) = match running(&session) {
        Some(running) => (running.after_ms, state.clock_after(running.side, elapsed)),
        None => (0, session.ticket.side().and_then(|own| state.first_turn_after(own, elapsed))),
    };
    let Some(left @ 1..) = left else { return };
    let wait = stands_for.saturating_sub(elapsed) + (left - 1) % 1_000 + 1;
    let (due, sender) = (session.ticket.heard_at() + elapsed + wait, sender.clone());
    if alarm.as_ref().is_none_or(|(set_for, _)| *set_for != due) {
        let ring = async move {
            platform::sleep(Duration::from_millis(wait + 2)).await;
            sender.wake();
        };
        *alarm = Some((due, IoTaskPool::get().spawn(ring)));
    }
}
