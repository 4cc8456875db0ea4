//! What the game asks of the clipboard, of files and of other programs, and the answers that come later.

use std::io;

use async_channel::Sender;
use bevy::prelude::*;
use mancala_rules::{Match, Pit};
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

/// Asks the program of this name for its move in the match with this id. If no such program is
/// running for the side to move, as none ever is in a browser, `answer` is only dropped.
#[derive(Event, Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub struct AskProgram {
    pub name: String,
    pub id: u64,
    pub game: Match,
    pub answer: Sender<ProgramAnswer>,
}

/// The move and the lead that the program expects, or else a notice of how it failed.
pub type ProgramAnswer = Result<(Pit, Option<f32>), String>;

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
