//! The endgame tables: the exact gain of every board with few seeds, a byte each.
//!
//! A *layer* holds the boards of one total. It has a *block* for each way to split the total
//! between the rows, and a block has a *line* for each row of the waiting side.

mod layer;
mod links;
mod pair;
mod rows;

use super::{
    board::{Board, Row},
    slice::Slice,
    sowing::Sower,
};
pub use layer::BOARDS_PER_NODE;
use layer::{Building, Layer};
use rows::{Ranks, TOTALS};

pub struct Endgames {
    finished: Finished,
    building: Option<Building>,
}

/// The layers that can be read.
struct Finished {
    ranks: Ranks,
    layers: Vec<Layer>,
}

impl Finished {
    /// The gains of the mover's rows of `own` seeds against one row, by rank.
    fn line(&self, own: usize, other: Row) -> &[u8] {
        let width = self.ranks.count(own);
        &self.block(own, other.total() as usize)[self.ranks.of(other) * width..][..width]
    }

    fn block(&self, own: usize, other: usize) -> &[u8] {
        let layer = &self.layers[own + other];
        &layer.gains[layer.blocks[own].start..]
    }
}

impl Endgames {
    pub fn new(pits: usize) -> Self {
        Self { finished: Finished { ranks: Ranks::new(pits), layers: Vec::new() }, building: None }
    }

    /// The fewest seeds that the tables do not answer for.
    #[inline(always)]
    pub fn limit(&self) -> i32 {
        self.finished.layers.len() as i32
    }

    pub fn bytes(&self) -> usize {
        let building = self.building.iter().map(|building| &building.layer);
        self.finished.layers.iter().chain(building).map(|layer| layer.gains.len()).sum()
    }

    /// Where a board's gain lies, so that the caller can fetch it ahead of use.
    #[inline(always)]
    pub fn gain(&self, board: Board) -> Option<&u8> {
        let Finished { ranks, layers } = &self.finished;
        let layer = layers.get(board.total() as usize)?;
        let block = layer.blocks[board.own.total() as usize % TOTALS];
        Some(&layer.gains[block.start + ranks.of(board.other) * block.width + ranks.of(board.own)])
    }

    /// The size of the next layer, if there can be one.
    pub fn next_bytes(&self) -> Option<usize> {
        Layer::bytes(&self.finished.ranks, self.finished.layers.len())
    }

    /// Allocates the next layer. Returns whether the system had the memory.
    pub fn begin_layer(&mut self) -> bool {
        self.building = Building::new(&self.finished.ranks, self.finished.layers.len());
        self.is_building()
    }

    pub fn is_building(&self) -> bool {
        self.building.is_some()
    }

    /// Works on the layer that was begun, for as long as the slice may.
    pub fn build(&mut self, sower: &Sower, slice: &Slice) {
        if let Some(building) = &mut self.building {
            building.advance(sower, &self.finished, slice);
        }
        let done = self.building.take_if(|building| building.is_done());
        self.finished.layers.extend(done.map(|building| building.layer));
    }
}
