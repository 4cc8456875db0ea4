//! The help that a person has had in a match.

use serde::{Deserialize, Serialize};

/// A win with any of these is marked in the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// A move was taken back. A save has this beside the others, as `undo_used`.
    #[serde(skip)]
    pub undo: bool,
    /// A hint, or a review before the end.
    pub hints: bool,
    /// These players did not play it from the opening.
    pub head_start: bool,
    /// The computer was made to move before its proof was done.
    pub hurried: bool,
}

impl Aids {
    /// Whether there was any help.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}
