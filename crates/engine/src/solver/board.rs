//! A position packed into two words.

use mancala_rules::{Bowl, Position};

/// The most pits in a row.
pub const PITS: usize = 6;
const TOTAL_SHIFT: u32 = 56;

/// One side's pits, a byte each from the lowest, with their total in the highest byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    pub fn new(pits: &[u8]) -> Self {
        Self(pits.iter().enumerate().map(|(pit, &seeds)| u64::from(seeds) * one_seed(pit)).sum())
    }

    #[inline(always)]
    pub fn seeds(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    #[inline(always)]
    pub fn total(self) -> i32 {
        (self.0 >> TOTAL_SHIFT) as i32
    }

    /// The pits that hold seeds.
    #[inline(always)]
    pub fn moves(self) -> Pits {
        const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f;
        const HIGH_BITS: u64 = 0x8080_8080_8080;
        Pits((((self.0 & LOW_BITS) + LOW_BITS) | self.0) & HIGH_BITS)
    }

    /// This row with one pit emptied.
    #[inline(always)]
    pub fn without(self, pit: usize) -> Self {
        Self(self.0 - u64::from(self.seeds(pit)) * one_seed(pit))
    }
}

/// Some pits of a row, as a bit in each one's byte.
pub struct Pits(u64);

impl Iterator for Pits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let pit = std::num::NonZero::new(self.0)?.trailing_zeros() / 8;
        self.0 &= self.0 - 1;
        Some(pit as usize)
    }
}

/// What one seed in a pit adds to a row.
#[inline(always)]
pub const fn one_seed(pit: usize) -> u64 {
    1 << (8 * pit) | 1 << TOTAL_SHIFT
}

/// The pits as the mover sees them. Stores are left out, as they do not change what is best.
///
/// A board's value is its *gain*: how many of its seeds the mover ends up with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: Row,
    pub other: Row,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mover = position.to_move();
        Self { own: Row::new(position.row(mover)), other: Row::new(position.row(!mover)) }
    }

    #[inline(always)]
    pub fn total(self) -> i32 {
        self.own.total() + self.other.total()
    }

    /// `position` with these pits for its mover and the other side, and with empty stores.
    pub fn put_on(self, position: Position) -> Position {
        position.with_counts(|bowl| match bowl {
            Bowl::Pit(pit) if pit.side() == position.to_move() => {
                self.own.seeds(pit.index().into())
            }
            Bowl::Pit(pit) => self.other.seeds(pit.index().into()),
            Bowl::Store(_) => 0,
        })
    }

    /// The seeds in each pit, from the mover's first.
    pub fn pits(self) -> [u8; 2 * PITS] {
        std::array::from_fn(|pit| [self.own, self.other][pit / PITS].seeds(pit % PITS))
    }

    /// Whether a row is empty, which ends the game.
    #[inline(always)]
    pub fn is_over(self) -> bool {
        (self.own.0 == 0) | (self.other.0 == 0)
    }
}

/// The board after a move, as the next mover sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child {
    pub board: Board,
    /// Whether the same side moves again.
    pub again: bool,
}

impl Child {
    /// The gain of the side that moved on a board of `total` seeds, given the child's own.
    #[inline(always)]
    pub fn gain_before(self, total: i32, gain: i32) -> i32 {
        total - if self.again { self.board.total() - gain } else { gain }
    }

    /// The gain here that settles whether the side that moved gains `need` of `total` seeds.
    /// It does if the same side reaches this, or if the other side does not.
    #[inline(always)]
    pub fn need_after(self, total: i32, need: i32) -> i32 {
        if self.again { need - (total - self.board.total()) } else { total - need + 1 }
    }
}

/// Can the mover gain `need` seeds?
///
/// The answer is a bound on the gain: a lower one if it reaches `need`, or else an upper one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Query {
    pub board: Board,
    pub need: i32,
}

impl Query {
    /// The query that settles whether a move meets the need.
    #[inline(always)]
    pub fn after(self, child: Child) -> Self {
        Self { board: child.board, need: child.need_after(self.board.total(), self.need) }
    }
}
