//! Where a record was refused.

use thiserror::Error;

use super::cells::LOST_LETTER;
use crate::Fault;

/// Why text was refused as a record, and where. As a [`Fault`] it can be worded.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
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

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        Self::OnLine { line: error.line, cause: error.fault.into() }
    }
}

impl Fault {
    /// The warning for a file's text, if it shows that some of its bytes could not be read.
    pub fn lost_letters(text: &str) -> Option<Self> {
        let (sound, _) = text.split_once(LOST_LETTER)?;
        Some(Self::LostLetters.at(sound.split('\n').count()).into())
    }

    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError { line, fault: self }
    }
}
