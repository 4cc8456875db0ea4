//! One visit to a board: play every move, look each child up, and order those that stay open.

use std::hint::select_unpredictable as select;

use super::{
    foresight::{Allowance, foresee},
    queue::{Move, Queue},
};
use crate::solver::{
    board::{Child, PITS, Query},
    bounds::Bounds,
    key::Key,
    table::Bucket,
    tables::Tables,
};

/// Room for a child of every pit. A power of two spares the checks on indices.
const ROOM: usize = PITS.next_power_of_two();

/// Eight to one, as a logarithm.
const SURE_ODDS: f32 = 3.0;
/// Added to prices to keep them positive.
const PRICE_FLOOR: f32 = 64.0;

/// The children of a board, and where to look each one up.
pub struct Node<'a> {
    children: [Child; ROOM],
    /// The pits whose children the endgame tables hold, and their gains.
    small: [(usize, &'a u8); ROOM],
    small_count: usize,
    /// The other pits.
    large: [(usize, Key, &'a Bucket); ROOM],
    large_count: usize,
}

/// What is left to do at a board after the look-ups.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The best bound of the moves that are settled.
    pub best: i32,
    /// The other moves, most promising first.
    pub moves: Queue,
}

impl Plan {
    #[inline(always)]
    pub fn settles(self, need: i32) -> bool {
        (self.best >= need) | self.moves.is_empty()
    }
}

impl<'a> Node<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        Self {
            children: [Child::default(); ROOM],
            small: [(0, &0); ROOM],
            small_count: 0,
            large: [(0, Key::NONE, tables.table.bucket(Key::NONE)); ROOM],
            large_count: 0,
        }
    }

    /// Plays every move, and works out the addresses to read without reading them.
    #[inline(always)]
    pub fn expand(&mut self, tables: &'a Tables, Query { board, .. }: Query) {
        let (mut small, mut large) = (0, 0);
        for pit in board.own.moves() {
            let child = tables.sower.play(board, pit);
            self.children[pit % ROOM] = child;
            if let Some(gain) = tables.endgames.gain(child.board) {
                self.small[small % ROOM] = (pit, gain);
                small += 1;
            } else {
                let key = Key::of(child.board);
                self.large[large % ROOM] = (pit, key, tables.table.bucket(key));
                large += 1;
            }
        }
        (self.small_count, self.large_count) = (small, large);
    }

    /// Pulls the addresses into the cache. It reads stale ones too, which is cheaper than a branch.
    #[inline(always)]
    pub fn fetch(&self) -> u64 {
        let mut sum = 0;
        for place in 0..PITS {
            sum ^= u64::from(*self.small[place].1) ^ self.large[place].2.touch();
        }
        sum
    }

    /// Looks the children up. A board that `is_doomed` is spared the ordering.
    #[inline(always)]
    pub fn plan(
        &self,
        tables: &Tables,
        query: Query,
        is_doomed: bool,
        allowance: &mut Allowance,
    ) -> Plan {
        let (total, mut best) = (query.board.total(), 0);
        for &(pit, &gain) in &self.small[..self.small_count] {
            best = best.max(self.children[pit % ROOM].gain_before(total, gain.into()));
        }
        let mut moves = Queue::default();
        for &(pit, key, bucket) in &self.large[..self.large_count] {
            let child = self.children[pit % ROOM];
            let Bounds { lower, upper } = bucket.bounds(key).within(Bounds::of(child.board));
            let (one, other) = (child.gain_before(total, lower), child.gain_before(total, upper));
            let (least, most) = (one.min(other), one.max(other));
            best = best.max(select(most < query.need, most, least));
            let is_open = (least < query.need) & (most >= query.need);
            moves.push_front_if(is_open, Move::new(pit, true, is_doomed & child.again));
        }
        if (best < query.need) & moves.has_choice() & !is_doomed {
            moves = self.order(tables, query, moves, allowance.depth(tables, total));
        }
        Plan { best, moves }
    }

    #[inline(always)]
    fn order(&self, tables: &Tables, query: Query, mut moves: Queue, depth: usize) -> Queue {
        let mut prices = [i32::MAX; ROOM];
        while !moves.is_empty() {
            let pit = moves.pop_front().pit();
            let child = self.children[pit];
            let forecast = if depth == 0 {
                tables.guide.forecast(query.after(child), child.again)
            } else {
                foresee(tables, query.after(child), child.again, depth)
            };
            let odds_against_child = select(child.again, -forecast.odds, forecast.odds);
            let choice = Move::new(pit, forecast.odds < 0.0, odds_against_child > SURE_ODDS);
            // Positive floats order as their bits do.
            let price = (forecast.price() + PRICE_FLOOR).to_bits() as i32;
            prices[pit] = price & !0xff | i32::from(choice.0);
        }
        Queue::sorted(prices)
    }
}
