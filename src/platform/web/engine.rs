//! The engine in a Web Worker. A task here runs on the page's own thread, so it only awaits.

use bevy::prelude::*;
use mancala_engine::{Answer, Question};
use wasm_bindgen_futures::JsFuture;

use super::host;
use crate::platform::thinker::EngineFailed;

#[derive(Resource, Default)]
pub struct Engine {
    questions_asked: u32,
}

impl Engine {
    pub fn ask(&mut self, question: &Question) -> (Search, Stop) {
        self.questions_asked += 1;
        let id = self.questions_asked;
        host::think(id, &ron::to_string(question).expect("a question always serializes"));
        (Search(id), Stop(id))
    }
}

pub struct Search(u32);

impl Search {
    /// The worker's next answer, until the search is done or stopped.
    pub async fn next(&mut self) -> Option<Result<Answer, EngineFailed>> {
        Some(match JsFuture::from(host::next_answer(self.0)).await {
            Ok(text) => ron::from_str(&text.as_string()?).or(Err(EngineFailed)),
            Err(_) => Err(EngineFailed),
        })
    }
}

/// Stops its search when it is dropped.
pub struct Stop(u32);

impl Drop for Stop {
    fn drop(&mut self) {
        host::stop_thinking(self.0);
    }
}
