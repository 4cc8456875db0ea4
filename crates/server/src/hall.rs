//! The matches, or the tournaments, that are in memory. Any other is read when it is asked for.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use axum::body::Bytes;
use mancala_referee::live::Refused;
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard, broadcast};

/// A room, once it has been read from the store.
pub type Slot<R> = tokio::sync::Mutex<Option<R>>;

/// A room that nobody else can read or change while this is held.
pub type Entered<R> = OwnedMappedMutexGuard<Option<R>, R>;

/// Each with whether it was asked for since the last tidying.
type Slots<R> = HashMap<String, (Arc<Slot<R>>, bool)>;

pub struct Hall<R>(Mutex<Slots<R>>);

impl<R> Hall<R> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Waits for the room's earlier requests. `load` is asked if it is not in memory.
    pub async fn enter<F: Future<Output = Result<R, Refused>>>(
        &self,
        id: &str,
        load: impl FnOnce(Weak<Slot<R>>) -> F,
    ) -> Result<Entered<R>, Refused> {
        let slot = self.slot(id);
        let mut room = slot.clone().lock_owned().await;
        if room.is_none() {
            *room = Some(load(Arc::downgrade(&slot)).await?);
        }
        Ok(OwnedMutexGuard::map(room, |room| room.as_mut().expect("it was loaded")))
    }

    /// Drops a room, which ends its streams.
    pub async fn close(&self, id: &str) {
        let found = self.slots().get(id).map(|(slot, _)| slot.clone());
        if let Some(slot) = found {
            slot.lock().await.take();
        }
    }

    /// A request, a stream or a running clock holds on to its slot, which keeps it here.
    pub fn put_away_idle(&self) {
        self.slots().retain(|_, (slot, is_recent)| {
            std::mem::take(is_recent) || Arc::strong_count(slot) > 1
        });
    }

    /// How many are in use, or were asked for lately.
    pub fn count(&self) -> usize {
        let is_filled = |slot: &Slot<R>| !slot.try_lock().is_ok_and(|room| room.is_none());
        self.slots().values().filter(|(slot, _)| is_filled(slot)).count()
    }

    fn slot(&self, id: &str) -> Arc<Slot<R>> {
        let mut slots = self.slots();
        let (slot, is_recent) = slots.entry(id.into()).or_default();
        *is_recent = true;
        slot.clone()
    }

    fn slots(&self) -> MutexGuard<'_, Slots<R>> {
        self.0.lock().expect("nothing panics with the lock")
    }
}

/// An open stream. It keeps its room in memory, and tells the room when it is dropped.
pub struct Listener {
    pub states: broadcast::Receiver<Bytes>,
    leave: Option<Box<dyn FnOnce() + Send>>,
}

impl Listener {
    pub fn new<R: Send + 'static>(
        states: &broadcast::Sender<Bytes>,
        slot: Arc<Slot<R>>,
        leave: impl FnOnce(&mut R) + Send + 'static,
    ) -> Self {
        let leave = move || _ = tokio::spawn(async move { slot.lock().await.as_mut().map(leave) });
        Self { states: states.subscribe(), leave: Some(Box::new(leave)) }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.leave.take().into_iter().for_each(|leave| leave());
    }
}

/// The slot of the room that asks.
pub fn own<R>(slot: &Weak<Slot<R>>) -> Arc<Slot<R>> {
    slot.upgrade().expect("a room is reached only through its slot")
}
