//! Which board and seeds a game is drawn with.

use serde::{Deserialize, Serialize};

use crate::Rules;

/// Which board and seeds a game is drawn with. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    /// A carved board with glass stones.
    #[default]
    Carved,
    /// A boat-shaped sungkahan with cowrie shells.
    Boat,
    /// A hinged board with nickernuts.
    Folding,
    /// A slate-blue board inlaid with snowflakes, with glass stones.
    Winter,
    /// A Turkish board inlaid with tulips.
    Tulip,
    /// A Central Asian board with long pits, where the seeds lie in pairs.
    Steppe,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] =
        &[Self::Carved, Self::Boat, Self::Folding, Self::Winter, Self::Tulip, Self::Steppe];
}

/// The first four [`Style`]s. Programs match on it exhaustively, so it cannot grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    /// [`Style::Carved`].
    #[default]
    Carved,
    /// [`Style::Boat`].
    Boat,
    /// [`Style::Folding`].
    Folding,
    /// [`Style::Winter`].
    Winter,
}

impl Look {
    /// Every look.
    pub const ALL: [Self; 4] = [Self::Carved, Self::Boat, Self::Folding, Self::Winter];
}

impl From<Look> for Style {
    fn from(look: Look) -> Self {
        match look {
            Look::Carved => Self::Carved,
            Look::Boat => Self::Boat,
            Look::Folding => Self::Folding,
            Look::Winter => Self::Winter,
        }
    }
}

impl Rules {
    /// The board and seeds to draw: the `style` field, or else `look`.
    pub fn style(&self) -> Style {
        self.style.unwrap_or(self.look.into())
    }
}
