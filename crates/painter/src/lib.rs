//! The board painter alone, as a small wasm module for a Web Worker.

use mancala_art::BoardJob;
use wasm_bindgen::prelude::*;

/// Takes a [`BoardJob`] in RON, and returns its RGBA pixels.
#[wasm_bindgen]
pub fn paint(job: &str) -> Vec<u8> {
    ron::from_str::<BoardJob>(job).expect("the game sends only jobs").paint().rgba
}
