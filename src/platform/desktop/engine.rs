//! The engine on a thread of the task pool. Its tables last from one question to the next.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use bevy::prelude::*;
use mancala_engine::{Answer, Question};

use crate::platform::thinker::EngineFailed;

/// The most that the solver's tables grow to. An ordinary match uses far less.
const MEMORY_BYTES: usize = 512 << 20;

#[derive(Resource)]
pub struct Engine {
    shared: Arc<Mutex<mancala_engine::Engine>>,
    latest: Option<Stop>,
}

impl Default for Engine {
    fn default() -> Self {
        // One core is left for the window.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let engine = mancala_engine::Engine::new(MEMORY_BYTES, threads);
        Self { shared: Arc::new(Mutex::new(engine)), latest: None }
    }
}

impl Engine {
    pub fn ask(&mut self, question: &Question) -> (Search, Stop) {
        let stopped = Arc::<AtomicBool>::default();
        self.latest = Some(Stop(stopped.clone()));
        let stop = Stop(stopped.clone());
        (Search { engine: self.shared.clone(), question: Some(question.clone()), stopped }, stop)
    }
}

pub struct Search {
    engine: Arc<Mutex<mancala_engine::Engine>>,
    /// Until the first slice of work.
    question: Option<Question>,
    stopped: Arc<AtomicBool>,
}

impl Search {
    /// The answer after another slice of work, until the search is done or stopped.
    pub async fn next(&mut self) -> Option<Result<Answer, EngineFailed>> {
        super::yield_to_frame().await;
        let mut engine = self.engine.lock().expect("the engine does not panic");
        // Checked under the lock, since a later search may have the engine by now.
        if self.stopped.load(Relaxed) {
            return None;
        }
        if let Some(question) = self.question.take() {
            engine.ask(question);
        }
        let answer = engine.work(&self.stopped);
        (!self.stopped.fetch_or(answer.done, Relaxed)).then_some(Ok(answer))
    }
}

/// Stops its search when it is dropped.
pub struct Stop(Arc<AtomicBool>);

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
