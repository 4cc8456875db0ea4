//! Numbers the rows that hold the same total, without gaps.

use crate::solver::board::{PITS, Row};

/// One more than the most seeds that a numbered row can hold.
pub const TOTALS: usize = 32;

/// A row's rank comes from its running totals, by the combinatorial number system.
///
/// Sowing within a row lowers running totals and raises none, so it always lowers the rank.
pub struct Ranks {
    pits: usize,
    /// What each running total adds to a rank.
    terms: [[u32; TOTALS]; PITS - 1],
}

impl Ranks {
    pub fn new(pits: usize) -> Self {
        let mut terms = [[0; TOTALS]; PITS - 1];
        for (pit, terms) in terms.iter_mut().enumerate().take(pits - 1) {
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
        let running = row.0.wrapping_mul(0x01_0101_0101);
        let mut rank = 0;
        for (pit, terms) in self.terms.iter().enumerate() {
            rank += terms[(running >> (8 * pit)) as usize % TOTALS];
        }
        rank as usize
    }

    /// Every row that holds this total, by rank.
    pub fn rows(&self, total: usize) -> Vec<Row> {
        let mut rows = Vec::with_capacity(self.count(total));
        spread(&mut [0; PITS], self.pits - 1, total as u8, &mut rows);
        rows
    }
}

/// Adds each way to lay `seeds` in the pits up to `last`.
fn spread(pits: &mut [u8; PITS], last: usize, seeds: u8, rows: &mut Vec<Row>) {
    if last == 0 {
        pits[0] = seeds;
        return rows.push(Row::new(pits));
    }
    for earlier in 0..=seeds {
        pits[last] = seeds - earlier;
        spread(pits, last - 1, earlier, rows);
    }
}

fn binomial(of: usize, chosen: usize) -> u64 {
    (0..chosen).fold(1, |ways, step| ways * of.saturating_sub(step) as u64 / (step as u64 + 1))
}
