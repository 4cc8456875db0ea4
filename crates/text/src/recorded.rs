//! What a record says beyond its moves.

use mancala_coach::Review;
use mancala_referee::Who;
use mancala_rules::Record;

use crate::{Words, say, shorten};

const COMMENT_CHARS: usize = 84;

impl Words<'_> {
    /// What this match's record says after this many moves, unless play has left its line.
    pub fn record_comment(self, moves: usize) -> Option<String> {
        let record = self.referee().source()?;
        let on_its_line = record.game().shared_moves(self.referee().game()) >= moves;
        let comment = Review::without_commands(record.comment(moves).filter(|_| on_its_line)?);
        let comment = shorten(&comment.trim().replace(char::is_control, " "), COMMENT_CHARS);
        (!comment.is_empty()).then(|| say!(self, "record-comment", comment))
    }

    /// "Ana won", where a record says so of a match that could have gone on.
    pub fn recorded_result(self, record: &Record) -> Option<String> {
        self.outcome_of(record).filter(|_| !record.game().position().is_over())
    }

    /// The same, however it ended.
    pub fn outcome_of(self, record: &Record) -> Option<String> {
        let Some(side) = record.outcome()?.winner() else {
            return Some(say!(self, "recorded-draw"));
        };
        let who = record.name(side).map_or(Who::Side(side), |name| Who::Named(name.into()));
        Some(say!(self, "recorded-win", name = self.name(&who)))
    }
}
