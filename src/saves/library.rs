//! The library as a resource, and the task that reads and stores its files.

use async_channel::Sender;
use bevy::prelude::*;
use mancala_library::{Head, Job, Keeper, News, Spot};
use mancala_rules::Fault;
use mancala_saves::StorageError;
use mancala_text::{Words, say, shorten};

use super::Heard;
use crate::{
    language::Language,
    platform::{self, Background, EventSender, Storage},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_observer(hear).add_observer(make_room);
}

const FILE_NAME_CHARS: usize = 40;

/// It is empty until [`Librarian::load`] is called, so whoever never asks pays nothing for it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Library(mancala_library::Library);

/// The way to the task. Dropping it closes the channel, and then waits for the last writes.
#[derive(Resource)]
pub struct Librarian {
    jobs: Sender<Job>,
    _working: Background,
    has_stored_files: bool,
    is_loaded: bool,
    /// The imports that have not ended.
    imports: usize,
    progress: f32,
}

/// An import has ended. Games go by their numbers in their file.
#[derive(Event)]
pub struct GamesImported {
    /// The id of the file, if any game was sound.
    pub file: Option<u64>,
    pub faults: Vec<(usize, Fault)>,
    pub warnings: Vec<(usize, Fault)>,
}

/// Opens the list of games.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum ShowGames {
    /// With the filters that it had.
    AsLeft,
    All,
    Through(Spot),
}

#[derive(Event)]
struct FromKeeper(Option<News>);

impl Librarian {
    pub(super) fn new(storage: Storage, sender: EventSender) -> Self {
        let (jobs, inbox) = async_channel::unbounded();
        let tell = move |news| sender.send(FromKeeper(Some(news)));
        let _working =
            Background::spawn(Keeper::new(storage, inbox, platform::unix_millis, tell).work());
        Self {
            jobs,
            _working,
            has_stored_files: false,
            is_loaded: false,
            imports: 0,
            progress: 0.0,
        }
    }

    fn ask(&self, job: Job) {
        // It fails only once the game has closed.
        _ = self.jobs.try_send(job);
    }

    /// Reads the stored files, those that another window has added included.
    pub fn load(&self) {
        self.ask(Job::Load);
    }

    pub fn import(&mut self, file_name: Option<String>, text: String) {
        (self.imports, self.progress) = (self.imports + 1, 0.0);
        self.ask(Job::Import { name: file_name.unwrap_or_default(), text });
    }

    pub fn remove(&self, id: u64, library: &mut Library) {
        if let Some(file) = library.file(id) {
            self.ask(Job::Remove(file.head.clone()));
            library.remove(id);
        }
    }

    /// How far the reading has come, from 0 to 1, until the library is whole.
    pub fn progress(&self) -> Option<f32> {
        (!self.is_loaded || self.imports > 0).then_some(self.progress)
    }

    pub fn has_files(&self, library: &Library) -> bool {
        self.has_stored_files && !self.is_loaded || !library.files().is_empty()
    }
}

pub fn file_title(words: Words, head: &Head) -> String {
    match head.name.replace(char::is_control, " ") {
        name if name.is_empty() => say!(words, "library-pasted"),
        name => shorten(&name, FILE_NAME_CHARS),
    }
}

fn hear(
    mut news: On<FromKeeper>,
    mut commands: Commands,
    mut librarian: ResMut<Librarian>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    language: Res<Language>,
) {
    let words = language.words();
    match news.0.take().expect("nothing else observes it") {
        News::HasFiles => librarian.has_stored_files = true,
        News::Progress(share) => librarian.progress = share,
        News::Loaded(files) => {
            (librarian.is_loaded, librarian.progress) = (true, 0.0);
            if !files.is_empty() {
                library.add(files);
            }
        }
        News::Imported(Ok(imported)) => {
            librarian.imports -= 1;
            let id = imported.file.as_ref().map(|file| file.head.id);
            let (before, count) =
                (library.count(), imported.file.as_ref().map_or(0, |it| it.count()));
            library.add(Vec::from_iter(imported.file));
            let known = imported.repeats + before + count - library.count();
            if known > 0 && imported.repeats + count > 1 {
                let count = words.large_number(known as u64);
                notices.tell(say!(words, "library-had-some", count));
            }
            if let Some(fault) = imported.not_kept {
                notices.tell(say!(words, "library-not-kept", cause = fault.describe(words)));
            }
            let (faults, warnings) = (imported.faults, imported.warnings);
            commands.trigger(GamesImported { file: id, faults, warnings });
        }
        News::Imported(Err(fault)) => {
            librarian.imports -= 1;
            notices.tell(say!(words, "record-not-opened", cause = words.error(&fault)));
        }
        News::Damaged(head) => {
            notices.tell(say!(words, "library-damaged", name = file_title(words, &head)));
        }
        News::Dropped(head) => {
            library.note_dropped(head.id);
            notices.tell(say!(words, "library-made-room", name = file_title(words, &head)));
        }
        News::NotRemoved(head, fault) => {
            let (name, cause) = (file_title(words, &head), fault.describe(words));
            notices.tell(say!(words, "library-not-removed", name, cause));
        }
    }
}

/// A file can be opened again, and a save cannot be had again.
fn make_room(heard: On<Heard>, librarian: Res<Librarian>) {
    if let mancala_saves::News::Saving(Err(StorageError::Full)) = heard.0 {
        librarian.ask(Job::MakeRoom);
    }
}
