//! Texts under keys, which other windows or tabs may be using at the same time.

use std::time::Duration;

use mancala_text::{Words, say};

/// What a platform provides.
#[expect(async_fn_in_trait, reason = "the browser's futures cannot be `Send`")]
pub trait Storage: Clone {
    /// Every entry whose key begins with one of the prefixes.
    async fn read(&self, prefixes: &[&str]) -> Result<Entries, StorageError>;

    /// Writes `text`, or with `None` removes the key, if the key still holds `expected`.
    async fn swap(
        &self,
        key: &str,
        expected: Option<&str>,
        text: Option<&str>,
    ) -> Result<Swap, StorageError>;

    /// Keeps a key's text under another name, where nothing overwrites it.
    async fn set_aside(&self, key: &str) -> Result<(), StorageError>;

    /// Removes what a killed game left of its writes to keys with these prefixes.
    fn remove_leftovers(&self, _prefixes: &[&str]) {}

    /// Even a wait of no time lets a page draw a frame.
    async fn wait(time: Duration);
}

/// Keys, each with its text or why that could not be read.
pub type Entries = Vec<(String, Result<String, Unread>)>;

/// Why a key that is there gave no text. Only a folder has such keys.
#[derive(Clone, Debug)]
pub enum Unread {
    /// It is not UTF-8.
    NotText,
    /// In the system's words. The file itself may be sound.
    Failed(String),
}

/// The outcome of [`Storage::swap`].
#[derive(Debug, PartialEq)]
pub enum Swap {
    /// The key held what was expected.
    Done,
    /// Nothing was changed, because the key held this instead.
    Found(Option<String>),
}

/// Why storage does not work.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageError {
    /// The browser has no more room for the site.
    Full,
    /// The browser lets the site store nothing.
    Blocked,
    /// The system names no folder for the user's data.
    NoFolder,
    /// The folder cannot be read or written.
    Disk {
        /// Its path.
        folder: String,
        /// In the system's words.
        cause: String,
    },
}

impl StorageError {
    /// As a player reads it.
    pub fn describe(&self, words: Words) -> String {
        match self {
            Self::Full => say!(words, "storage-is-full"),
            Self::Blocked => say!(words, "storage-is-blocked"),
            Self::NoFolder => say!(words, "storage-has-no-folder"),
            Self::Disk { folder, cause } => {
                say!(words, "storage-failed", folder = folder, cause = cause)
            }
        }
    }
}
