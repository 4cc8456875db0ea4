//! Builds two blocks that mirror each other: the rich side to move, and the poor side to move.
//!
//! The work is one row against all rows at a time, so that it runs on whole vectors. That gives a
//! line for each row of the mover's, where a block has one for each row of the waiting side's.
//! So each side's gains are transposed into their block.

use std::mem;

use super::{Finished, banking::Banking, lines::LANES, quiet::Quiet, rows::Ranks};
use crate::solver::{
    board::{Board, Row},
    sowing::Sower,
};

pub struct Pair {
    /// The seeds of each side.
    rich: usize,
    poor: usize,
    rich_rows: usize,
    poor_rows: usize,
    state: State,
}

enum State {
    Unbegun,
    Poor(Banking),
    Rich(Banking),
    Quiet(Quiet),
    Done,
}

impl Pair {
    pub fn new(ranks: &Ranks, rich: usize, poor: usize) -> Self {
        let (rich_rows, poor_rows) = (ranks.count(rich), ranks.count(poor));
        Self { rich, poor, rich_rows, poor_rows, state: State::Unbegun }
    }

    /// With room to read whole vectors at its end.
    pub fn block_bytes(&self) -> usize {
        self.rich_rows * self.poor_rows + LANES
    }

    /// With equal sides, the two blocks are one.
    pub fn bytes(&self) -> usize {
        self.block_bytes() * if self.rich == self.poor { 1 } else { 2 }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }

    /// Does one more step, and returns how many boards it went over.
    #[inline(always)]
    pub fn advance(&mut self, sower: &Sower, finished: &Finished, gains: &mut [u8]) -> usize {
        let (rich_block, poor_block) = gains.split_at_mut(self.bytes() - self.block_bytes());
        let (rich, poor, ranks) = (self.rich, self.poor, &finished.ranks);
        match &mut self.state {
            State::Poor(banking) | State::Rich(banking) if !banking.is_done() => {
                return banking.advance(sower, finished);
            }
            State::Quiet(quiet) if !quiet.is_done() => {
                return quiet.advance(sower, ranks, poor_block);
            }
            State::Poor(banking) => banking.gains.transpose_into(poor_block, self.rich_rows),
            State::Quiet(quiet) if rich > poor => {
                quiet.gains.transpose_into(rich_block, self.poor_rows)
            }
            State::Unbegun if poor == 0 => {
                let (seeds, none) = (Row::new(&[rich as u8]), Row(0));
                let gain = |own, other| sower.variant.bounds(Board { own, other }).lower as u8;
                rich_block.fill(gain(seeds, none));
                poor_block.fill(gain(none, seeds));
            }
            _ => {}
        }
        self.state = match mem::replace(&mut self.state, State::Done) {
            State::Unbegun if poor > 0 => State::Poor(Banking::new(finished, poor, rich)),
            State::Poor(banking) if rich > poor => {
                drop(banking);
                State::Rich(Banking::new(finished, rich, poor))
            }
            State::Poor(Banking { gains, .. }) | State::Rich(Banking { gains, .. }) => {
                State::Quiet(Quiet::new(sower, ranks, rich, poor, gains))
            }
            _ => State::Done,
        };
        0
    }
}
