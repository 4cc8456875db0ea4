//! What the game asks of the clipboard and of files, and the answers that come later.

use std::io;

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// `confirmation` comes back in [`Report::Copied`].
    Copy {
        text: String,
        confirmation: String,
    },
    /// Offers a link to the device's share sheet. With none, it is copied.
    Share {
        link: String,
        confirmation: String,
    },
    Paste,
    OpenFile,
    SaveFile {
        name: String,
        text: String,
    },
}

/// Text that was pasted, or a file that was dropped or chosen.
#[derive(Event, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    pub text: String,
    pub file_name: Option<String>,
}

/// Something that the player should be told. A `cause` is in the system's own words.
#[derive(Event, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Copied {
        confirmation: String,
    },
    NotCopied {
        cause: String,
    },
    ClipboardEmpty,
    NotOpened {
        name: String,
        fault: FileFault,
    },
    Saved {
        name: String,
    },
    NotSaved {
        name: String,
        cause: String,
    },
    /// A dialog was cancelled, or could not be shown: the desktop cannot tell which.
    NoFileToOpen,
    NoFileToSave,
    NoFullScreen,
    /// A language of this name could not be fetched.
    NoLanguage {
        name: String,
    },
    EngineFailed,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileFault {
    TooLarge {
        most_mib: usize,
    },
    Unreadable {
        /// A browser gives none.
        #[serde(skip)]
        cause: Option<io::Error>,
    },
}

/// The address of the page that links lead to, if one is known.
#[derive(Resource)]
pub struct Site(pub Option<String>);
