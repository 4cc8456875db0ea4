//! Turns what storage holds into files, and reports what will not open.

use std::time::Duration;

use mancala_referee::format::Unusable;

use crate::{Entries, File, Key, News, Played, Storage, StorageError, Store, Unread, writer::Job};

/// The browser reads this many files between two frames.
const SLICE: usize = 25;

/// Files that storage holds.
#[derive(Default)]
pub struct Reading {
    /// All but the results.
    pub files: Vec<File>,
    pub(crate) results: Vec<Played>,
    pub(crate) has_whole_history: bool,
}

/// Why a stored file was not taken in.
#[derive(Clone)]
pub enum Problem {
    /// What it holds is of no use.
    Content(Unusable),
    /// It could not be read this time, in the system's words.
    Access(String),
}

impl Reading {
    /// A result is summed up here, so that a long history holds up no frame.
    pub(crate) fn add(&mut self, file: File, text: Option<String>) {
        match file {
            File::Played(it) => {
                self.results.push(Played::new(&it, text.unwrap_or_else(|| it.to_save())))
            }
            other => self.files.push(other),
        }
    }
}

impl<S: Storage> Store<S> {
    /// Opens the entries at [`Key::AT_START`], which were read before the first frame.
    pub fn first_reading(&self, entries: Result<Entries, StorageError>) -> News {
        match entries {
            Ok(entries) => {
                let mut reading = Reading::default();
                entries.into_iter().for_each(|(key, text)| self.open(key, text, &mut reading));
                News::Read(reading)
            }
            Err(cause) => {
                self.writer.send(Job::Reread(&Key::AT_START));
                News::Saving(Err(cause))
            }
        }
    }

    /// Storage that fails is reported by the writer. Call this again once it works.
    pub async fn read_history(self) {
        let reading = self.read(&[Key::HISTORY]).await.unwrap_or_default();
        self.tell(News::Read(Reading { has_whole_history: true, ..reading }));
    }

    pub(crate) async fn read(&self, prefixes: &[&str]) -> Result<Reading, StorageError> {
        let mut reading = Reading::default();
        for (number, (key, text)) in (1..).zip(self.storage.read(prefixes).await?) {
            self.open(key, text, &mut reading);
            if number % SLICE == 0 {
                S::wait(Duration::ZERO).await;
            }
        }
        Ok(reading)
    }

    fn open(&self, name: String, text: Result<String, Unread>, reading: &mut Reading) {
        let Some(key) = Key::parse(&name) else { return };
        let problem = match text {
            Ok(text) => match File::read(key, &text) {
                Ok(file) => return reading.add(file, Some(text)),
                Err(why) => Problem::Content(why),
            },
            Err(Unread::NotText) => Problem::Content(Unusable::damaged("it is not UTF-8 text")),
            Err(Unread::Failed(cause)) => Problem::Access(cause),
        };
        self.writer.send(Job::Report(name, problem));
    }
}
