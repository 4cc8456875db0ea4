//! What the game hears from storage, and what the player is told of it.

use mancala_text::{Words, say};

use crate::{Added, Key, MatchMerged, Problem, Reading, StorageError};

/// Something that has come of using storage.
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum News {
    /// Files to merge into what this window knows.
    Read(Reading),
    /// Another window had saved this match first.
    MatchMerged(Box<MatchMerged>),
    /// Saving has stopped working, or has caught up again.
    Saving(Result<(), StorageError>),
    /// A stored file was not taken in.
    NotOpened { key: String, problem: Problem, is_set_aside: bool },
    /// The text of a backup. With a `fault` it has only what this window knows.
    BackupMade { text: String, fault: Option<StorageError> },
    /// A backup has been restored, as far as storage allowed.
    Restored(Added, Result<(), StorageError>),
}

impl News {
    /// What the player should be told, if anything.
    pub fn notice(&self, words: Words) -> Option<String> {
        Some(match self {
            Self::Read(_) | Self::MatchMerged(_) => return None,
            Self::Saving(Ok(())) => say!(words, "saving-again"),
            Self::Saving(Err(fault)) => say!(words, "not-saving", cause = fault.describe(words)),
            Self::NotOpened { key, problem, is_set_aside } => {
                let fate = match is_set_aside {
                    true => say!(words, "file-set-aside", file = kind_of(key)),
                    false => say!(words, "file-left-in-place", file = kind_of(key)),
                };
                let why = match problem {
                    Problem::Content(why) => words.unusable(why),
                    Problem::Access(cause) => say!(words, "file-could-not-be-read", cause),
                };
                words.sentences([fate, why])
            }
            Self::BackupMade { fault, .. } => {
                say!(words, "backup-may-be-partial", cause = fault.as_ref()?.describe(words))
            }
            &Self::Restored(Added { matches, played, solved, unusable }, ref outcome) => {
                let verdict = match outcome {
                    Ok(()) => say!(words, "restored", unusable),
                    Err(fault) => say!(words, "restored-in-part", cause = fault.describe(words)),
                };
                words.sentences([verdict, say!(words, "restore-added", matches, played, solved)])
            }
        })
    }
}

fn kind_of(key: &str) -> &'static str {
    match Key::parse(key) {
        Some(Key::Settings) => "settings",
        Some(Key::Solved(_)) => "solved",
        Some(Key::Analyses | Key::Tournaments | Key::Match(_) | Key::Live(_) | Key::Played(_))
        | None => "match",
    }
}
