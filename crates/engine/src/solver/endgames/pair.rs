//! Builds two blocks that mirror each other: the rich side to move, and the poor side to move.
//!
//! A move that banks seeds leads to a finished layer. A quiet move leads to the mirror block, and
//! lowers the rank of the mover's row. So the work is one row against all rows at a time:
//!
//! 1. For each poor row, the best of its banking moves.
//! 2. For each rich row, by rank, the best of all its moves. That is all that the poor side's
//!    quiet moves against this row were waiting for.

use super::{
    Finished,
    links::{Effect, Link, Links, QuietMoves},
    rows::Ranks,
};
use crate::solver::{board::Row, sowing::Sower};

/// Rows are done in batches, so that writing them across the lines fills whole words.
const BATCH: usize = 16;

pub struct Pair {
    /// The seeds of each side.
    rich: usize,
    poor: usize,
    rich_rows: usize,
    poor_rows: usize,
    /// The rows that are done: the poor side's, and then the rich side's.
    rows_done: usize,
    scratch: Option<Scratch>,
}

struct Scratch {
    rich: Links,
    poor: Links,
    poor_quiet: QuietMoves,
}

impl Pair {
    pub fn new(ranks: &Ranks, rich: usize, poor: usize) -> Self {
        let (rich_rows, poor_rows) = (ranks.count(rich), ranks.count(poor));
        Self { rich, poor, rich_rows, poor_rows, rows_done: 0, scratch: None }
    }

    pub fn block_bytes(&self) -> usize {
        self.rich_rows * self.poor_rows
    }

    /// With equal sides, the two blocks are one.
    pub fn bytes(&self) -> usize {
        self.block_bytes() * if self.rich == self.poor { 1 } else { 2 }
    }

    pub fn is_done(&self) -> bool {
        self.rows_done == self.poor_rows + self.rich_rows
    }

    /// Does the next batch of rows, and returns how many boards that was.
    pub fn advance(&mut self, sower: &Sower, finished: &Finished, gains: &mut [u8]) -> usize {
        let (rich_block, poor_block) = gains.split_at_mut(self.bytes() - self.block_bytes());
        if self.poor == 0 {
            rich_block.fill(self.rich as u8);
            self.rows_done = self.poor_rows + self.rich_rows;
            return self.rich_rows;
        }
        let ranks = &finished.ranks;
        let Scratch { rich, poor, poor_quiet } = self.scratch.get_or_insert_with(|| {
            let poor = Links::new(ranks, self.poor);
            let poor_quiet = QuietMoves::new(sower, ranks, &poor.rows);
            Scratch { rich: Links::new(ranks, self.rich), poor, poor_quiet }
        });
        let moves = Moves { sower, finished, total: self.rich + self.poor };

        let mut batch;
        if let Some(first) = self.rows_done.checked_sub(self.poor_rows) {
            let rows = &rich.rows[first..self.rich_rows.min(first + BATCH)];
            batch = vec![0; rows.len() * self.poor_rows];
            for (&row, best) in rows.iter().zip(batch.chunks_mut(self.poor_rows)) {
                moves.try_all(row, poor, Some(poor_block), best);
                let line = &mut poor_block[ranks.of(row) * self.poor_rows..][..self.poor_rows];
                poor_quiet.against(row).for_each(|links| moves.pass(links, best, line));
            }
            write_across(&batch, self.poor_rows, rich_block, self.rich_rows, first);
            self.rows_done += rows.len();
        } else {
            let rows = &poor.rows[self.rows_done..self.poor_rows.min(self.rows_done + BATCH)];
            batch = vec![0; rows.len() * self.rich_rows];
            for (&row, best) in rows.iter().zip(batch.chunks_mut(self.rich_rows)) {
                moves.try_all(row, rich, None, best);
            }
            write_across(&batch, self.rich_rows, poor_block, self.poor_rows, self.rows_done);
            self.rows_done += rows.len();
        }
        if self.is_done() {
            self.scratch = None;
        }
        batch.len()
    }
}

/// Copies each of a batch's rows down one column of a block, from column `first` on.
fn write_across(batch: &[u8], lines: usize, block: &mut [u8], width: usize, first: usize) {
    let rows = batch.len() / lines;
    for (rank, line) in block.chunks_mut(width).enumerate() {
        for (row, gain) in line[first..][..rows].iter_mut().enumerate() {
            *gain = batch[row * lines + rank];
        }
    }
}

struct Moves<'a> {
    sower: &'a Sower,
    finished: &'a Finished,
    total: usize,
}

impl Moves<'_> {
    /// Raises `best` to what a row's moves gain against each of the other side's rows.
    /// Without the mirror block, quiet moves are left out.
    fn try_all(&self, row: Row, others: &mut Links, mirror: Option<&[u8]>, best: &mut [u8]) {
        let Self { sower, finished: finished @ Finished { ranks, .. }, total } = *self;
        let width = best.len();
        for sown in row.moves().map(|pit| sower.sow(row, pit)) {
            let own = sown.row.total() as usize;
            let other = total - row.total() as usize + sown.dropped.total() as usize;
            let effect =
                Effect { dropped: sown.dropped, emptied: sown.lone_seed.map(|lone| lone.facing) };
            let groups = others.by_seeds_taken(ranks, effect);
            if sown.again {
                let column = &finished.block(own, other)[ranks.of(sown.row)..];
                let (banked, step) = ((total - own - other) as u8, ranks.count(own));
                for &(before, after) in &groups[0] {
                    let best = &mut best[before as usize];
                    *best = (*best).max(banked + column[after as usize * step]);
                }
                continue;
            }
            for (taken, links) in groups.iter().enumerate() {
                let capture = sown.lone_seed.filter(|_| taken > 0 || sower.variant.captures_alone);
                let replies = match (capture, mirror) {
                    (Some(lone), _) => finished.line(other - taken, lone.row_without),
                    _ if own + other < total => finished.line(other, sown.row),
                    (_, Some(mirror)) => &mirror[ranks.of(sown.row) * width..][..width],
                    (_, None) => continue,
                };
                if effect == (Effect { dropped: Row(0), emptied: None }) {
                    // The other row stays as it is, so this loop runs on whole vectors.
                    for (best, reply) in best.iter_mut().zip(replies) {
                        *best = (*best).max((total as u8).wrapping_sub(*reply));
                    }
                } else {
                    self.pass(links, replies, best);
                }
            }
        }
    }

    /// Raises `best` to what is left after the other side's replies.
    fn pass(&self, links: &[Link], replies: &[u8], best: &mut [u8]) {
        let total = self.total as u8;
        for &(before, after) in links {
            let best = &mut best[before as usize];
            *best = (*best).max(total - replies[after as usize]);
        }
    }
}
