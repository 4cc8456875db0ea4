//! Holds what is saved as resources, and ties them to the store of `mancala-saves`.

mod analyses;
mod backup;
mod library;
mod matches;
mod settings;
mod solved;
mod tickets;
mod tournaments;

pub use analyses::{Analyses, CloseAnalysis, KeepAnalysis};
pub use backup::{BackUp, Restore};
use bevy::prelude::*;
pub use library::{GamesImported, Librarian, Library, ShowGames, file_title};
use mancala_saves::{Entries, File, News, StorageError, Store, Writer};
use mancala_text::{Words, say};
pub use matches::{DeleteMatch, History, KeepVariation, RereadMatches, SaveMatch, SavedMatches};
pub use solved::{NoteHelp, Solve, Solved};
pub use tickets::{DeleteTicket, KeepTicket, Tickets};
pub use tournaments::{KeepTournament, Tournaments};

use crate::{
    language::Language,
    platform::{Background, EventSender, Storage},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((matches::plugin, tickets::plugin, solved::plugin, settings::plugin))
        .add_plugins((analyses::plugin, backup::plugin, library::plugin, tournaments::plugin))
        .init_resource::<SavingFault>()
        .add_observer(hear);
}

/// The way to storage. Dropping it waits for the last writes.
#[derive(Resource, Deref)]
struct Saves {
    #[deref]
    writer: Writer,
    store: Store<Storage>,
    _writing: Background,
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.writer.close();
    }
}

#[derive(Event)]
struct Heard(News);

/// A file that storage holds, for the resource of its kind to take in.
#[derive(Event)]
struct Found(File);

/// Why nothing is being saved, for as long as that lasts.
#[derive(Resource, Default)]
pub struct SavingFault(Option<StorageError>);

impl SavingFault {
    pub fn reminder(&self, words: Words) -> Option<String> {
        Some(say!(words, "not-saving-reminder", cause = self.0.as_ref()?.describe(words)))
    }
}

/// Takes in what the launch has read for the first frame, and begins to read the history.
pub fn open(world: &mut World, storage: Storage, entries: Result<Entries, StorageError>) {
    let sender = world.resource::<EventSender>().clone();
    world.insert_resource(Librarian::new(storage.clone(), sender.clone()));
    let store = Store::new(storage, move |news| sender.send(Heard(news)));
    let state = entries.as_ref().map(drop).map_err(Clone::clone);
    let first = store.first_reading(entries);
    Background::spawn(store.clone().read_history()).detach();
    let _writing = Background::spawn(store.clone().write(state));
    world.insert_resource(Saves { writer: store.writer().clone(), store, _writing });
    world.trigger(Heard(first));
    world.flush();
}

fn hear(
    mut heard: On<Heard>,
    mut commands: Commands,
    mut history: ResMut<History>,
    mut fault: ResMut<SavingFault>,
    mut notices: ResMut<Notices>,
    saves: Res<Saves>,
    language: Res<Language>,
) {
    if let Some(notice) = heard.0.notice(language.words()) {
        notices.tell(notice);
    }
    match &mut heard.0 {
        News::Read(reading) => {
            history.take_in(reading);
            reading.files.drain(..).for_each(|file| commands.trigger(Found(file)));
        }
        News::Saving(Err(cause)) => fault.0 = Some(cause.clone()),
        News::Saving(Ok(())) => {
            fault.0 = None;
            Background::spawn(saves.store.clone().read_history()).detach();
        }
        _ => {}
    }
}
