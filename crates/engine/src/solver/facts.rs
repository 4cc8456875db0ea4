//! Exact gains and best moves, deduced from yes-or-no queries.
//!
//! Each function returns its result, or else the first query that it lacks the answer to. The
//! caller searches that and asks again, so the reasoning reads straight through and yet can pause.

use std::collections::HashMap;

use super::{
    board::{Board, Query},
    book,
    bounds::Bounds,
    foresight::Order,
    sowing::Sower,
    tables::Tables,
    variant::Variant,
};

/// A board with more seeds than this takes minutes at least, and may never be finished.
const LONG_PROOF_SEEDS: i32 = 60;
/// How far from the guess the first queries of a long proof are, on either side.
const BRACKETS: [i32; 7] = [24, 16, 12, 8, 6, 4, 2];

/// The answers to one proof's queries.
pub struct Facts {
    variant: Variant,
    pub uses_book: bool,
    bounds: HashMap<Board, Bounds>,
    /// What the reasoning has asked of the guide. It depends on the board and the need alone.
    guesses: HashMap<Board, i32>,
    orders: HashMap<Query, Order>,
}

impl Facts {
    pub fn new(variant: Variant) -> Self {
        let (bounds, guesses, orders) = Default::default();
        Self { variant, uses_book: true, bounds, guesses, orders }
    }

    pub fn learn(&mut self, Query { board, need }: Query, bound: i32) {
        self.bounds.entry(board).or_insert(self.variant.bounds(board)).narrow(need, bound);
    }

    /// All that the searches have shown, in a fixed order.
    pub fn learned(&self) -> Vec<(Board, Bounds)> {
        let mut facts: Vec<_> = self.bounds.iter().map(|(&board, &it)| (board, it)).collect();
        facts.sort_by_key(|(board, _)| board.pits());
        facts
    }

    /// Takes back what was [learned](Self::learned).
    pub fn restore(&mut self, facts: &[(Board, Bounds)]) {
        for &(board, bounds) in facts {
            self.bounds.entry(board).and_modify(|it| *it = it.within(bounds)).or_insert(bounds);
        }
    }

    fn book(&self, board: Board) -> Option<book::Entry> {
        self.uses_book.then(|| book::look_up(self.variant, board)).flatten()
    }

    pub fn in_book(&self, board: Board) -> bool {
        self.book(board).is_some()
    }

    fn bounds(&self, board: Board) -> Bounds {
        if let Some(entry) = self.book(board) {
            Bounds::exactly(entry.gain)
        } else {
            self.bounds.get(&board).copied().unwrap_or(self.variant.bounds(board))
        }
    }

    /// What is proven so far of the gain by each move.
    pub fn bounds_by_move(&self, sower: &Sower, board: Board) -> Vec<(usize, Bounds)> {
        let most = self.bounds(board).upper;
        let of_move = |pit| {
            let child = sower.play(board, pit);
            let Bounds { lower, upper } = self.bounds(child.board);
            let [one, other] = [lower, upper].map(|gain| child.gain_before(board.total(), gain));
            (pit, Bounds { lower: one.min(other), upper: one.max(other).min(most) })
        };
        board.own.moves().map(of_move).collect()
    }

    /// What is proven so far of a board's gain, by itself or by its moves.
    pub fn bounds_so_far(&self, sower: &Sower, board: Board) -> Bounds {
        let moves = self.bounds_by_move(sower, board).into_iter().map(|(_, bounds)| bounds);
        let best = moves.reduce(|one, other| Bounds {
            lower: one.lower.max(other.lower),
            upper: one.upper.max(other.upper),
        });
        best.map_or(self.variant.bounds(board), |best| best.within(self.bounds(board)))
    }

    /// MTD(f): steps from a guess towards the gain. The far steps cost little.
    ///
    /// It asks about one move at a time, so the answers also show which move is best.
    fn gain(&mut self, tables: &Tables, board: Board) -> Result<i32, Query> {
        let mut bounds = self.bounds(board);
        if bounds.lower < bounds.upper {
            bounds = self.bounds_so_far(&tables.sower, board);
            self.bounds.insert(board, bounds);
        }
        let Bounds { lower, upper } = bounds;
        if lower == upper {
            return Ok(lower);
        }
        let guess = self.guesses.entry(board).or_insert_with(|| tables.foresight().guess(board));
        let guess = (*guess).clamp(lower + 1, upper);
        // A long proof closes in from both sides, so that it has bounds to show if it is stopped.
        let brackets = BRACKETS.iter().filter(|_| board.total() > LONG_PROOF_SEEDS);
        let mut needs = brackets.flat_map(|away| [guess - away, guess + away]);
        let need = needs.find(|need| (lower + 1..=upper).contains(need)).unwrap_or(guess);

        let query = Query { board, need };
        let moves = self.order(tables, query).into_iter();
        let mut queries = moves.map(|pit| query.after(tables.sower.play(board, pit)));
        let is_open = |it: &Query| self.bounds(it.board).settle(it.need).is_none();
        Err(queries.find(is_open).expect("the bounds of its moves would have settled it"))
    }

    fn order(&mut self, tables: &Tables, query: Query) -> Order {
        self.orders.entry(query).or_insert_with(|| tables.foresight().order(query)).clone()
    }

    pub fn gain_by(&mut self, tables: &Tables, board: Board, pit: usize) -> Result<i32, Query> {
        let child = tables.sower.play(board, pit);
        Ok(child.gain_before(board.total(), self.gain(tables, child.board)?))
    }

    /// The first best pit in `order`, and its gain.
    pub fn best_move(
        &mut self,
        tables: &Tables,
        board: Board,
        order: &[usize],
    ) -> Result<(usize, i32), Query> {
        let gain = self.gain(tables, board)?;
        Ok((self.move_that_gains(tables, board, gain, order)?, gain))
    }

    /// The first pit that reaches the board's exact `gain`: in `order`, and then by promise.
    pub fn move_that_gains(
        &mut self,
        tables: &Tables,
        board: Board,
        gain: i32,
        order: &[usize],
    ) -> Result<usize, Query> {
        let place = |pit: &usize| order.iter().position(|it| it == pit).unwrap_or(order.len());
        // A move that the book leaves open may come earlier in `order`.
        if let Some(entry) = self.book(board).filter(|entry| entry.is_whole || order.is_empty()) {
            let best = board.own.moves().filter(|&pit| entry.plays(pit));
            return Ok(best.min_by_key(place).expect("an entry has a move"));
        }
        let query = Query { board, need: gain };
        let mut pits = self.order(tables, query);
        pits.sort_by_key(place);
        let (&last, others) = pits.split_last().expect("the game is not over");
        for &pit in others {
            let child = tables.sower.play(board, pit);
            let query = query.after(child);
            let bound = self.bounds(query.board).settle(query.need).ok_or(query)?;
            if child.gain_before(board.total(), bound) >= gain {
                return Ok(pit);
            }
        }
        Ok(last)
    }
}
