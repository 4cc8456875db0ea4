//! Work that must not hold up a frame, each piece on a thread of its own.

use std::thread::{self, JoinHandle};

use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};
use mancala_art::{BoardJob, Picture};

/// Dropping this waits for the work to end, so that closing the game does not cut it short.
pub struct Background(Option<JoinHandle<()>>);

impl Background {
    pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Self {
        Self(Some(thread::spawn(|| block_on(work))))
    }

    /// Lets the game close without waiting.
    pub fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

pub fn paint_board(job: BoardJob) -> Task<Picture> {
    AsyncComputeTaskPool::get().spawn(async move { job.paint() })
}
