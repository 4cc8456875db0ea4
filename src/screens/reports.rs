//! Tells the player what came of a request to the platform.

use bevy::prelude::*;
use mancala_text::say;

use crate::{
    language::Language,
    platform::{FileFault, Report},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell);
}

fn tell(report: On<Report>, language: Res<Language>, mut notices: ResMut<Notices>) {
    let words = language.words();
    // Only Linux can lack a file dialog.
    let advice = cfg!(target_os = "linux").then(|| say!(words, "no-dialog-advice"));
    notices.tell(match &*report {
        Report::Copied { confirmation } => confirmation.clone(),
        Report::NotCopied { cause } => say!(words, "not-copied", cause),
        Report::ClipboardEmpty => say!(words, "clipboard-is-empty"),
        Report::NotOpened { name, fault } => match fault {
            FileFault::TooLarge { most_mib } => {
                say!(words, "file-is-too-large", name, most_mib = *most_mib)
            }
            FileFault::Unreadable { cause: None } => say!(words, "file-is-unreadable", name),
            FileFault::Unreadable { cause: Some(cause) } => {
                say!(words, "file-not-opened", name, cause = cause.to_string())
            }
        },
        Report::Saved { name } => say!(words, "file-saved", name),
        Report::NotSaved { name, cause } => {
            say!(words, "file-not-saved", name, cause)
        }
        Report::NoFileToOpen => {
            words.sentences([say!(words, "no-file-to-open")].into_iter().chain(advice))
        }
        Report::NoFileToSave => {
            words.sentences([say!(words, "no-file-to-save")].into_iter().chain(advice))
        }
        Report::NoLanguage { name } => say!(words, "language-not-downloaded", language = name),
        Report::NoFullScreen => say!(words, "no-full-screen"),
        Report::EngineFailed => say!(words, "engine-failed"),
    });
}
