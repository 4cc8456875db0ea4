//! The endgame tables: the exact gain of every board with few seeds, a byte each.
//!
//! A *layer* holds the boards of one total. It has a *block* for each way to split the total
//! between the rows, and a block has a *line* for each row of the waiting side.

mod banking;
mod layer;
mod lines;
mod links;
mod pair;
mod quiet;
mod rows;

use super::{board::Board, slice::Slice, sowing::Sower};
pub use layer::BOARDS_PER_NODE;
use layer::{Block, Building, Layer};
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
    #[inline(always)]
    fn gain(&self, board: Board) -> Option<&u8> {
        let layer = self.layers.get(board.total() as usize)?;
        let Block { start, width } = layer.blocks[board.own.total() as usize % TOTALS];
        Some(&layer.gains[start + self.ranks.of(board.other) * width + self.ranks.of(board.own)])
    }

    /// The gains of the mover's rows of `own` seeds against the row of `other` seeds that has this
    /// rank, and all that follows them in the layer.
    #[inline(always)]
    fn line(&self, own: usize, other: usize, rank: usize) -> &[u8] {
        let layer = &self.layers[own + other];
        let Block { start, width } = layer.blocks[own];
        &layer.gains[start + rank * width..]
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
        self.finished.gain(board)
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

    /// Works on the layer that was begun, for as long as the slice may, on as many threads as
    /// have room for their scratch work in `spare_bytes`.
    pub fn build(&mut self, sower: &Sower, slice: &Slice, spare_bytes: usize) {
        if let Some(building) = &mut self.building {
            building.advance(sower, &self.finished, slice, spare_bytes);
        }
        let done = self.building.take_if(|building| building.is_done());
        self.finished.layers.extend(done.map(|building| building.layer));
    }
}
