//! The server inside the test's own process, on a clock that moves only when the test says so.

use std::{ops::Deref, pin::Pin, sync::Arc, time::Duration};

use clap::Parser;
use mancala_server::{Clock, Flags};
use tokio::{runtime::Runtime, sync::watch};

use crate::program::{Server, wait_until};

/// The server stores the play time whenever its clock reaches a multiple of this.
pub const BEAT_MS: u64 = 500;

#[derive(Default)]
struct ManualClock(watch::Sender<Duration>);

impl Clock for ManualClock {
    fn now(&self) -> Duration {
        *self.0.borrow()
    }

    fn wait_until(&self, time: Duration) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async move { _ = self.0.subscribe().wait_for(|now| *now >= time).await })
    }
}

pub struct OnManualClock {
    runtime: Option<Runtime>,
    clock: Arc<ManualClock>,
    server: Server,
}

impl Deref for OnManualClock {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl OnManualClock {
    pub fn new() -> Self {
        let mut new = Self { runtime: None, clock: Arc::default(), server: Server::stopped(&[]) };
        new.start();
        new
    }

    pub fn start(&mut self) {
        let data = self.data.path().to_str().unwrap();
        let flags = Flags::parse_from(["", "--listen", "127.0.0.1:0", "--data", data]);
        let runtime = self.runtime.insert(Runtime::new().unwrap());
        let opening = mancala_server::Server::open(&flags, self.clock.clone());
        let server = runtime.block_on(opening).unwrap();
        self.server.address = server.address().unwrap().to_string();
        runtime.spawn(server.serve(std::future::pending()));
    }

    /// Ends every task where it stands, with no last commit.
    pub fn crash(&mut self) {
        self.runtime = None;
    }

    /// Moves the clock at one stroke, as a server that is frozen or down sees it move.
    pub fn jump(&self, ms: u64) {
        self.clock.0.send_modify(|now| *now += Duration::from_millis(ms));
    }

    /// Moves the clock while a match's own is running, and lets the server keep up.
    pub fn pass(&self, mut ms: u64) {
        while ms > 0 {
            let to_beat = BEAT_MS - self.clock.now().as_millis() as u64 % BEAT_MS;
            let (step, stored) = (ms.min(to_beat), self.stored_ms());
            self.jump(step);
            wait_until(|| step < to_beat || self.stored_ms() > stored);
            ms -= step;
        }
    }

    fn stored_ms(&self) -> i64 {
        self.database().query_row("SELECT ms FROM play_time", [], |row| row.get(0)).unwrap()
    }
}
