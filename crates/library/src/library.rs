//! All the files together, in which each game counts once.

use std::{cmp::Reverse, collections::HashSet};

use mancala_rules::Ruleset;

use crate::{Continuations, File, Game, Spot};

/// The files that have been read.
#[derive(Default)]
pub struct Library {
    files: Vec<File>,
    count: usize,
}

/// Where a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The id of its file.
    pub file: u64,
    pub(crate) part: usize,
    pub(crate) game: usize,
}

impl Library {
    /// The latest first.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// The file with this id.
    pub fn file(&self, id: u64) -> Option<&File> {
        self.files.iter().find(|file| file.head.id == id)
    }

    /// How many different games it has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds files, each in the place of any that has its id.
    pub fn add(&mut self, files: Vec<File>) {
        for file in files {
            self.files.retain(|known| known.head.id != file.head.id);
            self.files.insert(0, file);
        }
        self.files.sort_by_key(|file| Reverse(file.head.opened_at));
        self.mark_copies();
    }

    /// Takes out the file with this id. A game that another file has too stays.
    pub fn remove(&mut self, id: u64) {
        self.files.retain(|file| file.head.id != id);
        self.mark_copies();
    }

    /// Notes that the file with this id is no longer in storage.
    pub fn note_dropped(&mut self, id: u64) {
        self.files.iter_mut().filter(|it| it.head.id == id).for_each(|it| it.is_kept = false);
    }

    /// The latest copy stands for the game, since it may have gained comments.
    fn mark_copies(&mut self) {
        let mut seen = HashSet::with_capacity(self.files.iter().map(File::count).sum());
        for part in self.files.iter_mut().flat_map(|file| &mut file.parts) {
            for (game, indexed) in part.games.iter().zip(&mut part.index.games) {
                indexed.is_copy = !seen.insert(game.id);
            }
        }
        self.count = seen.len();
    }

    /// A game and its rules, unless its file has gone.
    pub fn get(&self, place: Place) -> Option<(&Game, &Ruleset)> {
        let part = self.file(place.file)?.parts.get(place.part)?;
        let game = part.games.get(place.game)?;
        Some((game, part.matches[game.start].rules()))
    }

    /// Adds the games that went on from a position.
    pub fn explore(&self, spot: &Spot, found: &mut Continuations) {
        for part in self.files.iter().flat_map(|file| &file.parts) {
            part.index.explore(spot, found);
        }
    }
}
