//! The boards of one total, and how threads share the work on them.

use std::sync::Mutex;

use super::{
    Finished,
    lines::LANES,
    pair::Pair,
    rows::{Ranks, TOTALS},
};
use crate::solver::{cpu, memory, slice::Slice, sowing::Sower};

/// How many boards can be built in the time that the search takes for one node.
pub const BOARDS_PER_NODE: usize = 70;
/// Each board is gone over one and a half times.
const VISITS_PER_NODE: usize = BOARDS_PER_NODE * 3 / 2;
/// A smaller layer is built before another thread could start.
const WORTH_THREADS: usize = 100_000;
/// A thread's scratch work takes up to one part in this many of what the layer does.
const SCRATCH_SHARE: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub start: usize,
    /// The length of a line.
    pub width: usize,
}

pub struct Layer {
    pub gains: Vec<u8>,
    /// By the mover's seeds.
    pub blocks: [Block; TOTALS],
}

impl Layer {
    pub fn bytes(ranks: &Ranks, total: usize) -> Option<usize> {
        let boards = |own| ranks.count(own) as u64 * ranks.count(total - own) as u64 + LANES as u64;
        (0..=total).map(boards).sum::<u64>().try_into().ok().filter(|_| total < TOTALS)
    }
}

/// A layer under way.
pub struct Building {
    pub layer: Layer,
    /// In the order of their blocks, which puts the largest first.
    pairs: Vec<Pair>,
}

impl Building {
    pub fn new(ranks: &Ranks, total: usize) -> Option<Self> {
        let (mut blocks, mut pairs, mut start) = ([Block::default(); TOTALS], Vec::new(), 0);
        for poor in (0..=total / 2).rev() {
            let rich = total - poor;
            let pair = Pair::new(ranks, rich, poor);
            blocks[rich] = Block { start, width: ranks.count(rich) };
            blocks[poor] = Block {
                start: start + pair.bytes() - pair.block_bytes(),
                width: ranks.count(poor),
            };
            start += pair.bytes();
            pairs.push(pair);
        }
        let gains = memory::zeros(start)?;
        Some(Self { layer: Layer { gains, blocks }, pairs })
    }

    pub fn is_done(&self) -> bool {
        self.pairs.iter().all(Pair::is_done)
    }

    pub fn advance(&mut self, sower: &Sower, finished: &Finished, slice: &Slice, spare: usize) {
        let bytes = self.layer.gains.len();
        let most = if bytes < WORTH_THREADS { 1 } else { spare / (bytes / SCRATCH_SHARE) };
        let threads = most.clamp(1, slice.threads);
        let mut rest = self.layer.gains.as_mut_slice();
        let jobs = Mutex::new(self.pairs.iter_mut().map(|pair| {
            let gains = rest.split_off_mut(..pair.bytes()).expect("the pairs fill the layer");
            (pair, gains)
        }));
        let next_job = || jobs.lock().ok()?.next();
        slice.run(&mut vec![(); threads], |()| {
            while let Some((pair, gains)) = next_job() {
                while !pair.is_done() && slice.may_go_on() {
                    let boards = cpu::with_widest_vectors(
                        #[inline(always)]
                        || pair.advance(sower, finished, gains),
                    );
                    slice.spend(boards.div_ceil(VISITS_PER_NODE));
                }
            }
        });
    }
}
