//! Adds what a backup holds to what is here. No move is ever lost by it.

use crate::{Backup, File, Key, News, Storage, StorageError, Store, store::Outcome};

/// How much of each kind a backup added, and how many of its files were unusable.
#[derive(Default)]
pub struct Added {
    pub(crate) matches: usize,
    pub(crate) played: usize,
    pub(crate) solved: usize,
    pub(crate) unusable: usize,
}

impl<S: Storage> Store<S> {
    /// Merges each file into storage, and then reads it all again.
    pub async fn restore(self, backup: Backup) {
        let mut added = Added::default();
        let outcome = self.restore_files(&backup, &mut added).await;
        if let Ok(reading) = self.read(&Key::ALL).await {
            self.tell(News::Read(reading));
        }
        self.tell(News::Restored(added, outcome));
    }

    async fn restore_files(&self, backup: &Backup, added: &mut Added) -> Result<(), StorageError> {
        for (name, text) in &backup.files {
            let Some(Ok(file)) = Key::parse(name).map(|key| File::read(key, text)) else {
                added.unusable += 1;
                continue;
            };
            if let Some(file) = self.as_wanted_here(file).await? {
                added.count(self.put(file, None, |new, here| here.merge(new)).await?);
            }
        }
        Ok(())
    }

    /// A match and its result have two keys, so merging one does not see the other.
    async fn as_wanted_here(&self, mut file: File) -> Result<Option<File>, StorageError> {
        let is_wanted = match &mut file {
            // It may have been played to its end here since the backup was made.
            File::Match(copy) => match self.find(Key::Played(copy.id())).await? {
                Some(result) if result.covers(copy) => copy.is_under_way() && copy.has_ended(),
                _ => copy.is_under_way() || copy.is_explored(),
            },
            File::Played(result) => {
                // A match that is still under way here will come to a result of its own.
                if self.find(Key::Match(result.id())).await?.is_some_and(|it| !it.has_ended()) {
                    result.move_to_spare_id();
                }
                true
            }
            File::Settings(_)
            | File::Analyses(_)
            | File::Tournaments(_)
            | File::Live(_)
            | File::Solved(..) => true,
        };
        Ok(is_wanted.then_some(file))
    }
}

impl Added {
    fn count(&mut self, Outcome { now, was, .. }: Outcome) {
        let is_solved = |file: &File| matches!(file, File::Solved(_, it) if it.solution.is_some());
        match &now {
            _ if was.as_ref() == Some(&now) => {}
            File::Match(_) | File::Live(_) => self.matches += 1,
            File::Played(_) => self.played += 1,
            _ if is_solved(&now) && !was.as_ref().is_some_and(is_solved) => self.solved += 1,
            File::Settings(_) | File::Analyses(_) | File::Tournaments(_) | File::Solved(..) => {}
        }
    }
}
