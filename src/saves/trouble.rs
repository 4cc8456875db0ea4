//! Tells the player when storage fails, and what became of an unusable file.

use bevy::prelude::*;
use mancala_text::{Catalogue, Words, say};

use super::{
    Key, Unusable,
    writer::{Saving, SetAside},
};
use crate::{
    language::Language,
    platform::{self, StorageError},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavingFault>().add_observer(tell_of_saving).add_observer(tell_of_file);
}

/// Why nothing is being saved, for as long as that lasts.
#[derive(Resource, Default)]
pub struct SavingFault(Option<StorageError>);

impl SavingFault {
    pub fn reminder(&self, words: Words) -> Option<String> {
        Some(say!(words, "not-saving-reminder", cause = storage_fault(words, self.0.as_ref()?)))
    }
}

/// For the terminal, when the game closes with work unsaved.
pub(super) fn last_word(fault: &StorageError) -> String {
    format!("not everything was saved: {}", storage_fault(Catalogue::english().words(), fault))
}

pub(super) fn storage_fault(words: Words, fault: &StorageError) -> String {
    match fault {
        StorageError::Full => say!(words, "storage-is-full"),
        StorageError::Blocked => say!(words, "storage-is-blocked"),
        StorageError::NoFolder => say!(words, "storage-has-no-folder"),
        StorageError::Disk { folder, cause } => {
            say!(words, "storage-failed", folder = folder, cause = cause)
        }
    }
}

fn tell_of_saving(
    saving: On<Saving>,
    mut fault: ResMut<SavingFault>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let words = language.words();
    match (std::mem::replace(&mut fault.0, saving.0.clone().err()), &saving.0) {
        (None, Err(cause)) => {
            notices.tell(say!(words, "not-saving", cause = storage_fault(words, cause)))
        }
        (Some(_), Ok(())) => notices.tell(say!(words, "saving-again")),
        (None, Ok(())) | (Some(_), Err(_)) => {}
    }
}

fn tell_of_file(unusable: On<SetAside>, language: Res<Language>, mut notices: ResMut<Notices>) {
    let (words, SetAside { key, why, outcome }) = (language.words(), &*unusable);
    let file = match Key::parse(key) {
        Some(Key::Settings) => "settings",
        Some(Key::Solved(_)) => "solved",
        Some(Key::Match(_) | Key::Played(_)) | None => "match",
    };
    let fate = match outcome {
        Ok(()) => say!(words, "file-set-aside", file = file),
        Err(_) => say!(words, "file-left-in-place", file = file),
    };
    let reason = match why {
        Unusable::Newer(version) => say!(words, "file-is-newer", version = *version),
        Unusable::Damaged(cause) => say!(words, "file-is-damaged", cause = cause),
    };
    notices.tell(words.sentences([fate, reason]));
    if !platform::IN_BROWSER {
        eprintln!("mancala: {key}.ron was not opened: {why}");
    }
}
