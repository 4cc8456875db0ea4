//! Where a move takes each row of one total. It is worked out once and used for every line.

use super::rows::Ranks;
use crate::solver::{
    board::{PITS, Row},
    sowing::Sower,
};

/// The rank of a row before a move, and after it.
pub type Link = (u32, u32);

/// Every row of one total, and what the opponent's moves do to them.
#[derive(Default)]
pub struct Links {
    pub rows: Vec<Row>,
    known: Vec<(Effect, Vec<Vec<Link>>)>,
}

/// What a move does to the waiting side's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub dropped: Row,
    pub emptied: Option<usize>,
}

impl Links {
    pub fn new(ranks: &Ranks, total: usize) -> Self {
        Self { rows: ranks.rows(total), known: Vec::new() }
    }

    /// The links of an effect, grouped by the seeds that it takes.
    pub fn by_seeds_taken(&mut self, ranks: &Ranks, effect: Effect) -> &[Vec<Link>] {
        let place =
            self.known.iter().position(|(known, _)| *known == effect).unwrap_or_else(|| {
                let mut groups = Vec::new();
                for (rank, row) in (0..).zip(&self.rows) {
                    let row = Row(row.0 + effect.dropped.0);
                    let after = effect.emptied.map_or(row, |pit| row.without(pit));
                    let taken = (row.total() - after.total()) as usize;
                    groups.resize_with(groups.len().max(taken + 1), Vec::new);
                    groups[taken].push((rank, ranks.of(after) as u32));
                }
                self.known.push((effect, groups));
                self.known.len() - 1
            });
        &self.known[place].1
    }
}

/// The moves of some rows that bank nothing.
#[derive(Default)]
pub struct QuietMoves {
    always: Vec<Link>,
    /// Those that would capture from this pit if it held seeds.
    if_empty: [Vec<Link>; PITS],
}

impl QuietMoves {
    pub fn new(sower: &Sower, ranks: &Ranks, rows: &[Row]) -> Self {
        let mut moves = Self::default();
        for (rank, &row) in (0..).zip(rows) {
            for sown in row.moves().map(|pit| sower.sow(row, pit)) {
                let links = match sown.lone_seed {
                    _ if sown.row.total() < row.total() => continue,
                    Some(_) if sower.variant.captures_alone => continue,
                    Some(lone) => &mut moves.if_empty[lone.facing],
                    None => &mut moves.always,
                };
                links.push((rank, ranks.of(sown.row) as u32));
            }
        }
        moves
    }

    pub fn against(&self, other: Row) -> impl Iterator<Item = &Vec<Link>> {
        let empty = (0..PITS).filter(move |&pit| other.seeds(pit) == 0);
        empty.map(|pit| &self.if_empty[pit]).chain([&self.always])
    }
}
