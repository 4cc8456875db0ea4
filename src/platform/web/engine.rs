//! The engine in a Web Worker. A task here runs on the page's own thread, so it only awaits.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
use mancala_engine::{Answer, Question};
use wasm_bindgen_futures::JsFuture;

use super::host;

#[derive(Resource, Default)]
pub struct Engine {
    questions_asked: u32,
}

impl Engine {
    /// `tell` is given each answer, or `None` if the worker keeps dying or answers nonsense.
    pub fn ask(
        &mut self,
        question: &Question,
        mut tell: impl FnMut(Option<Answer>) + 'static,
    ) -> Search {
        self.questions_asked += 1;
        let id = self.questions_asked;
        host::think(id, &ron::to_string(question).expect("a question always serializes"));
        let listen = async move {
            loop {
                match JsFuture::from(host::next_answer(id)).await.map(|it| it.as_string()) {
                    Ok(Some(text)) => tell(ron::from_str(&text).ok()),
                    Ok(None) => return,
                    Err(_) => tell(None),
                }
            }
        };
        Search { id, _listening: AsyncComputeTaskPool::get().spawn(listen) }
    }
}

/// It stops when it is dropped.
pub struct Search {
    id: u32,
    _listening: Task<()>,
}

impl Drop for Search {
    fn drop(&mut self) {
        host::stop_thinking(self.id);
    }
}
