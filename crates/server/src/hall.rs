//! The matches that are in memory. Any other is read from the store when it is asked for.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use mancala_referee::live::{Code, Refused};
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard};

use crate::{
    room::{Room, Slot},
    secrets,
    store::Store,
};

/// A match that nobody else can read or change while this is held.
pub type Entered = OwnedMappedMutexGuard<Option<Room>, Room>;

pub struct Hall {
    store: Arc<Store>,
    /// Each with whether it was asked for since the last tidying.
    slots: Mutex<HashMap<String, (Arc<Slot>, bool)>>,
}

impl Hall {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, slots: Mutex::default() }
    }

    /// Waits for the match's earlier requests, and lets any flag fall that is due.
    pub async fn enter(&self, id: &str) -> Result<Entered, Refused> {
        let unknown = || Code::UnknownMatch.because("there is no such match, or it has expired");
        if !secrets::is_id(id) {
            return Err(unknown());
        }
        let slot = self.slot(id);
        let mut room = slot.clone().lock_owned().await;
        if room.is_none() {
            let row = self.store.load(id).await?;
            *room = row.map(|row| Room::new(row, self.store.clone(), Arc::downgrade(&slot)));
        }
        let mut room = OwnedMutexGuard::try_map(room, Option::as_mut).map_err(|_| unknown())?;
        room.wake_idle_clocks().await;
        room.check_flag().await;
        Ok(room)
    }

    /// Brings in each match whose clock runs, so that its flag can fall. Returns how many.
    pub async fn resume_clocks(&self) -> Result<usize, Refused> {
        let ids = self.store.with_running_clocks().await?;
        for id in &ids {
            // One damaged match, which is logged, must not keep the rest from being played.
            _ = self.enter(id).await;
        }
        Ok(ids.len())
    }

    /// A request, a stream or a running clock holds on to its slot, which keeps it here.
    pub fn put_away_idle(&self) {
        let mut slots = self.slots();
        slots.retain(|_, (slot, is_recent)| {
            std::mem::take(is_recent) || Arc::strong_count(slot) > 1
        });
    }

    fn slot(&self, id: &str) -> Arc<Slot> {
        let mut slots = self.slots();
        let (slot, is_recent) = slots.entry(id.into()).or_default();
        *is_recent = true;
        slot.clone()
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<String, (Arc<Slot>, bool)>> {
        self.slots.lock().expect("nothing panics with the lock")
    }
}
