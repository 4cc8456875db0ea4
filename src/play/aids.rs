//! The help that a person has had in a match.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// Saved beside these, as `undo_used`.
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
    /// Each one that was used, worded to follow "with".
    pub fn names(self) -> Vec<&'static str> {
        let all = [
            (self.hints, "hints"),
            (self.undo, "undo"),
            (self.head_start, "a head start"),
            (self.hurried, "a hurried opponent"),
        ];
        all.into_iter().filter_map(|(used, name)| used.then_some(name)).collect()
    }
}
