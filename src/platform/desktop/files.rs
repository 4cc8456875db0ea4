//! The clipboard, file dialogs, and files dropped on the window.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use bevy::{clipboard::Clipboard, prelude::*, tasks::IoTaskPool};
use mancala_rules::Record;
use rfd::AsyncFileDialog;

use super::storage::write_atomically;
use crate::platform::{Arrival, Post, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, serve);
}

pub(super) fn drops(app: &mut App) {
    app.add_systems(PreUpdate, |mut drops: MessageReader<FileDragAndDrop>, post: Res<Post>| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
                let path = path_buf.clone();
                in_background(&post, async move { Some(open(&path)) });
            }
        }
    });
}

/// Reads no more of a file than the game would accept.
pub(super) fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Record::MAX_BYTES {
        return Err(io::Error::other("it is over 1 MiB"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"))
}

fn open(path: &Path) -> Arrival {
    let name = path.file_name().unwrap_or_default().display();
    read_text(path).map_or_else(
        |cause| Arrival::Notice(format!("{name} was not opened: {cause}")),
        Arrival::Opened,
    )
}

fn in_background(post: &Post, job: impl Future<Output = Option<Arrival>> + Send + 'static) {
    let post = post.clone();
    let deliver = async move { job.await.map(|arrival| post.send(arrival)) };
    IoTaskPool::get().spawn(deliver).detach();
}

fn serve(mut requests: MessageReader<Request>, mut clipboard: ResMut<Clipboard>, post: Res<Post>) {
    for request in requests.read().cloned() {
        match request {
            Request::Copy { what, text } => {
                post.send(Arrival::Notice(match clipboard.set_text(text) {
                    Ok(()) => format!("{what} copied."),
                    Err(cause) => format!("Nothing was copied: {cause}"),
                }))
            }
            Request::Paste => post.send(match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Arrival::Opened(text),
                _ => Arrival::Notice("The clipboard holds no text.".into()),
            }),
            Request::OpenFile => {
                let dialog =
                    AsyncFileDialog::new().add_filter("Records and rules", &["ogn", "ron", "txt"]);
                let chosen = dialog.pick_file();
                in_background(&post, async move { Some(open(chosen.await?.path())) });
            }
            Request::SaveFile { name, text } => {
                let chosen = AsyncFileDialog::new().set_file_name(name).save_file();
                in_background(&post, async move {
                    // A desktop with no file dialog looks the same from here as a cancelled one.
                    let Some(file) = chosen.await else {
                        return Some(Arrival::Notice(
                            "No file was chosen, so nothing was saved.".into(),
                        ));
                    };
                    Some(Arrival::Notice(match write_atomically(file.path(), &text) {
                        Ok(()) => format!("Saved as {}.", file.file_name()),
                        Err(cause) => format!("{} was not saved: {cause}", file.file_name()),
                    }))
                });
            }
            Request::Storage(_) => {}
        }
    }
}
