//! Every sentence that a player reads or hears, as a [Fluent](https://projectfluent.org) message.
//!
//! The messages are in `assets/locales/`, with all of the grammar. Code only chooses a message and gives
//! it arguments.
//!
//! ```
//! use mancala_referee::Who;
//! use mancala_rules::Ruleset;
//! use mancala_text::{Catalogue, say};
//!
//! let (catalogue, sungka) = (Catalogue::english(), Ruleset::built_in("sungka")?);
//! let words = catalogue.about(&sungka);
//! assert_eq!(say!(words, "sowing-picks", who = Who::You, number = 3), "You pick hole 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod catalogue;
mod commentary;
mod dates;
mod entries;
mod errors;
mod exercises;
mod help;
mod hints;
mod imports;
mod layouts;
mod lists;
mod live;
mod locale;
mod moves;
mod names;
mod notation;
mod outcomes;
mod previews;
mod pseudo;
mod recaps;
mod recorded;
mod remarks;
mod results;
mod searches;
mod standings;
mod themes;
mod tournaments;
mod words;

pub use argument::Argument;
pub use catalogue::Catalogue;
pub use errors::in_english;
pub use help::{Diagram, HelpBlock, Topic};
pub use locale::Locale;
pub use names::{NAME_CHARS, shorten};
pub use words::Words;
