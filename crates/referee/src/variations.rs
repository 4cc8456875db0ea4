//! The lines that have been explored in reviews of a match. They are saved with it, and never sent.

use mancala_rules::{Match, Pit};

use crate::Referee;

impl Referee {
    /// Its record's variations and those that were kept since, each from the start of the match.
    pub fn variations(&self) -> Vec<Match> {
        let (record, mut lines) = (self.to_record(), Vec::new());
        for (after, moves) in record.variations() {
            add(&mut lines, &[&self.moves()[..after], moves].concat());
        }
        self.variations.iter().for_each(|line| add(&mut lines, line));
        // After an undo, the match itself may have gone that way.
        lines.retain(|line| !self.moves().starts_with(line));
        lines.iter().filter_map(|line| self.played_out(line)).collect()
    }

    /// Whether it has lines that its record lacks, which would be lost with its save.
    pub fn is_explored(&self) -> bool {
        !self.variations.is_empty()
    }

    /// Keeps a line, if it is one from this match's start. It replaces any that it goes on from.
    pub fn keep_variation(&mut self, line: &Match) {
        if self.starts_as(line) {
            add(&mut self.variations, line.moves());
        }
    }

    /// Adds those of another copy of this match.
    pub fn with_variations_of(mut self, other: &Self) -> Self {
        if self.starts_as(&other.game) {
            other.variations.iter().for_each(|line| add(&mut self.variations, line));
        }
        self
    }

    pub(crate) fn starts_as(&self, other: &Match) -> bool {
        (self.rules(), self.game.start()) == (other.rules(), other.start())
    }

    fn played_out(&self, line: &[Pit]) -> Option<Match> {
        let mut game = self.game.clone();
        game.truncate(0);
        line.iter().all(|&pit| game.play_into(pit, &mut ()).is_ok()).then_some(game)
    }
}

fn add(lines: &mut Vec<Vec<Pit>>, line: &[Pit]) {
    match lines.iter_mut().find(|known| known.starts_with(line) || line.starts_with(known)) {
        Some(known) if known.len() < line.len() => *known = line.into(),
        Some(_) => {}
        None => lines.push(line.into()),
    }
}
