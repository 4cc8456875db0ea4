//! The best move that banks seeds, for every row of one total against every row of another.
//! Such a move leads to a finished layer.

use super::{
    Finished,
    lines::{LANES, Lines, raise, transpose, vectors},
    links::{Effect, Links},
    rows::TOTALS,
};
use crate::solver::{
    board::{Board, Row},
    cpu,
    sowing::{Prey, Sower, Sown},
};

const ROWS_PER_STEP: usize = 64;
/// The rows that come next read on from where this one does, so that much is fetched ahead.
const READ_AHEAD: usize = 512;

pub struct Banking {
    /// The seeds of both sides.
    total: usize,
    rows: Vec<Row>,
    rows_done: usize,
    others: Links,
    /// A line for each of the mover's rows: its gains so far, and those with one seed fewer.
    pub gains: Lines,
    after_banking: Lines,
    replies: Vec<u8>,
    /// Replies that leave the mover nothing.
    hopeless: Vec<u8>,
}

impl Banking {
    #[inline(always)]
    pub fn new(finished: &Finished, own: usize, other: usize) -> Self {
        let ranks = &finished.ranks;
        let (width, fewer) = (ranks.count(other), ranks.count(own - 1));
        let mut after_banking = Lines::new(fewer, width);
        let (block, stride) = (finished.line(own - 1, other, 0), after_banking.stride);
        transpose((block, fewer), (&mut after_banking.bytes, stride), width, fewer);
        Self {
            total: own + other,
            rows: ranks.rows(own),
            rows_done: 0,
            others: Links::new(ranks, other),
            gains: Lines::new(ranks.count(own), width),
            after_banking,
            replies: vec![0; stride + LANES],
            hopeless: vec![u8::MAX; stride + LANES],
        }
    }

    pub fn is_done(&self) -> bool {
        self.rows_done == self.rows.len()
    }

    /// Does some more rows, and returns how many boards that was.
    #[inline(always)]
    pub fn advance(&mut self, sower: &Sower, finished: &Finished) -> usize {
        let ranks = self.rows_done..self.rows.len().min(self.rows_done + ROWS_PER_STEP);
        for rank in ranks.clone() {
            let row = self.rows[rank];
            for pit in row.moves() {
                self.try_move(finished, rank, sower.sow(row, pit));
            }
        }
        self.rows_done = ranks.end;
        ranks.len() * self.gains.stride
    }

    /// Raises a row's line to what a move gains against each of the other side's rows.
    #[inline(always)]
    fn try_move(&mut self, finished: &Finished, rank: usize, sown: Sown) {
        let Sown { row, dropped, again, prey, row_if_taken } = sown;
        let (ranks, total, best) = (&finished.ranks, self.total, self.gains.line_mut(rank));
        let other = (self.others.rows[0].total() + dropped.total()) as usize;
        let banked = (total - other - row.total() as usize) as u8;
        if again && dropped == Row(0) {
            let gains = self.after_banking.line(ranks.of(row));
            return raise(best, vectors(gains), |gain| gain.wrapping_add(1));
        } else if again {
            for (best, other) in best.iter_mut().zip(&self.others.rows) {
                let board = Board { own: row, other: Row(other.0 + dropped.0) };
                *best = (*best).max(banked + finished.gain(board).expect("it has fewer seeds"));
            }
            return;
        }

        let mut by_seeds_taken = match banked {
            0 if prey == Prey::NONE => return,
            0 => [&self.hopeless[..]; TOTALS],
            _ => [finished.line(other, row.total() as usize, ranks.of(row)); TOTALS],
        };
        if prey != Prey::NONE {
            let (own, rank) = (row_if_taken.total() as usize, ranks.of(row_if_taken));
            for (taken, line) in by_seeds_taken[..=other].iter_mut().enumerate().skip(1) {
                *line = finished.line(other - taken, own, rank);
            }
        }
        // Each copy spills over, and the next one mends that.
        let replies = &mut self.replies[..];
        for run in self.others.runs(ranks, Effect { dropped, prey }) {
            let (before, after) = (run.before as usize, run.after as usize);
            let line = by_seeds_taken[usize::from(run.taken) % TOTALS];
            line.get(after + READ_AHEAD).inspect(|&gain| cpu::prefetch(gain, |_| ()));
            replies[before..before + LANES].copy_from_slice(&line[after..after + LANES]);
        }
        raise(best, vectors(replies), |reply| (total as u8).saturating_sub(reply));
    }
}
