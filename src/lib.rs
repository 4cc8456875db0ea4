//! Mancala on an animated wooden board. docs/architecture.md is the map of this crate.

// From the top layer down. Each uses only those after it, and a test holds it to that.
#[cfg(not(target_arch = "wasm32"))]
#[allow(missing_docs, reason = "only this package's tests and benchmarks use it")]
pub mod harness;

mod launch;

mod screens;

mod modes;

mod parts;

mod input;

mod saves;

mod table;

mod ui;

mod platform;

mod language;

mod settings;

mod frame;

pub use launch::run;
