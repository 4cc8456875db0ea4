//! The engine alone, as a small wasm module for the browser's Web Worker.

use std::sync::atomic::AtomicBool;

use mancala_engine::Level;
use mancala_rules::Match;
use wasm_bindgen::prelude::*;

/// The letter of the move to play. The question is a match, a level and a random seed, in RON.
#[wasm_bindgen]
pub fn choose(question: &str) -> Result<String, String> {
    let (game, level, random_seed): (Match, Level, u64) =
        ron::from_str(question).map_err(|error| error.to_string())?;
    // The page stops a search by ending the worker.
    let never = AtomicBool::new(false);
    let pit = mancala_engine::choose(&game, &level, random_seed, &never);
    Ok(pit.ok_or("the match is over")?.to_string())
}
