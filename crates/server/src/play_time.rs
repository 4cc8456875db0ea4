//! The time that every match's clocks go by. It passes only while the server could take a move.
//!
//! Each commit stores it, and lets it run a little further. So it stands still while the server is
//! down, frozen or unable to write, and goes on from there with no match to correct.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use crate::Clock;

/// How often it is stored while any clock runs. A crash gives back at most this much.
const STORE_EVERY: Duration = Duration::from_millis(500);
/// How far it may run past what is stored. A frozen server charges at most this much.
const MOST_UNSTORED: Duration = Duration::from_millis(1500);
/// The least wait between two looks at it, while it stands still.
const RETRY: Duration = Duration::from_millis(100);

pub struct PlayTime {
    clock: Arc<dyn Clock>,
    run: Mutex<Run>,
    users: Arc<()>,
}

/// It was `now` when the clock showed `seen_at`, and stops at `until`.
struct Run {
    now: Duration,
    seen_at: Duration,
    until: Duration,
}

impl PlayTime {
    pub fn resuming_at(stored_ms: u64, clock: Arc<dyn Clock>) -> Self {
        let now = Duration::from_millis(stored_ms);
        let run = Run { now, seen_at: clock.now(), until: now };
        Self { clock, run: Mutex::new(run), users: Arc::default() }
    }

    /// In milliseconds.
    pub fn now(&self) -> u64 {
        self.run().now.as_millis() as u64
    }

    /// Ends once it has reached these milliseconds.
    pub async fn wait_until(&self, deadline: u64) {
        loop {
            let Run { now, seen_at, until } = *self.run();
            match Duration::from_millis(deadline).saturating_sub(now) {
                Duration::ZERO => return,
                left if now < until => self.clock.wait_until(seen_at + left).await,
                left => self.clock.wait_until(seen_at + left.max(RETRY)).await,
            }
        }
    }

    /// Ends when it is next due to be stored. That is on a steady beat, however long a commit takes.
    pub fn next_beat(&self) -> impl Future<Output = ()> {
        let beats = self.clock.now().as_millis() / STORE_EVERY.as_millis();
        self.clock.wait_until(STORE_EVERY * (beats as u32 + 1))
    }

    pub fn note_stored(&self, stored_ms: u64) {
        self.run().until = Duration::from_millis(stored_ms) + MOST_UNSTORED;
    }

    pub fn note_failure_to_store(&self) {
        let mut run = self.run();
        run.until = run.now;
    }

    /// Time passes for as long as this is held. With no clock running, the disk is left alone.
    pub fn keep_running(&self) -> impl Send + use<> {
        self.users.clone()
    }

    pub fn is_needed(&self) -> bool {
        Arc::strong_count(&self.users) > 1
    }

    /// Brought up to date.
    fn run(&self) -> MutexGuard<'_, Run> {
        let mut run = self.run.lock().expect("nothing panics with the lock");
        let seen_at = self.clock.now();
        (run.now, run.seen_at) = ((run.now + (seen_at - run.seen_at)).min(run.until), seen_at);
        run
    }
}
