//! The moves that bank nothing, which lead from each block of a pair to the other.
//!
//! They bring seeds nearer the store. So the rich side's rows are done from the nearest on, and
//! each one is all that the poor side's quiet moves against it were waiting for. Rows that are
//! equally far cannot lead to each other, and are done in a batch, with a lane for each.

use super::{
    lines::{LANES, Lines, Vector, by_lane, raise, transpose, vectors},
    rows::Ranks,
};
use crate::solver::{
    board::{PITS, Row},
    sowing::{Prey, Sower},
};

pub struct Quiet {
    /// The seeds of both sides.
    total: u8,
    /// The rich rows that are still to do, by their distance from the store, the nearest last.
    waiting: Vec<Vec<Row>>,
    /// A line for each rich row: its gains so far.
    pub gains: Lines,
    /// Each quiet move of each poor row: the ranks before and after it, and its prey.
    poor_moves: Vec<(u32, u32, Prey)>,
    poor_holds: Holds,
    batch: Lines,
    /// By poor row: the batch's gains, and the least that a quiet move leaves them.
    replies: Vec<Vector>,
    least: Vec<Vector>,
}

/// A line for each pit, which is all ones for each row that holds seeds there.
/// Against such a row, a move with that prey is a capture.
struct Holds(Lines);

impl Holds {
    #[inline(always)]
    fn new(rows: &[Row]) -> Self {
        let mut lines = Lines::new(PITS + 1, rows.len());
        for pit in 0..PITS {
            for (holds, row) in lines.line_mut(pit).iter_mut().zip(rows) {
                *holds = if row.seeds(pit) > 0 { u8::MAX } else { 0 };
            }
        }
        Self(lines)
    }

    #[inline(always)]
    fn of(&self, prey: Prey) -> &[Vector] {
        self.0.line(prey.pit.into()).as_chunks().0
    }
}

/// How far a row's seeds have to go, in all.
fn distance(row: Row) -> usize {
    (0..PITS).map(|pit| (PITS - pit) * usize::from(row.seeds(pit))).sum()
}

/// The rank after each move that may bank nothing, and its prey.
#[inline(always)]
fn quiet_moves(sower: &Sower, ranks: &Ranks, row: Row) -> impl Iterator<Item = (usize, Prey)> {
    let moves = row.moves().map(move |pit| sower.sow(row, pit));
    moves.filter(move |it| it.row.total() == row.total()).map(|it| (ranks.of(it.row), it.prey))
}

impl Quiet {
    /// `gains` are those of the rich side's banking moves.
    pub fn new(sower: &Sower, ranks: &Ranks, rich: usize, poor: usize, gains: Lines) -> Self {
        let mut waiting = vec![Vec::new(); PITS * rich + 1];
        ranks.rows(rich).into_iter().for_each(|row| waiting[distance(row)].push(row));
        waiting.reverse();
        waiting.retain(|rows| !rows.is_empty());

        let rows = ranks.rows(poor);
        let poor_moves = (0..).zip(&rows).flat_map(|(before, &row)| {
            quiet_moves(sower, ranks, row).map(move |(after, prey)| (before, after as u32, prey))
        });
        Self {
            total: (rich + poor) as u8,
            waiting,
            gains,
            poor_moves: poor_moves.collect(),
            poor_holds: Holds::new(&rows),
            batch: Lines::new(LANES, rows.len()),
            replies: vec![[0; LANES]; rows.len()],
            least: vec![[0; LANES]; rows.len()],
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does the next batch, and returns how many boards that was.
    #[inline(always)]
    pub fn advance(&mut self, sower: &Sower, ranks: &Ranks, poor_block: &mut [u8]) -> usize {
        let Some(nearest) = self.waiting.last_mut() else { return 0 };
        let rows = nearest.split_off(nearest.len().saturating_sub(LANES));
        self.waiting.pop_if(|rows| rows.is_empty());
        self.move_rich(sower, ranks, &rows, poor_block);
        self.move_poor(ranks, &rows, poor_block);
        rows.len() * self.batch.stride
    }

    #[inline(always)]
    fn move_rich(&mut self, sower: &Sower, ranks: &Ranks, rows: &[Row], poor_block: &[u8]) {
        let (total, width) = (self.total, self.replies.len());
        for (lane, &row) in rows.iter().enumerate() {
            let best = self.gains.line_mut(ranks.of(row));
            for (after, prey) in quiet_moves(sower, ranks, row) {
                let replies = vectors(&poor_block[after * width..]);
                let replies = replies.zip(self.poor_holds.of(prey)).map(|(it, &bar)| or(it, bar));
                raise(best, replies, |reply| total.saturating_sub(reply));
            }
            self.batch.line_mut(lane).copy_from_slice(best);
        }
    }

    #[inline(always)]
    fn move_poor(&mut self, ranks: &Ranks, rows: &[Row], poor_block: &mut [u8]) {
        let Self { total, poor_moves, batch, replies, least, .. } = self;
        let (total, width, holds) = (*total, replies.len(), Holds::new(rows));
        let holds = holds.0.bytes.as_chunks().0;
        let by_row = (replies.as_flattened_mut(), LANES);
        transpose((&batch.bytes, batch.stride), by_row, rows.len(), width);
        least.fill([u8::MAX; LANES]);
        for &mut (before, after, prey) in poor_moves {
            let reply = or(replies[after as usize], holds[usize::from(prey.pit)]);
            least[before as usize] = by_lane(least[before as usize], reply, u8::min);
        }
        let lines = (&mut batch.bytes[..], batch.stride);
        transpose((least.as_flattened(), LANES), lines, width, rows.len());
        for (lane, &row) in rows.iter().enumerate() {
            let line = batch.line_mut(lane);
            // What lies past the end is the next line's, and must stay as it is.
            line[width..].fill(u8::MAX);
            let best = &mut poor_block[ranks.of(row) * width..][..line.len()];
            raise(best, vectors(line), |reply| total.saturating_sub(reply));
        }
    }
}

#[inline(always)]
fn or(one: Vector, other: Vector) -> Vector {
    by_lane(one, other, |one, other| one | other)
}
