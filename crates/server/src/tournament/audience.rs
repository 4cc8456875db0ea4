//! A tournament's streams. A state is large and has many readers, so changes that come close
//! together share one.

use std::{collections::HashMap, time::Duration};

use axum::body::Bytes;
use mancala_referee::tournament::PlayerId;
use tokio::{
    sync::broadcast,
    time::{Instant, sleep_until},
};

use super::TournamentRoom;
use crate::hall::{self, Listener};

/// What one view's streams may take together, unless the organiser acts.
const BYTES_A_SECOND: f64 = 4e6;
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// Whether a state has the moves of the latest round.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Plain,
    Boards,
}

impl View {
    pub const BOTH: [Self; 2] = [Self::Plain, Self::Boards];
}

#[derive(Default)]
pub struct Audience {
    channels: [Channel; 2],
    /// How many streams each player has open.
    streams: HashMap<PlayerId, u32>,
}

struct Channel {
    /// It keeps one state, so a slow reader skips to the latest.
    states: broadcast::Sender<Bytes>,
    quiet_until: Instant,
    /// Whether a change waits for that.
    is_due: bool,
}

impl Default for Channel {
    fn default() -> Self {
        Self { states: broadcast::Sender::new(1), quiet_until: Instant::now(), is_due: false }
    }
}

impl TournamentRoom {
    pub fn json(&self, view: View) -> Bytes {
        let mut state = self.tournament.state();
        state.site =
            self.tournament.is_local.then(|| self.site.addresses().into_iter().next()).flatten();
        for player in &mut state.players {
            player.connected = self.audience.streams.get(&player.player).is_some_and(|&it| it > 0);
        }
        let shown = state.pairings.iter_mut().filter(|it| it.round == state.round);
        for pairing in shown.filter(|_| view == View::Boards) {
            pairing.moves = pairing.id.as_ref().and_then(|id| self.boards.get(id).cloned());
        }
        serde_json::to_vec(&state).expect("a state is plain data").into()
    }

    /// Returns the state now, and the listener that hears later ones.
    pub fn listen(&mut self, player: Option<PlayerId>, view: View) -> (Bytes, Listener) {
        self.note_stream(player, true);
        let (states, slot) = (&self.audience.channels[view as usize].states, hall::own(&self.slot));
        (self.json(view), Listener::new(states, slot, move |room| room.note_stream(player, false)))
    }

    fn note_stream(&mut self, player: Option<PlayerId>, is_open: bool) {
        let Some(player) = player else { return };
        let count = self.audience.streams.entry(player).or_default();
        *count = if is_open { *count + 1 } else { count.saturating_sub(1) };
        if *count == u32::from(is_open) {
            View::BOTH.into_iter().for_each(|view| self.announce_soon(view));
        }
    }

    pub(super) fn announce_soon(&mut self, view: View) {
        let channel = &mut self.audience.channels[view as usize];
        if channel.states.receiver_count() == 0 || std::mem::replace(&mut channel.is_due, true) {
            return;
        }
        let (slot, quiet_until) = (hall::own(&self.slot), channel.quiet_until);
        tokio::spawn(async move {
            sleep_until(quiet_until).await;
            if let Some(room) = &mut *slot.lock().await
                && room.audience.channels[view as usize].is_due
            {
                room.announce(view);
            }
        });
    }

    pub(super) fn announce(&mut self, view: View) {
        let readers = self.audience.channels[view as usize].states.receiver_count();
        let json = (readers > 0).then(|| self.json(view));
        let channel = &mut self.audience.channels[view as usize];
        channel.is_due = false;
        if let Some(json) = json {
            let pause = Duration::from_secs_f64((json.len() * readers) as f64 / BYTES_A_SECOND);
            channel.quiet_until = Instant::now() + pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            _ = channel.states.send(json);
        }
    }
}
