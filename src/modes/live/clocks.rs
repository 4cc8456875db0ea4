//! Each player's time, and whether they are there, beside their name.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_referee::live::{Status, client::Contact};
use mancala_text::say;

use super::{LIVE, Session};
use crate::{
    platform::{self, EventSender},
    table::{AddMode, Table},
    ui::Draft,
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(LIVE).describe((describe, tick));
}

fn describe(mut draft: ResMut<Draft>, table: Table, session: Single<&Session>) {
    let (words, state, now) = (table.words(), session.state(), platform::unix_millis());
    // A player is told of their friend in the header.
    let tells_who_is_away = session.contact == Contact::Connected
        && state.status == Status::Playing
        && !table.active.has_person();
    for view in &mut draft.board.sides {
        let side = view.plate.side;
        let time = session.time_left(side, now).map(|ms| words.clock_face(ms));
        // The table is ahead of the server while a move is on its way.
        if state.running.is_some() && !table.is_sowing() {
            view.plate.to_move = session.running_clock().is_some_and(|clock| clock.side == side);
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
    session: Single<&Session>,
    sender: Res<EventSender>,
    mut alarm: Local<Option<(u64, Task<()>)>>,
) {
    let now = platform::unix_millis();
    if let Some(due) = session.next_tick(now)
        && alarm.as_ref().is_none_or(|(set_for, _)| *set_for != due)
    {
        let sender = sender.clone();
        let ring = async move {
            platform::sleep(Duration::from_millis(due - now + 2)).await;
            sender.wake();
        };
        *alarm = Some((due, IoTaskPool::get().spawn(ring)));
    }
}
