//! The pause before a request is sent again.

use std::time::Duration;

use super::Network;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const MOST_DOUBLINGS: u32 = 4;

/// Waits longer after each failure in a row.
#[derive(Default)]
pub(super) struct Backoff {
    failures: u32,
}

impl Backoff {
    pub async fn wait(&mut self, network: &impl Network) {
        // Chance keeps all the players of a restarted server from coming back at once.
        let percent = 60 + network.random() % 40;
        let pause = FIRST_PAUSE * (1 << self.failures) * percent / 100;
        self.failures = (self.failures + 1).min(MOST_DOUBLINGS);
        network.sleep(pause).await;
    }
}
