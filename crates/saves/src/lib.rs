//! What the game keeps: matches, tickets, tournaments, the history, analyses, what is solved, settings.
//!
//! ```text
//! game ─▶ Writer ─▶ Store ─▶ File::merge ─▶ Storage     a folder, or the browser's database
//!   ▲                 │
//!   └───── News ◀─────┘
//! ```
//!
//! Each kind of [`File`] says once how two copies merge. Saving, a second window and restoring a
//! backup all write through [`Store`], which merges with whatever the key holds by then. Times are
//! milliseconds since 1970, and are passed in.

mod analyses;
mod backup;
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod history;
mod key;
mod matches;
mod news;
mod preferences;
mod progress;
mod reading;
mod restore;
mod settings;
mod solved;
mod storage;
mod store;
mod tickets;
mod tournaments;
mod writer;

pub use analyses::{Analyses, Analysis};
pub use backup::{Backup, BadBackup, is_backup};
pub use file::File;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, write_atomically};
pub use history::{History, Played};
pub use key::Key;
pub use matches::{MatchMerged, SavedMatches};
pub use news::News;
pub use preferences::Preferences;
pub use progress::{GameTally, Tally};
pub use reading::{Problem, Reading};
pub use restore::Added;
pub use settings::SettingsFile;
pub use solved::{Attempts, Solution, Solved};
pub use storage::{Entries, Storage, StorageError, Swap, Unread};
pub use store::Store;
pub use tickets::Tickets;
pub use tournaments::{Tournament, Tournaments};
pub use writer::Writer;
