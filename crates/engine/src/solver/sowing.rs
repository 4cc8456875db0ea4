//! A move as two additions and a capture without branches.

use std::fmt;

use mancala_rules::{Capture, Ending, Rules, rules_of_play};

use super::board::{Board, Child, PITS, Row, TOTAL_SHIFT, one_seed};

/// The shift to a byte of a row that is always zero.
const NOWHERE: u8 = 48;

/// All that the solver needs to know of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub pits: usize,
    pub captures_alone: bool,
}

impl Variant {
    pub fn of(rules: &Rules) -> Option<Self> {
        let rules_of_play! {
            pits,
            capture,
            sow_own_store: true,
            skip_starting_pit: false,
            first_seed_stays: false,
            relay: false,
            tuzdik: false,
            together: false,
            must_feed: false,
            ending: Ending::EitherRowEmpty,
            majority_ends: false,
            rounds: None,
            turn_limit: None,
            // No position can come up twice under the rules above.
            repetition_ends: _,
            repetition_count: _,
            // A proof starts from a position, whatever the opening was.
            seeds: _,
        } = *rules
        else {
            return None;
        };
        let captures_alone = match capture {
            Capture::Facing => false,
            Capture::FacingOrAlone => true,
            _ => return None,
        };
        let pits = usize::from(pits);
        (pits <= PITS).then_some(Self { pits, captures_alone })
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with = if self.captures_alone { "with" } else { "without" };
        write!(f, "{} pits a side, {with} empty capture", self.pits)
    }
}

/// What sowing some seeds from some pit does.
#[derive(Clone, Copy, Debug, Default)]
struct Sowing {
    /// What each row gains. The mover's wraps round, as it takes the lifted seeds away.
    own: u64,
    other: u64,
    /// The shifts to the mover's pit that takes the last seed, and to the pit that faces it.
    last: u8,
    facing: u8,
    again: bool,
}

impl Sowing {
    fn new(pits: usize, from: usize, seeds: usize) -> Self {
        let lifted = (seeds as u64 * one_seed(from)).wrapping_neg();
        let mut sowing = Self { own: lifted, ..Self::default() };
        // The mover's pits, the store, and the other side's pits.
        let lap = 2 * pits + 1;
        for step in 1..=lap {
            let (bowl, gained) = ((from + step) % lap, ((seeds + lap - step) / lap) as u64);
            if bowl < pits {
                sowing.own = sowing.own.wrapping_add(gained * one_seed(bowl));
            } else if bowl > pits {
                sowing.other += gained * one_seed(bowl - pits - 1);
            }
        }
        let last = (from + seeds) % lap;
        sowing.again = last == pits;
        (sowing.last, sowing.facing) = if last < pits {
            (8 * last as u8, 8 * (pits - 1 - last) as u8)
        } else {
            (NOWHERE, NOWHERE)
        };
        sowing
    }
}

/// A move before any capture.
pub struct Sown {
    pub row: Row,
    /// What falls on the other row.
    pub dropped: Row,
    pub again: bool,
    pub lone_seed: Option<LoneSeed>,
}

/// A last seed that lies alone on the mover's row.
#[derive(Clone, Copy)]
pub struct LoneSeed {
    pub facing: usize,
    pub row_without: Row,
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
    fn sowing(&self, own: Row, pit: usize) -> &Sowing {
        &self.sowings[pit][usize::from(own.seeds(pit))]
    }

    /// As much of a move as the mover's row alone decides.
    pub fn sow(&self, own: Row, pit: usize) -> Sown {
        let sowing = self.sowing(own, pit);
        let row = Row(own.0.wrapping_add(sowing.own));
        let last = usize::from(sowing.last / 8);
        let lone_seed = (row.seeds(last) == 1).then(|| LoneSeed {
            facing: usize::from(sowing.facing / 8),
            row_without: row.without(last),
        });
        Sown { row, dropped: Row(sowing.other), again: sowing.again, lone_seed }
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
