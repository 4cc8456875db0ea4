//! Tells the player when storage fails, and what became of an unusable file.

use bevy::{platform::collections::HashSet, prelude::*};
use mancala_text::{Catalogue, Words, say};

use super::{
    Job, Key, Unusable, Writer,
    writer::{Saving, SetAsideOutcome},
};
use crate::{
    language::Language,
    platform::{self, StorageError, Unread},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavingFault>()
        .add_observer(tell_of_saving)
        .add_observer(deal_with_file)
        .add_observer(tell_of_setting_aside);
}

/// The key of a stored file that was not taken in.
#[derive(Event)]
pub(super) struct UnusableFile(pub String, pub Problem);

pub(super) enum Problem {
    Content(Unusable),
    /// It could not be read this time, so it stays where it is.
    Access(String),
}

impl Problem {
    /// Passes an entry's text to `take_in`, if it has one.
    pub fn check<T>(
        text: Result<String, Unread>,
        take_in: impl FnOnce(String) -> Result<T, Unusable>,
    ) -> Result<T, Self> {
        match text {
            Ok(text) => take_in(text).map_err(Self::Content),
            Err(Unread::NotText) => Err(Self::Content(Unusable::damaged("it is not UTF-8 text"))),
            Err(Unread::Failed(cause)) => Err(Self::Access(cause)),
        }
    }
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
pub(super) fn unsaved_at_exit(fault: &StorageError) -> String {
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

/// Each file is dealt with once, however often storage is read again.
fn deal_with_file(
    unusable: On<UnusableFile>,
    writer: Res<Writer>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
    mut dealt_with: Local<HashSet<String>>,
) {
    let (words, UnusableFile(key, problem)) = (language.words(), &*unusable);
    match problem {
        _ if !dealt_with.insert(key.clone()) => {}
        Problem::Content(why) => writer.send(Job::SetAside(key.clone(), why.clone())),
        Problem::Access(cause) => {
            let fate = say!(words, "file-left-in-place", file = kind_of(key));
            notices.tell(words.sentences([fate, say!(words, "file-could-not-be-read", cause)]));
        }
    }
}

fn kind_of(key: &str) -> &'static str {
    match Key::parse(key) {
        Some(Key::Settings) => "settings",
        Some(Key::Solved(_)) => "solved",
        Some(Key::Match(_) | Key::Live(_) | Key::Played(_)) | None => "match",
    }
}

fn tell_of_setting_aside(
    done: On<SetAsideOutcome>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let (words, SetAsideOutcome { key, why, outcome }) = (language.words(), &*done);
    let file = kind_of(key);
    let fate = match outcome {
        Ok(()) => say!(words, "file-set-aside", file = file),
        Err(_) => say!(words, "file-left-in-place", file = file),
    };
    notices.tell(words.sentences([fate, words.unusable(why)]));
    if !platform::IN_BROWSER {
        eprintln!(
            "mancala: {key}.ron was not opened. {}",
            Catalogue::english().words().unusable(why)
        );
    }
}
