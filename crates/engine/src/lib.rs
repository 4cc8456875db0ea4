//! Computer players for mancala games.
//!
//! Every [`Ruleset`](mancala_rules::Ruleset) has a ladder of [`Level`]s, and [`choose`] picks a
//! level's move. The same match, level and random seed give the same move on any machine.
//! An [`Engine`] does the same a slice at a time, and also says what moves are worth.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use mancala_engine::{Level, choose};
//! use mancala_rules::{Match, Ruleset};
//!
//! let game = Match::from_position(Ruleset::default(), "1-0-0-0-2-0-4-4-4-4-9-4-10-10-S")?;
//! let level = Level::find(game.rules(), "easy")?;
//!
//! let capture = choose(&game, &level, 7, &AtomicBool::new(false));
//! assert_eq!(capture, Some("A".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod analyst;
mod choice;
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser trains nothing"))]
mod deep;
mod engine;
mod from_book;
mod job;
mod ladder;
mod level;
mod outcome;
mod pass;
mod plain;
mod proving;
mod question;
pub mod solver;
mod tree;
mod unseen;

#[cfg(not(target_arch = "wasm32"))]
pub use deep::Training;
pub use deep::{Network, NetworkError, UnusableFile, tuning};
pub use engine::{Engine, choose};
pub use level::Level;
pub use pass::{Finding, Pass};
pub use question::{Answer, Effort, Moves, Question, Scope, Value, Verdict};
pub use tree::{Branch, BranchValue, Tree};
