//! One file with everything that is kept, but for the seats in live matches: people pass backups
//! around, and whoever has a seat's token can move for it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use mancala_text::say;
use serde::{Deserialize, Serialize};

use super::{
    File, History, Key, SavedMatches, Solved, settings::SettingsFile, trouble::storage_fault,
};
use crate::{
    language::Language,
    platform::{self, Background, EventSender, Request, Storage, StorageError},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(back_up).add_observer(request_save_dialog);
}

pub(super) const VERSION: u32 = 1;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct BackUp;

#[derive(Event)]
struct BackupMade {
    text: String,
    /// Why it has only what this window knows.
    fault: Option<StorageError>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    pub mancala_backup: u32,
    /// Keys and their texts. A key stands twice if storage and this window differ on it.
    pub files: BTreeSet<(String, String)>,
}

/// Storage has what other windows saved. This window has what storage failed to take.
fn back_up(
    _: On<BackUp>,
    saved: Res<SavedMatches>,
    history: Res<History>,
    solved: Res<Solved>,
    settings: Res<SettingsFile>,
    storage: Res<Storage>,
    sender: Res<EventSender>,
) {
    let known = saved.all().cloned().map(File::Match).chain(solved.files());
    let played = history.played.iter().map(|it| (Key::Played(it.id).to_string(), it.text.clone()));
    let mut files: BTreeSet<_> =
        known.map(|file| (file.key().to_string(), file.text())).chain(played).collect();
    let (mut settings, storage, sender) = (settings.clone(), storage.clone(), sender.clone());
    let work = async move {
        let stored = storage.read(&Key::ALL).await;
        let fault = stored.as_ref().err().cloned();
        for (key, text) in stored.unwrap_or_default() {
            match (Key::parse(&key), text) {
                (Some(Key::Match(_) | Key::Played(_) | Key::Solved(_)), Ok(text)) => {
                    files.insert((key, text));
                }
                (Some(Key::Settings), Ok(text)) if let Ok(it) = SettingsFile::from_save(&text) => {
                    settings = settings.merge(&it);
                }
                _ => {}
            }
        }
        files
            .extend(settings.without_secrets().map(|it| (Key::Settings.to_string(), it.to_save())));
        let backup = Backup { mancala_backup: VERSION, files };
        let text = serde_json::to_string_pretty(&backup).expect("these are strings");
        sender.send(BackupMade { text, fault });
    };
    Background::spawn(work).detach();
}

fn request_save_dialog(
    mut made: On<BackupMade>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(fault) = &made.fault {
        let words = language.words();
        notices.tell(say!(words, "backup-may-be-partial", cause = storage_fault(words, fault)));
    }
    let name = format!("mancala-backup-{}.json", platform::local_time());
    requests.write(Request::SaveFile { name, text: std::mem::take(&mut made.text) });
}
