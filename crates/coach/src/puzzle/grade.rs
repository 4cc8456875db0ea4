//! How hard a puzzle is.

/// How hard a puzzle is, by the number of times that the learner can go wrong in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Two choices. Taking the most seeds each time may do.
    Easy,
    /// Three choices, and greed fails.
    Medium,
    /// Four choices or more, and greed fails.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn for_choices(choices: usize) -> Option<Self> {
        match choices {
            0 | 1 => None,
            2 => Some(Self::Easy),
            3 => Some(Self::Medium),
            _ => Some(Self::Hard),
        }
    }

    /// How the puzzle files spell it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
