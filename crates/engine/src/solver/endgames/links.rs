//! Where a move takes each row of one total. It is worked out once and used for every line.

use super::{lines::LANES, rows::Ranks};
use crate::solver::{board::Row, sowing::Prey};

/// Every row of one total, and what the opponent's moves do to them.
pub struct Links {
    pub rows: Vec<Row>,
    known: Vec<(Effect, Vec<Run>)>,
}

/// What a move does to the waiting side's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub dropped: Row,
    pub prey: Prey,
}

/// Up to [`LANES`] rows that are neighbours by rank both before a move and after it.
#[derive(Clone, Copy)]
pub struct Run {
    pub before: u32,
    pub after: u32,
    /// The seeds that each of them loses.
    pub taken: u8,
}

impl Links {
    pub fn new(ranks: &Ranks, total: usize) -> Self {
        Self { rows: ranks.rows(total), known: Vec::new() }
    }

    /// Runs that cover every row, in order.
    #[inline(always)]
    pub fn runs(&mut self, ranks: &Ranks, effect: Effect) -> &[Run] {
        let place = self.known.iter().position(|(known, _)| *known == effect);
        let place = place.unwrap_or_else(|| self.learn(ranks, effect));
        &self.known[place].1
    }

    fn learn(&mut self, ranks: &Ranks, effect: Effect) -> usize {
        let mut runs = Vec::<Run>::new();
        for (before, row) in (0..).zip(&self.rows) {
            let sown_on = Row(row.0 + effect.dropped.0);
            let left = effect.prey.taken_from(sown_on);
            let (after, taken) = (ranks.of(left) as u32, (sown_on.total() - left.total()) as u8);
            let extends = |run: &Run| {
                let length = before - run.before;
                run.taken == taken && run.after + length == after && length < LANES as u32
            };
            if !runs.last().is_some_and(extends) {
                runs.push(Run { before, after, taken });
            }
        }
        self.known.push((effect, runs));
        self.known.len() - 1
    }
}
