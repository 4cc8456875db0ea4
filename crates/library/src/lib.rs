//! The games of the files that a player has opened: kept, searched, and explored by position.
//!
//! ```text
//! text ─▶ Keeper ─▶ Storage
//!           └─▶ File ─▶ Library ─▶ find, explore
//! ```
//!
//! A file is cut into parts of a few hundred games, each with an [`Index`] of its own that never
//! changes. So no step holds up a frame, and removing a file rebuilds nothing.

mod file;
mod game;
mod index;
mod keeper;
mod library;
mod search;
mod storing;
mod tally;

pub use file::{File, Head};
pub use game::Game;
pub use index::{Index, Spot};
pub use keeper::{Imported, Job, Keeper, News};
pub use library::{Library, Place};
pub use search::{Filter, Found};
pub use tally::{Continuations, GameResult, Tally};
