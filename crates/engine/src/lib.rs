//! Computer players for mancala games.
//!
//! Every [`Ruleset`](mancala_rules::Ruleset) has a ladder of [`Level`]s, and [`choose`] picks a
//! level's move. The same match, level and random seed give the same move on any machine.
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

mod choice;
mod horizon;
mod ladder;
mod level;
mod question;
mod search;
pub mod solver;
mod value;

pub use choice::choose;
pub use ladder::UnknownLevel;
pub use level::Level;
pub use question::{Answer, Effort, Moves, Question, Value, Verdict};
