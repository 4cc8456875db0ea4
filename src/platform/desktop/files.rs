//! The clipboard, file dialogs, and files dropped on the window.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use bevy::{clipboard::Clipboard, prelude::*, tasks::IoTaskPool};
use mancala_rules::RecordFile;
use mancala_saves::{is_backup, write_atomically};
use mancala_text::say;
use rfd::AsyncFileDialog;

use crate::{
    language::Language,
    platform::{EventSender, FileFault, Opened, Report, Request},
};

/// Enough of a file to tell a backup by.
const HEAD_BYTES: usize = 256;
const EXTENSIONS: [&str; 7] = ["ogn", "pgn", "ron", "txt", "csv", "tsv", "json"];

pub fn plugin(app: &mut App) {
    app.add_systems(Last, serve);
}

pub(super) fn drops(app: &mut App) {
    app.add_systems(
        PreUpdate,
        |mut drops: MessageReader<FileDragAndDrop>, sender: Res<EventSender>| {
            for drop in drops.read() {
                if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
                    let (path, sender) = (path_buf.clone(), sender.clone());
                    in_background(async move { open(&path, &sender) });
                }
            }
        },
    );
}

/// Reads no more of a file than would be accepted. `None` if it has over `most_bytes`, and is no backup.
pub fn read_text(path: &Path, most_bytes: usize) -> io::Result<Option<String>> {
    // Unlike the standard library's lossy call, this one also reads Windows' UTF-16.
    let decode = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    if file.by_ref().take(most_bytes as u64 + 1).read_to_end(&mut bytes)? > most_bytes {
        if !is_backup(&decode(&bytes[..HEAD_BYTES])) {
            return Ok(None);
        }
        file.read_to_end(&mut bytes)?;
    }
    Ok(Some(decode(&bytes)))
}

fn open(path: &Path, sender: &EventSender) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let fault = match read_text(path, RecordFile::MAX_BYTES) {
        Ok(Some(text)) => return sender.send(Opened { text, file_name: Some(name) }),
        Ok(None) => FileFault::TooLarge { most_mib: RecordFile::MAX_BYTES >> 20 },
        Err(cause) => FileFault::Unreadable { cause: Some(cause) },
    };
    sender.send(Report::NotOpened { name, fault });
}

fn in_background(job: impl Future<Output = ()> + Send + 'static) {
    IoTaskPool::get().spawn(job).detach();
}

fn serve(
    mut requests: MessageReader<Request>,
    mut clipboard: ResMut<Clipboard>,
    language: Res<Language>,
    sender: Res<EventSender>,
) {
    for request in requests.read().cloned() {
        let sender = sender.clone();
        match request {
            Request::Copy { text, confirmation } | Request::Share { link: text, confirmation } => {
                sender.send(match clipboard.set_text(text) {
                    Ok(()) => Report::Copied { confirmation },
                    Err(cause) => Report::NotCopied { cause: cause.to_string() },
                })
            }
            Request::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => sender.send(Opened { text, file_name: None }),
                _ => sender.send(Report::ClipboardEmpty),
            },
            Request::OpenFile => {
                let kinds = say!(language.words(), "file-kinds");
                let chosen = AsyncFileDialog::new().add_filter(kinds, &EXTENSIONS).pick_file();
                in_background(async move {
                    match chosen.await {
                        Some(file) => open(file.path(), &sender),
                        None => sender.send(Report::NoFileToOpen),
                    }
                });
            }
            Request::SaveFile { name, text } => {
                let chosen = AsyncFileDialog::new().set_file_name(name).save_file();
                in_background(async move {
                    let Some(file) = chosen.await else { return sender.send(Report::NoFileToSave) };
                    let name = file.file_name();
                    sender.send(match write_atomically(file.path(), &text) {
                        Ok(()) => Report::Saved { name },
                        Err(cause) => Report::NotSaved { name, cause: cause.to_string() },
                    });
                });
            }
        }
    }
}
