//! What the two stores hold.

use std::{cmp::Ordering, fmt};

use crate::Side;

/// The seeds in both stores, written `SOUTH:NORTH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score(pub(crate) [u8; 2]);

impl Score {
    /// The seeds in that side's store.
    pub const fn of(self, side: Side) -> u8 {
        self.0[side.index()]
    }

    /// By how many seeds that side leads. Negative when it trails.
    pub const fn margin(self, side: Side) -> i32 {
        self.0[side.index()] as i32 - self.0[1 - side.index()] as i32
    }

    /// Who has the larger store, unless they are equal.
    pub fn leader(self) -> Option<Side> {
        match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0[0], self.0[1])
    }
}
