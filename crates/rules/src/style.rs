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

impl Rules {
    /// The board and seeds to draw: the `style` field, or else `look`.
    pub fn style(&self) -> Style {
        self.style.unwrap_or(self.look)
    }
}
