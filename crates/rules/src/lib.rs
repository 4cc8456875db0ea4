//! The rules and notation of Kalah, Sungka and their relatives.
//!
//! A game is data: one [`Ruleset`]. A [`Match`] is a ruleset, a start and the moves since.
//! Playing a move yields the [`Event`]s that a board animates.
//!
//! ```
//! use mancala_rules::{Event, Match, Ruleset, Side};
//!
//! let mut game = Match::new(Ruleset::built_in("kalah")?, Side::South);
//! let events = game.play("C".parse()?)?;
//!
//! assert_eq!(events.last(), Some(&Event::ExtraMove));
//! assert_eq!(game.position().to_string(), "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bowl;
mod built_in;
mod capture;
mod checks;
mod condition;
mod deal;
mod editor;
mod ending;
mod event;
mod family;
mod fault;
#[cfg(feature = "clap")]
mod flags;
mod game;
mod identity;
mod legal;
mod notation;
mod options;
#[cfg(feature = "clap")]
mod parameters;
mod position;
mod quote;
mod record;
mod rules_file;
mod ruleset;
mod score;
mod side;
mod sowing;
mod style;
mod together;
mod typography;

pub use bowl::{Bowl, Pit};
pub use condition::Condition;
pub use deal::Deal;
pub use editor::BoardEditor;
pub use event::{Event, EventSink, MatchEnd, Stop, TuzdikBar};
pub use fault::{Fault, FieldFault, Holds};
#[cfg(feature = "clap")]
pub use flags::SetupFlags;
pub use game::{Match, StoredMatch};
pub use identity::GameId;
pub use legal::{IllegalMove, MoveList};
pub use options::Options;
#[cfg(feature = "clap")]
pub use parameters::{parameters_as_flags, usage_fault};
pub use position::Position;
pub use record::{FileScan, MoveTree, Outcome, Reading, Record, RecordError, RecordFile, Run};
pub use ruleset::{Capture, Ending, Rules, Ruleset};
pub use score::Score;
pub use side::Side;
pub use style::Style;
pub use together::OtherHand;

/// The most pits that a row can have.
pub const MAX_PITS: usize = 9;

/// The most seeds that a board can hold, so that any count fits in a byte.
pub const MAX_SEEDS: u32 = 250;
