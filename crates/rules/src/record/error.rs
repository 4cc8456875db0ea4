//! Why a record or a link was refused.

use thiserror::Error;

use super::{
    file::MAX_GAMES,
    line::{MAX_DEPTH, MAX_MOVES},
};
use crate::{MovesError, NotAMove};

/// Why text was refused as a record.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {fault}")]
pub struct RecordError {
    pub(super) line: usize,
    pub(super) fault: Fault,
}

impl RecordError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Fault {
    #[error("the record is larger than 1 MiB")]
    TooLarge,
    #[error("the record has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("variations nest more than {MAX_DEPTH} levels deep")]
    TooDeep,
    #[error("the record is empty: it has no tags and no moves")]
    Empty,
    #[error("a tag is malformed or never closed: it should read like [South \"Ana\"]")]
    MalformedTag,
    #[error("a tag follows the moves: the tags of the next game must start on a new line")]
    LateTag,
    #[error("a second game starts here, but only one was expected")]
    SecondGame,
    #[error("the file has more than {MAX_GAMES} games")]
    TooManyGames,
    #[error(
        "{0:?} stands among moves in letters: write all moves as letters, or all as pit numbers"
    )]
    NumberAmongLetters(String),
    #[error("{0:?} is not a move: pits are numbered from 1, with only spaces between moves")]
    NotAPitNumber(String),
    #[error("{0:?} could be a pit or a move number: write moves as in `1. 3 6 2. 2`")]
    StrayMoveNumber(String),
    #[error("tag {name}: {cause}")]
    BadTag { name: &'static str, cause: String },
    #[error("a comment is never closed with `}}`")]
    UnclosedComment,
    #[error("a variation is never closed with `)`")]
    UnclosedVariation,
    #[error("`{0}` closes nothing")]
    NothingToClose(char),
    #[error("a variation has no move before it to replace")]
    NothingToReplace,
    #[error("{0}")]
    NotAMove(NotAMove),
    #[error("{0}")]
    Illegal(MovesError),
}

impl Fault {
    pub fn at(self, line: usize) -> RecordError {
        RecordError { line, fault: self }
    }
}

/// Why text was refused as a link.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum LinkError {
    #[error("this is not a link to a match: it has no `#match=` part")]
    NotALink,
    #[error("the link is larger than 1 MiB")]
    TooLarge,
    #[error("the link is cut short: copy the whole address")]
    CutShort,
    #[error("the link is damaged or cut short: copy the whole address")]
    Damaged,
    #[error("the link is damaged, or was made by a newer version of the game (format {0})")]
    UnknownVersion(u8),
    #[error("the match in the link cannot be played: {0}")]
    Unplayable(String),
}

impl From<Fault> for LinkError {
    fn from(fault: Fault) -> Self {
        Self::Unplayable(fault.to_string())
    }
}
