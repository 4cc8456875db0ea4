//! One match in memory. A change is made to a copy, and shows only once that is on disk.

use std::sync::{Arc, Weak};

use axum::body::Bytes;
use mancala_referee::live::{Action, Code, Name, Refused, State};
use mancala_rules::Side;
use tokio::{sync::broadcast, task::AbortHandle};

use crate::{
    App,
    hall::{self, Entered, Listener, Slot},
    notices::Notices,
    secrets::{self, Ids, TokenHash},
    store::{self, Row, Store},
};

/// A stream that is further behind than this skips to the later states.
const STATES_KEPT: usize = 16;

pub struct Room {
    row: Row,
    store: Arc<Store>,
    notices: Arc<Notices>,
    slot: Weak<Slot<Self>>,
    /// Each state as JSON.
    states: broadcast::Sender<Bytes>,
    flag_timer: Option<AbortHandle>,
}

impl App {
    /// Waits for the match's earlier requests, and lets any flag fall that is due.
    pub async fn enter_match(&self, id: &str) -> Result<Entered<Room>, Refused> {
        let unknown = || Code::UnknownMatch.because("there is no such match, or it has expired");
        if !secrets::is_id(id) {
            return Err(unknown());
        }
        let load = |slot| async move {
            Ok(Room::new(self.store.load_match(id).await?.ok_or_else(unknown)?, self, slot))
        };
        let mut room = self.matches.enter(id, load).await?;
        room.wake_idle_clocks().await;
        room.check_flag().await;
        Ok(room)
    }

    /// Brings in a match that has just been stored, so that its flag can fall.
    pub async fn open_match(&self, row: Row) {
        let id = row.id.clone();
        _ = self.matches.enter(&id, |slot| async move { Ok(Room::new(row, self, slot)) }).await;
    }

    /// Does the same for each stored match whose clock runs. Returns how many.
    pub async fn resume_clocks(&self) -> Result<usize, Refused> {
        let ids = self.store.with_running_clocks().await?;
        for id in &ids {
            // One damaged match, which is logged, must not keep the rest from being played.
            _ = self.enter_match(id).await;
        }
        Ok(ids.len())
    }
}

impl Room {
    fn new(row: Row, app: &App, slot: Weak<Slot<Self>>) -> Self {
        let (store, notices) = (app.store.clone(), app.notices.clone());
        let states = broadcast::Sender::new(STATES_KEPT);
        let mut room = Self { row, store, notices, slot, states, flag_timer: None };
        room.set_flag_timer();
        room
    }

    pub fn row(&self) -> &Row {
        &self.row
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
        ids: Ids,
        may_add_match: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Bytes, Refused> {
        let (mut row, now) = (self.row.clone(), self.store.time.now());
        row.live.act(side, action, now)?;
        if row.live.version() == self.row.live.version() {
            return Ok(self.json());
        }
        let tokens = row.tokens.swapped();
        let rematch = row.live.begin_rematch(|| ids.for_match(), now);
        if rematch.is_some() {
            may_add_match()?;
        }
        self.commit(row, rematch.map(|(id, live)| Row { id, live, tokens })).await
    }

    /// If that cannot be stored, the next request tries again.
    async fn wake_idle_clocks(&mut self) {
        if self.row.live.has_idle_clocks() {
            let mut row = self.row.clone();
            row.live.wake_clocks(self.store.time.now());
            _ = self.commit(row, None).await;
        }
    }

    /// If the fall cannot be stored, the timer tries again.
    async fn check_flag(&mut self) {
        let now = self.store.time.now();
        if self.row.live.deadline().is_some_and(|deadline| deadline <= now) {
            let mut row = self.row.clone();
            row.live.check_flag(now);
            _ = self.commit(row, None).await;
        }
    }

    /// Returns the state now, and the listener that hears each later one.
    pub fn listen(&mut self, side: Option<Side>) -> (Bytes, Listener) {
        let now = self.note_stream(side, true).unwrap_or_else(|| self.json());
        let leave = move |room: &mut Self| _ = room.note_stream(side, false);
        (now, Listener::new(&self.states, hall::own(&self.slot), leave))
    }

    /// Returns the state, if it shows the change.
    fn note_stream(&mut self, side: Option<Side>, is_open: bool) -> Option<Bytes> {
        self.row.live.note_stream(side?, is_open).then(|| self.announce())
    }

    async fn commit(&mut self, row: Row, rematch: Option<Row>) -> Result<Bytes, Refused> {
        let rows = Vec::from_iter([&row].into_iter().chain(&rematch).map(store::put_match));
        self.store.save(rows).await?;
        Ok(self.adopt(row))
    }

    /// Shows a change that is on disk.
    pub fn adopt(&mut self, row: Row) -> Bytes {
        self.row = row;
        self.set_flag_timer();
        self.announce()
    }

    /// Never waits for a reader. Whoever hears it finds the lobby and the tournament up to date.
    fn announce(&self) -> Bytes {
        self.notices.post(&self.row.id, &self.row.live);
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
        let (slot, store) = (hall::own(&self.slot), self.store.clone());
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
}

impl Drop for Room {
    fn drop(&mut self) {
        self.flag_timer.iter().for_each(AbortHandle::abort);
        self.notices.take_down(&self.row.id);
    }
}
