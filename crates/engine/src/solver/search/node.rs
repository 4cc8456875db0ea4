//! One visit to a board: play every move, look each child up, and order those that stay open.

use std::hint::select_unpredictable as select;

use arrayvec::ArrayVec;

use super::{
    claims::Claims,
    queue::{Move, Queue},
};
use crate::solver::{
    board::{Child, PITS, Query},
    bounds::Bounds,
    cpu,
    foresight::{self, LEAST_BUDGET, Prospect},
    guide::Forecast,
    key::Key,
    table::Bucket,
    tables::Tables,
};

/// Room for a child of every pit. A power of two spares the checks on indices.
const ROOM: usize = PITS.next_power_of_two();

/// Two to one against, and nearly six to one on, as logarithms.
const DOUBTFUL_ODDS: f32 = -1.0;
const SURE_ODDS: f32 = 2.5;
/// An order that is worth this many forecasts is found once for all walkers.
const SHARED_BUDGET: f32 = 100.0;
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

    /// Plays every move, and starts to fetch what the look-ups will read.
    #[inline(always)]
    pub fn expand(&mut self, tables: &'a Tables, Query { board, .. }: Query) {
        let (mut small, mut large) = (0, 0);
        for pit in board.own.moves() {
            let child = tables.sower.play(board, pit);
            self.children[pit % ROOM] = child;
            if let Some(gain) = tables.endgames.gain(child.board) {
                self.small[small % ROOM] = (pit, gain);
                cpu::prefetch(gain, |gain| *gain);
                small += 1;
            } else {
                let key = Key::of(child.board);
                self.large[large % ROOM] = (pit, key, tables.table.bucket(key));
                cpu::prefetch(tables.table.bucket(key), Bucket::touch);
                large += 1;
            }
        }
        (self.small_count, self.large_count) = (small, large);
    }

    /// Looks the children up. A board that `is_doomed` is spared the ordering.
    #[inline(always)]
    pub fn plan(
        &self,
        tables: &Tables,
        claims: &Claims,
        query: Query,
        is_doomed: bool,
        allowance: &mut f32,
    ) -> Plan {
        let (total, mut best) = (query.board.total(), 0);
        for &(pit, &gain) in &self.small[..self.small_count] {
            best = best.max(self.children[pit % ROOM].gain_before(total, gain.into()));
        }
        let mut moves = Queue::default();
        for &(pit, key, bucket) in &self.large[..self.large_count] {
            let child = self.children[pit % ROOM];
            let Bounds { lower, upper } =
                bucket.bounds(key).within(tables.sower.variant.bounds(child.board));
            let (one, other) = (child.gain_before(total, lower), child.gain_before(total, upper));
            let (least, most) = (one.min(other), one.max(other));
            best = best.max(select(most < query.need, most, least));
            let is_open = (least < query.need) & (most >= query.need);
            moves.push_front_if(is_open, Move::new(pit, true, is_doomed & child.again));
        }
        if (best < query.need) & moves.has_choice() & !is_doomed {
            moves = self.order(tables, claims, query, moves, allowance);
        }
        Plan { best, moves }
    }

    #[inline(always)]
    fn order(
        &self,
        tables: &Tables,
        claims: &Claims,
        query: Query,
        moves: Queue,
        allowance: &mut f32,
    ) -> Queue {
        let (mut prospects, mut prices) = (ArrayVec::<_, PITS>::new(), [i32::MAX; ROOM]);
        let (mut lowest, mut best) = (i32::MAX, Forecast::default());
        for pit in moves.map(Move::pit) {
            let child = self.children[pit];
            let (query, answer) = (query.after(child), child.again);
            let forecast = tables.guide.forecast(query, answer);
            prospects.push(Prospect { query, answer, forecast });
        }
        // Apart from the forecasts, so that none of them waits for a square root.
        for (pit, prospect) in moves.map(Move::pit).zip(&prospects) {
            prices[pit] = price(pit, prospect);
            best = select(prices[pit] < lowest, prospect.forecast, best);
            lowest = lowest.min(prices[pit]);
        }
        let budget = foresight::budget(best, tables.endgames.limit()).min(*allowance);
        if budget < 2.0 * LEAST_BUDGET {
            return Queue::sorted(prices);
        }

        let shared = (budget >= SHARED_BUDGET).then(|| Key::of(query.board));
        if let Some(order) = shared.and_then(|key| claims.order(key)) {
            return moves.in_order_of(order);
        }
        *allowance -= tables.foresight().sharpen(&mut prospects, budget);
        for (pit, prospect) in moves.map(Move::pit).zip(&prospects) {
            prices[pit] = price(pit, prospect);
        }
        let order = Queue::sorted(prices);
        shared.inspect(|&key| claims.share_order(key, order));
        order
    }
}

/// A move's price, with the move in its lowest byte.
#[inline(always)]
fn price(pit: usize, &Prospect { answer, forecast, .. }: &Prospect) -> i32 {
    let odds_against_child = select(answer, -forecast.odds, forecast.odds);
    let choice = Move::new(pit, forecast.odds < DOUBTFUL_ODDS, odds_against_child > SURE_ODDS);
    // Positive floats order as their bits do.
    (forecast.price() + PRICE_FLOOR).to_bits() as i32 & !0xff | i32::from(choice.0)
}
