//! A position packed into two words, and a move as two additions.

use mancala_rules::{Capture, Ending, Position, Rules};

/// The most pits in a row.
pub const PITS: usize = 6;
const TOTAL_SHIFT: u32 = 56;
/// The shift to a byte of a row that is always zero.
const NOWHERE: u8 = 48;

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

    /// This row with one pit emptied.
    #[inline(always)]
    pub fn without(self, pit: usize) -> Self {
        Self(self.0 - u64::from(self.seeds(pit)) * one_seed(pit))
    }
}

/// What one seed in a pit adds to a row.
#[inline(always)]
const fn one_seed(pit: usize) -> u64 {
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

    /// Once it is over, each side gains its own row.
    #[inline(always)]
    pub fn is_over(self) -> bool {
        (self.own.0 == 0) | (self.other.0 == 0)
    }

    pub fn moves(self) -> impl Iterator<Item = usize> {
        (0..PITS).filter(move |&pit| self.own.seeds(pit) > 0)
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

/// All that the solver needs to know of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub pits: usize,
    pub captures_alone: bool,
}

impl Variant {
    pub fn of(rules: &Rules) -> Option<Self> {
        let pits = usize::from(rules.pits);
        let covered = pits <= PITS
            && rules.sow_own_store
            && matches!(rules.capture, Capture::Facing | Capture::FacingOrAlone)
            && rules.ending == Ending::EitherRowEmpty
            && !(rules.relay || rules.skip_starting_pit || rules.majority_ends)
            && rules.rounds.is_none()
            && rules.turn_limit.is_none();
        // No position can come up twice here, so `repetition_ends` changes nothing.
        covered.then_some(Self { pits, captures_alone: rules.capture == Capture::FacingOrAlone })
    }
}

/// What sowing some seeds from some pit does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sowing {
    /// What each row gains. The mover's wraps round, as it takes the lifted seeds away.
    pub own: u64,
    pub other: u64,
    /// The shifts to the mover's pit that takes the last seed, and to the pit that faces it.
    last: u8,
    facing: u8,
    pub again: bool,
}

impl Sowing {
    fn new(pits: usize, from: usize, seeds: usize) -> Self {
        let lifted = (seeds as u64 * one_seed(from)).wrapping_neg();
        let mut sowing = Self { own: lifted, ..Self::default() };
        // The mover's pits, the store, and the other side's pits.
        let bowl = |step: usize| (from + step) % (2 * pits + 1);
        for bowl in (1..=seeds).map(bowl) {
            if bowl < pits {
                sowing.own = sowing.own.wrapping_add(one_seed(bowl));
            } else if bowl > pits {
                sowing.other += one_seed(bowl - pits - 1);
            }
        }
        let last = bowl(seeds);
        sowing.again = last == pits;
        (sowing.last, sowing.facing) = if last < pits {
            (8 * last as u8, 8 * (pits - 1 - last) as u8)
        } else {
            (NOWHERE, NOWHERE)
        };
        sowing
    }

    /// The mover's sown row less its last seed, and the facing pit, if that seed lies alone.
    #[inline(always)]
    #[expect(dead_code)]
    pub fn lone_seed(&self, sown: Row) -> Option<(Row, usize)> {
        let last = usize::from(self.last / 8);
        (sown.seeds(last) == 1).then(|| (sown.without(last), usize::from(self.facing / 8)))
    }
}

/// Every sowing of a variant, worked out ahead.
pub struct Sower {
    pub variant: Variant,
    sowings: Box<[[Sowing; 256]; PITS]>,
}

impl Sower {
    pub fn new(variant: Variant) -> Self {
        let mut sowings = Box::new([[Sowing::default(); 256]; PITS]);
        for (from, by_seeds) in sowings.iter_mut().enumerate().take(variant.pits) {
            *by_seeds = std::array::from_fn(|seeds| Sowing::new(variant.pits, from, seeds));
        }
        Self { variant, sowings }
    }

    #[inline(always)]
    pub fn sowing(&self, own: Row, pit: usize) -> &Sowing {
        &self.sowings[pit][usize::from(own.seeds(pit))]
    }

    /// Plays a pit that holds seeds. It has no branches, as none of them could be predicted.
    #[inline(always)]
    pub fn play(&self, board: Board, pit: usize) -> Child {
        use std::hint::select_unpredictable as select;

        let sowing = self.sowing(board.own, pit);
        let own = board.own.0.wrapping_add(sowing.own);
        let other = board.other.0 + sowing.other;

        let facing = (other >> sowing.facing) & 0xff;
        let alone = (own >> sowing.last) as u8 == 1;
        let captures = u64::from(alone & ((facing > 0) | self.variant.captures_alone));
        let taken = facing * captures;
        let own = own - (captures << sowing.last | captures << TOTAL_SHIFT);
        let other = other - (taken << sowing.facing | taken << TOTAL_SHIFT);

        let again = sowing.again;
        let (own, other) = (select(again, own, other), select(again, other, own));
        Child { board: Board { own: Row(own), other: Row(other) }, again }
    }
}
