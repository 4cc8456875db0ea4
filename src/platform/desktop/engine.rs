//! The engine on a thread of the task pool. Its tables last from one question to the next.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, futures_lite::future::yield_now},
};
use mancala_engine::{Answer, Question};

/// The most that the solver's tables grow to. An ordinary match uses far less.
const MEMORY_BYTES: usize = 512 << 20;

#[derive(Resource)]
pub struct Engine {
    shared: Arc<Mutex<mancala_engine::Engine>>,
    latest: Option<Search>,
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
    /// `tell` is given the answer after each slice of work, until the search is done or stopped.
    pub fn ask(
        &mut self,
        question: &Question,
        mut tell: impl FnMut(Option<Answer>) + Send + 'static,
    ) -> Search {
        let (shared, mut question) = (self.shared.clone(), Some(question.clone()));
        let stopped = Arc::<AtomicBool>::default();
        self.latest = Some(Search(stopped.clone()));
        let search = Search(stopped.clone());
        let work = async move {
            loop {
                // Other tasks share this thread.
                yield_now().await;
                let mut engine = shared.lock().expect("the engine does not panic");
                // Checked under the lock, since a later search may have the engine by now.
                if stopped.load(Relaxed) {
                    return;
                }
                if let Some(question) = question.take() {
                    engine.ask(question);
                }
                let answer = engine.work(&stopped);
                if !stopped.fetch_or(answer.done, Relaxed) {
                    tell(Some(answer));
                }
            }
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
        search
    }
}

/// Dropping a task would not interrupt a slice of work that has begun. Dropping this does.
pub struct Search(Arc<AtomicBool>);

impl Drop for Search {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
