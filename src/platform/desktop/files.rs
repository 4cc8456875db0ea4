//! The clipboard, file dialogs, and files dropped on the window.

use std::{fs::File, io::Read, path::Path};

use bevy::{clipboard::Clipboard, prelude::*, tasks::IoTaskPool};
use mancala_rules::RecordFile;
use mancala_saves::{is_backup, write_atomically};
use mancala_text::say;
use rfd::AsyncFileDialog;

use crate::{
    language::Language,
    platform::{EventSender, FileFault, Opened, Report, Request},
};

/// No larger file is read, unless it is a backup.
const LARGEST_FILE: usize = RecordFile::MAX_BYTES;
/// Enough of a file to tell a backup by.
const HEAD_BYTES: u64 = 256;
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

/// Reads no more of a file than would be accepted.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String, FileFault> {
    let mut bytes = Vec::new();
    let unreadable = |cause| FileFault::Unreadable { cause: Some(cause) };
    let file = File::open(path).map_err(unreadable)?;
    if file
        .take((most_bytes as u64).saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(unreadable)?
        > most_bytes
    {
        return Err(FileFault::TooLarge { most_mib: most_bytes >> 20 });
    }
    // Unlike the standard library's lossy call, this one also reads Windows' UTF-16.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn begins_as_backup(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    read.is_ok() && is_backup(&encoding_rs::UTF_8.decode(&head).0)
}

fn open(path: &Path, sender: &EventSender) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    match read_text(path, if begins_as_backup(path) { usize::MAX } else { LARGEST_FILE }) {
        Ok(text) => sender.send(Opened { text, file_name: Some(name) }),
        Err(fault) => sender.send(Report::NotOpened { name, fault }),
    }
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
