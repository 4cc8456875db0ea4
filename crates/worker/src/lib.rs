//! The engine alone, as a small wasm module for the browser's Web Worker.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Network, Question, solver};
use wasm_bindgen::prelude::*;

/// With this much for tables, the whole worker stays within 256 MB.
const TABLE_BYTES: usize = 208 << 20;

/// Lets every later search use the network in this file.
#[wasm_bindgen(js_name = provideNetwork)]
pub fn provide_network(name: &str, file: &[u8]) -> Result<(), String> {
    if name == solver::MANGALA_GUIDE {
        return Ok(solver::provide_mangala_guide(file)?);
    }
    Network::provide(file).map_err(|cause| cause.to_string())
}

/// Works in slices, so that the worker can hear a stop between them and keep its tables.
#[wasm_bindgen]
pub struct Engine {
    engine: mancala_engine::Engine,
    done: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self { engine: mancala_engine::Engine::new(TABLE_BYTES, 1), done: true }
    }
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no question yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a question in RON, in place of any other. Returns the names of the networks that
    /// should be provided before work begins.
    pub fn ask(&mut self, question: &str) -> Result<Vec<String>, String> {
        let question: Question = ron::from_str(question).map_err(|cause| cause.to_string())?;
        let networks = question.networks().into_iter().map(String::from).collect();
        self.engine.ask(question);
        self.done = false;
        Ok(networks)
    }

    /// Does a slice of work, and returns the answer so far in RON.
    pub fn work(&mut self) -> String {
        let answer = self.engine.work(&AtomicBool::new(false));
        self.done = answer.done;
        ron::to_string(&answer).expect("an answer always serializes")
    }

    /// Whether the latest answer was the last.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.done
    }
}
