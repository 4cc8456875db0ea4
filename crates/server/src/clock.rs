//! The clock that play time is measured on. Whoever starts the server gives it one.

use std::{
    pin::Pin,
    time::{Duration, Instant},
};

/// A clock that never goes back.
pub trait Clock: Send + Sync {
    /// The time since it started.
    fn now(&self) -> Duration;
    /// Ends once it shows this time or a later one.
    fn wait_until(&self, time: Duration) -> Pin<Box<dyn Future<Output = ()> + Send + '_>>;
}

/// The system's own, started at that instant.
impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }

    fn wait_until(&self, time: Duration) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(tokio::time::sleep_until((*self + time).into()))
    }
}
