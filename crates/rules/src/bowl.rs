//! The places where seeds lie.

use serde::{Deserialize, Serialize};

use crate::{MAX_PITS, Side};

/// A pit on one side's row. Choosing one is a move, written `A`… for South and `a`… for North.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Pit {
    side: Side,
    index: u8,
}

impl Pit {
    /// The pit at `index`, counted from 0 in the direction of sowing.
    ///
    /// # Panics
    ///
    /// If `index` is [`MAX_PITS`] or more.
    #[inline]
    pub const fn new(side: Side, index: u8) -> Self {
        assert!((index as usize) < MAX_PITS, "no row has that many pits");
        Self { side, index }
    }

    /// Whose row it is on.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Its place in the row, from 0.
    pub const fn index(self) -> u8 {
        self.index
    }

    /// Its place in the row as players count, from 1.
    pub const fn number(self) -> u8 {
        self.index + 1
    }
}

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bowl {
    /// A pit in a row.
    Pit(Pit),
    /// A side's store.
    Store(Side),
}

impl Bowl {
    /// Whose bowl it is.
    pub const fn side(self) -> Side {
        match self {
            Self::Pit(pit) => pit.side,
            Self::Store(side) => side,
        }
    }
}

impl From<Pit> for Bowl {
    fn from(pit: Pit) -> Self {
        Self::Pit(pit)
    }
}
