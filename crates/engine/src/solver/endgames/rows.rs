//! Numbers the rows that hold the same total, without gaps.

use crate::solver::board::{PITS, Row, one_seed};

/// One more than the most seeds that a numbered row can hold.
pub const TOTALS: usize = 32;

/// A row's rank comes from its running totals from the last pit, by the combinatorial number system.
///
/// Seeds fall on the other side's first pits, so most moves keep long runs of its rows together.
pub struct Ranks {
    pits: usize,
    /// What each running total adds to a rank.
    terms: [[u32; TOTALS]; PITS - 1],
}

impl Ranks {
    pub fn new(pits: usize) -> Self {
        let mut terms = [[0; TOTALS]; PITS - 1];
        for (pit, terms) in terms[PITS - pits..].iter_mut().enumerate() {
            *terms = std::array::from_fn(|seeds| binomial(seeds + pit, pit + 1) as u32);
        }
        Self { pits, terms }
    }

    /// How many rows hold this total.
    pub fn count(&self, total: usize) -> usize {
        binomial(total + self.pits - 1, self.pits - 1) as usize
    }

    #[inline(always)]
    pub fn of(&self, row: Row) -> usize {
        let running = (row.0.swap_bytes() >> 16).wrapping_mul(0x01_0101_0101);
        let mut rank = 0;
        for (pit, terms) in self.terms.iter().enumerate() {
            rank += terms[(running >> (8 * pit)) as usize % TOTALS];
        }
        rank as usize
    }

    /// Every row that holds this total, by rank.
    pub fn rows(&self, total: usize) -> Vec<Row> {
        let mut rows = Vec::with_capacity(self.count(total));
        self.spread(Row(0), 0, total as u64, &mut rows);
        rows
    }

    /// Adds each way to lay `seeds` more on a row, in the pits from `pit` on.
    fn spread(&self, row: Row, pit: usize, seeds: u64, rows: &mut Vec<Row>) {
        if pit == self.pits - 1 {
            return rows.push(Row(row.0 + seeds * one_seed(pit)));
        }
        for later in 0..=seeds {
            self.spread(Row(row.0 + (seeds - later) * one_seed(pit)), pit + 1, later, rows);
        }
    }
}

fn binomial(of: usize, chosen: usize) -> u64 {
    (0..chosen).fold(1, |ways, step| ways * of.saturating_sub(step) as u64 / (step as u64 + 1))
}
