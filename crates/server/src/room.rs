//! One match in memory. A change is made to a copy, and shows only once that is on disk.

use std::sync::{Arc, Weak};

use axum::body::Bytes;
use mancala_referee::live::{Action, Code, Name, Refused, State};
use mancala_rules::Side;
use tokio::{
    sync::{Mutex, broadcast},
    task::AbortHandle,
};

use crate::{
    secrets::{self, TokenHash},
    store::{Row, Store},
};

/// A stream that is further behind than this skips to the later states.
const STATES_KEPT: usize = 16;

/// A room, once it has been read from the store.
pub type Slot = Mutex<Option<Room>>;

pub struct Room {
    row: Row,
    store: Arc<Store>,
    slot: Weak<Slot>,
    /// Each state as JSON.
    states: broadcast::Sender<Bytes>,
    flag_timer: Option<AbortHandle>,
}

/// An open stream. A player counts as connected until theirs is dropped.
pub struct Listener {
    pub states: broadcast::Receiver<Bytes>,
    slot: Arc<Slot>,
    side: Option<Side>,
}

impl Room {
    pub fn new(row: Row, store: Arc<Store>, slot: Weak<Slot>) -> Self {
        let states = broadcast::Sender::new(STATES_KEPT);
        let mut room = Self { row, store, slot, states, flag_timer: None };
        room.set_flag_timer();
        room
    }

    pub fn state(&self) -> State {
        self.row.live.state(&self.row.id, self.store.time.now())
    }

    pub fn json(&self) -> Bytes {
        serde_json::to_vec(&self.state()).expect("a state is plain data").into()
    }

    /// Comparing hashes tells a timer nothing about the token.
    pub fn seat_of(&self, token: TokenHash) -> Result<Side, Refused> {
        let side = Side::BOTH.into_iter().find(|&side| self.row.tokens[side] == Some(token));
        side.ok_or_else(|| {
            Code::WrongToken.because("the token is not that of a seat in this match")
        })
    }

    pub async fn join(&mut self, name: Name, token: TokenHash) -> Result<Side, Refused> {
        if let Ok(side) = self.seat_of(token) {
            return Ok(side);
        }
        let mut row = self.row.clone();
        let side = row.live.join(name, self.store.time.now())?;
        row.tokens[side] = Some(token);
        self.commit(row, None).await?;
        Ok(side)
    }

    /// Returns the state that follows. `may_add_match` is asked before a rematch is made.
    pub async fn act(
        &mut self,
        side: Side,
        action: Action,
        may_add_match: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Bytes, Refused> {
        let (mut row, now) = (self.row.clone(), self.store.time.now());
        row.live.act(side, action, now)?;
        if row.live.version() == self.row.live.version() {
            return Ok(self.json());
        }
        let tokens = row.tokens.swapped();
        let rematch = row.live.begin_rematch(secrets::new_id, now);
        if rematch.is_some() {
            may_add_match()?;
        }
        self.commit(row, rematch.map(|(id, live)| Row { id, live, tokens })).await
    }

    /// If that cannot be stored, the next request tries again.
    pub async fn wake_idle_clocks(&mut self) {
        if self.row.live.has_idle_clocks() {
            let mut row = self.row.clone();
            row.live.wake_clocks(self.store.time.now());
            _ = self.commit(row, None).await;
        }
    }

    /// If the fall cannot be stored, the timer tries again.
    pub async fn check_flag(&mut self) {
        let now = self.store.time.now();
        if self.row.live.deadline().is_some_and(|deadline| deadline <= now) {
            let mut row = self.row.clone();
            row.live.check_flag(now);
            _ = self.commit(row, None).await;
        }
    }

    /// Returns the state now, and the listener that hears each later one.
    pub fn listen(&mut self, side: Option<Side>) -> (Bytes, Listener) {
        let is_news = side.is_some_and(|side| self.row.live.note_stream(side, true));
        let now = if is_news { self.announce() } else { self.json() };
        (now, Listener { states: self.states.subscribe(), slot: self.own_slot(), side })
    }

    async fn commit(&mut self, row: Row, rematch: Option<Row>) -> Result<Bytes, Refused> {
        self.store.save([&row].into_iter().chain(&rematch)).await?;
        self.row = row;
        self.set_flag_timer();
        Ok(self.announce())
    }

    /// Never waits for a reader.
    fn announce(&self) -> Bytes {
        let json = self.json();
        _ = self.states.send(json.clone());
        json
    }

    /// The old timer cannot be cut short in a commit, since whoever calls this has the room.
    fn set_flag_timer(&mut self) {
        if let Some(timer) = self.flag_timer.take() {
            timer.abort();
        }
        let Some(deadline) = self.row.live.deadline() else { return };
        let (slot, store) = (self.own_slot(), self.store.clone());
        let running = store.time.keep_running();
        let timer = tokio::spawn(async move {
            let _running = running;
            loop {
                store.time.wait_until(deadline).await;
                if let Some(room) = &mut *slot.lock().await {
                    room.check_flag().await;
                }
                // Only a fall that could not be stored gets this far.
                store.time.next_beat().await;
            }
        });
        self.flag_timer = Some(timer.abort_handle());
    }

    fn own_slot(&self) -> Arc<Slot> {
        self.slot.upgrade().expect("a room is reached only through its slot")
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let (slot, Some(side)) = (self.slot.clone(), self.side) else { return };
        tokio::spawn(async move {
            if let Some(room) = &mut *slot.lock().await
                && room.row.live.note_stream(side, false)
            {
                room.announce();
            }
        });
    }
}
