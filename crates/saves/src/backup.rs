//! One file with everything that is kept, but for the seats in live matches and tournaments:
//! people pass backups around, and whoever has a seat's token can move for it.

use std::collections::BTreeSet;

use mancala_text::{Words, say};
use serde::{Deserialize, Serialize};

use crate::{File, History, Key, News, SavedMatches, SettingsFile, Solved, Storage, Store};

const VERSION: u32 = 1;

/// The file, which is JSON.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    mancala_backup: u32,
    /// Keys and their texts. A key stands twice if storage and this window differ on it.
    pub(crate) files: BTreeSet<(String, String)>,
}

/// Why a backup does not open.
pub enum BadBackup {
    /// It has this version, which is later than the game's.
    Newer(u32),
    /// It goes wrong on this line.
    Damaged(usize),
}

impl BadBackup {
    /// As a player reads it.
    pub fn describe(&self, words: Words) -> String {
        match *self {
            Self::Newer(version) => say!(words, "backup-is-newer", version),
            Self::Damaged(line) => say!(words, "backup-is-damaged", line),
        }
    }
}

/// The start of a text is enough to tell. A backup is read whatever its size, as the game wrote it.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"mancala_backup\"")
}

impl Backup {
    /// What this window knows, which includes whatever storage failed to take.
    pub fn of(saved: &SavedMatches, history: &History, solved: &Solved) -> Self {
        let known = saved.all().cloned().map(File::Match).chain(solved.files());
        let played =
            history.played.iter().map(|it| (Key::Played(it.id).to_string(), it.text.clone()));
        let files = known.map(|file| (file.key().to_string(), file.text())).chain(played).collect();
        Self { mancala_backup: VERSION, files }
    }

    /// Opens the text of a backup of any version up to the game's own.
    pub fn parse(text: &str) -> Result<Self, BadBackup> {
        #[derive(Deserialize)]
        struct Versioned {
            mancala_backup: u32,
        }
        // A newer backup's other fields may mean anything.
        match serde_json::from_str(text) {
            Ok(Versioned { mancala_backup }) if mancala_backup > VERSION => {
                Err(BadBackup::Newer(mancala_backup))
            }
            _ => serde_json::from_str(text).map_err(|cause| BadBackup::Damaged(cause.line())),
        }
    }
}

impl<S: Storage> Store<S> {
    /// Adds the settings, and what other windows have saved.
    pub async fn back_up(self, mut backup: Backup, mut settings: SettingsFile) {
        let stored = self.storage.read(&Key::ALL).await;
        let fault = stored.as_ref().err().cloned();
        for (key, text) in stored.unwrap_or_default() {
            match (Key::parse(&key), text) {
                (
                    Some(Key::Analyses | Key::Match(_) | Key::Played(_) | Key::Solved(_)),
                    Ok(text),
                ) => {
                    backup.files.insert((key, text));
                }
                (Some(Key::Settings), Ok(text)) if let Ok(it) = SettingsFile::from_save(&text) => {
                    settings = settings.merge(&it);
                }
                _ => {}
            }
        }
        let settings = settings.without_secrets();
        backup.files.extend(settings.map(|it| (Key::Settings.to_string(), it.to_save())));
        let text = serde_json::to_string_pretty(&backup).expect("these are strings");
        self.tell(News::BackupMade { text, fault });
    }
}
