//! The lines that branch from a record's main line.

use super::{
    Fault, Record, RecordError,
    line::{Line, MAX_MOVES},
};
use crate::Pit;

impl Record {
    /// Adds a line that is played after that many moves of the match.
    /// An empty line, one that only repeats the match, or one that is there already adds nothing.
    ///
    /// It is refused if a move is illegal, if the match has fewer moves than that or none at all,
    /// or if the record would get too long to be read again.
    ///
    /// ```
    /// use mancala_rules::{Pit, Record};
    ///
    /// let mut record = Record::parse("A c")?;
    /// let line: [Pit; 2] = ["e".parse()?, "B".parse()?];
    /// record.add_variation(1, &line)?;
    /// assert!(record.to_string().ends_with("1. A c ( e B )\n"));
    /// assert!(record.variations().eq([(1, &line[..])]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_variation(&mut self, after_moves: usize, line: &[Pit]) -> Result<(), RecordError> {
        let played = self.game.moves();
        if played.is_empty() || after_moves > played.len() {
            return Err(Fault::NothingToReplace.at(1));
        }
        let mut game = self.game.clone();
        game.truncate(after_moves);
        for (number, &pit) in (after_moves + 1..).zip(line) {
            let illegal = |why| Fault::illegal(number, pit, why).at(1);
            game.play_into(pit, &mut ()).map_err(illegal)?;
        }
        let Some(branch) = self.branch(after_moves, line) else { return Ok(()) };
        if self.variations().any(|known| known == branch) {
            return Ok(());
        }

        // A variation replaces a move, so one that goes on from the end repeats the last move.
        let replaced = branch.0.min(played.len() - 1);
        let mut variation = Line::default();
        variation.extend(&game.moves()[replaced..]);
        if self.main_line.count_moves() + variation.moves.len() > MAX_MOVES {
            return Err(Fault::TooManyMoves { most: MAX_MOVES }.at(1));
        }
        self.main_line.notes[replaced].variations.push(variation);
        Ok(())
    }

    /// Each line that leaves the match: after how many moves it does so, and its moves from there.
    /// Variations within those are not listed.
    pub fn variations(&self) -> impl Iterator<Item = (usize, &[Pit])> {
        self.main_line.notes.iter().enumerate().flat_map(move |(index, note)| {
            note.variations.iter().filter_map(move |line| self.branch(index, &line.moves))
        })
    }

    /// Where a line first differs from the match, and the rest of it, if it ever does.
    fn branch<'a>(&self, after_moves: usize, line: &'a [Pit]) -> Option<(usize, &'a [Pit])> {
        let played = &self.game.moves()[after_moves..];
        let shared = played.iter().zip(line).take_while(|(ours, theirs)| ours == theirs).count();
        (shared < line.len()).then(|| (after_moves + shared, &line[shared..]))
    }
}
