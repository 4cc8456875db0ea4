//! Exact gains and best moves, deduced from yes-or-no queries.
//!
//! Each function returns its result, or else the first query that it lacks the answer to. The
//! caller searches that and asks again, so the reasoning reads straight through and yet can pause.

use std::collections::HashMap;

use super::{
    board::{Board, Query},
    book,
    bounds::Bounds,
    sowing::Variant,
    tables::Tables,
};

/// The answers to one proof's queries.
pub struct Facts {
    pub uses_book: bool,
    bounds: HashMap<Board, Bounds>,
}

impl Facts {
    pub fn new(variant: Variant) -> Self {
        Self { uses_book: variant == book::VARIANT, bounds: HashMap::new() }
    }

    pub fn learn(&mut self, Query { board, need }: Query, bound: i32) {
        self.bounds.entry(board).or_insert(Bounds::of(board)).narrow(need, bound);
    }

    fn book(&self, board: Board) -> Option<book::Entry> {
        self.uses_book.then(|| book::look_up(board)).flatten()
    }

    pub fn in_book(&self, board: Board) -> bool {
        self.book(board).is_some()
    }

    fn bounds(&self, board: Board) -> Bounds {
        if let Some(entry) = self.book(board) {
            Bounds::exactly(entry.gain)
        } else {
            self.bounds.get(&board).copied().unwrap_or(Bounds::of(board))
        }
    }

    /// MTD(f): steps from a guess towards the gain. The far steps cost little.
    fn gain(&self, tables: &Tables, board: Board) -> Result<i32, Query> {
        let Bounds { lower, upper } = self.bounds(board);
        if lower == upper {
            Ok(lower)
        } else {
            Err(Query { board, need: tables.guide.likely_gain(board).clamp(lower + 1, upper) })
        }
    }

    pub fn gain_by(&self, tables: &Tables, board: Board, pit: usize) -> Result<i32, Query> {
        let child = tables.sower.play(board, pit);
        Ok(child.gain_before(board.total(), self.gain(tables, child.board)?))
    }

    /// The first best pit in `order`, and its gain.
    pub fn best_move(
        &self,
        tables: &Tables,
        board: Board,
        order: &[usize],
    ) -> Result<(usize, i32), Query> {
        let gain = self.gain(tables, board)?;
        Ok((self.move_that_gains(tables, board, gain, order)?, gain))
    }

    /// The first pit that reaches the board's exact `gain`: in `order`, and then by promise.
    pub fn move_that_gains(
        &self,
        tables: &Tables,
        board: Board,
        gain: i32,
        order: &[usize],
    ) -> Result<usize, Query> {
        let book = self.book(board);
        let mut pits: Vec<_> =
            board.own.moves().filter(|&pit| book.is_none_or(|entry| entry.plays(pit))).collect();
        pits.sort_by_key(|&pit| {
            let place = order.iter().position(|&wanted| wanted == pit).unwrap_or(order.len());
            let child = tables.sower.play(board, pit);
            let forecast =
                tables.guide.forecast(Query { board, need: gain }.after(child), child.again);
            (place, (forecast.price() * 256.0) as i32)
        });
        if book.is_some() {
            return Ok(pits[0]);
        }
        let (&last, others) = pits.split_last().expect("the game is not over");
        for &pit in others {
            let child = tables.sower.play(board, pit);
            let query = Query { board: child.board, need: child.need_after(board.total(), gain) };
            let bound = self.bounds(query.board).settle(query.need).ok_or(query)?;
            if child.gain_before(board.total(), bound) >= gain {
                return Ok(pit);
            }
        }
        Ok(last)
    }
}
