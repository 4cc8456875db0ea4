//! A move as two additions and a capture without branches.

use std::hint::select_unpredictable as select;

use super::{
    board::{Board, Child, PITS, Row, one_seed},
    variant::{Game, Variant},
};

/// A byte of a row that is always zero.
const NOWHERE: u8 = PITS as u8;

/// What sowing some seeds from some pit does.
#[derive(Clone, Copy, Debug, Default)]
struct Sowing {
    /// What each row gains. The mover's wraps round, as it takes the lifted seeds away.
    own: u64,
    other: u64,
    /// The last seed, as part of the mover's row, or 0 if it falls elsewhere.
    last_seed: u64,
    /// The mover's pit that takes the last seed.
    last: u8,
    prey: Prey,
    again: bool,
}

/// The pit on the other row that a move may capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prey {
    pub pit: u8,
    only_if_even: bool,
}

impl Prey {
    pub const NONE: Self = Self { pit: NOWHERE, only_if_even: false };

    /// The row after the capture, if there is one.
    #[inline(always)]
    pub fn taken_from(self, row: Row) -> Row {
        let is_safe = row.seeds(self.pit.into()) & u8::from(self.only_if_even) != 0;
        select(is_safe, row, row.without(self.pit.into()))
    }
}

impl Sowing {
    fn new(variant: Variant, from: usize, seeds: usize) -> Self {
        let (pits, is_mangala) = (variant.pits, variant.game == Game::Mangala);
        // A first seed that stays is as good as never lifted.
        let seeds = seeds - usize::from(is_mangala && seeds > 1);
        let lifted = (seeds as u64 * one_seed(from)).wrapping_neg();
        let mut sowing = Self { own: lifted, last: NOWHERE, prey: Prey::NONE, ..Self::default() };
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
        if last < pits {
            (sowing.last, sowing.last_seed) = (last as u8, one_seed(last));
            sowing.prey = Prey { pit: (pits - 1 - last) as u8, only_if_even: false };
        } else if last == pits {
            sowing.again = true;
        } else if is_mangala {
            sowing.prey = Prey { pit: (last - pits - 1) as u8, only_if_even: true };
        }
        sowing
    }
}

/// As much of a move as the mover's row alone decides.
pub struct Sown {
    pub row: Row,
    /// What falls on the other row.
    pub dropped: Row,
    pub again: bool,
    pub prey: Prey,
    /// The mover's row in place of `row`, if it takes seeds from the prey.
    pub row_if_taken: Row,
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
            *by_seeds = std::array::from_fn(|seeds| Sowing::new(variant, from, seeds));
        }
        Self { variant, sowings }
    }

    /// Sows a pit that holds seeds.
    #[inline(always)]
    pub fn sow(&self, own: Row, pit: usize) -> Sown {
        let sowing = &self.sowings[pit][usize::from(own.seeds(pit))];
        let row = Row(own.0.wrapping_add(sowing.own));
        let has_company = row.seeds(sowing.last.into()) > 1;
        let row_if_taken = select(has_company, row, Row(row.0 - sowing.last_seed));
        Sown {
            row: select(self.variant.game == Game::EmptyCapture, row_if_taken, row),
            dropped: Row(sowing.other),
            again: sowing.again,
            prey: Prey { pit: select(has_company, NOWHERE, sowing.prey.pit), ..sowing.prey },
            row_if_taken,
        }
    }

    /// Plays a pit that holds seeds. It has no branches, as none of them could be predicted.
    #[inline(always)]
    pub fn play(&self, board: Board, pit: usize) -> Child {
        let Sown { row, dropped, again, prey, row_if_taken } = self.sow(board.own, pit);
        let sown_on = Row(board.other.0 + dropped.0);
        let other = prey.taken_from(sown_on);
        let own = select(other == sown_on, row, row_if_taken);
        let (own, other) = (select(again, own, other), select(again, other, own));
        Child { board: Board { own, other }, again }
    }
}
