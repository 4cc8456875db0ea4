//! Makes a backup, and restores one.

use bevy::prelude::*;
use mancala_saves::{Backup, News};
use mancala_text::say;

use super::{Heard, History, SavedMatches, Saves, Solved, settings::SettingsFile};
use crate::{
    language::Language,
    platform::{self, Background, Request},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(back_up).add_observer(request_save_dialog).add_observer(restore);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct BackUp;

/// The text of a backup.
#[derive(Event)]
pub struct Restore(pub String);

fn back_up(
    _: On<BackUp>,
    saved: Res<SavedMatches>,
    history: Res<History>,
    solved: Res<Solved>,
    settings: Res<SettingsFile>,
    saves: Res<Saves>,
) {
    let known = Backup::of(&saved, &history, &solved);
    Background::spawn(saves.store.clone().back_up(known, settings.0.clone())).detach();
}

fn request_save_dialog(heard: On<Heard>, mut requests: MessageWriter<Request>) {
    if let News::BackupMade { text, .. } = &heard.0 {
        let name = format!("mancala-backup-{}.json", platform::local_time());
        requests.write(Request::SaveFile { name, text: text.clone() });
    }
}

fn restore(
    restore: On<Restore>,
    saves: Res<Saves>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    match Backup::parse(&restore.0) {
        Ok(backup) => {
            notices.tell(say!(language.words(), "restoring"));
            Background::spawn(saves.store.clone().restore(backup)).detach();
        }
        Err(fault) => notices.tell(fault.describe(language.words())),
    }
}
