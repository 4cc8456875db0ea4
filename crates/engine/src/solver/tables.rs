//! What a solver keeps between proofs, and when each part of it grows.
//!
//! The next endgame layer is built when it costs less than the nodes that it is expected to spare.
//! The layers up to 16 seeds take 30 MB, up to 20 take 226 MB, and up to 24 take 1.3 GB. Of the
//! memory cap, the transposition table gets up to half, and a sixteenth is kept for scratch work.

use super::{
    board::Board,
    bounds::Bounds,
    endgames::{BOARDS_PER_NODE, Endgames},
    foresight::Foresight,
    guide::Guide,
    key::Key,
    slice::Slice,
    sowing::Sower,
    table::{Entry, Table},
    variant::Variant,
    workload::Workload,
};

/// The share of the memory that is kept for scratch work, as one part in this many.
const SCRATCH_SHARE: usize = 16;

pub struct Tables {
    pub sower: Sower,
    pub guide: Guide,
    pub table: Table,
    pub endgames: Endgames,
    max_bytes: usize,
    max_endgame_bytes: usize,
    /// The nodes searched with these tables.
    pub nodes: u64,
}

impl Tables {
    pub fn new(variant: Variant, max_bytes: usize) -> Self {
        let table = Table::new(max_bytes / 2);
        Self {
            sower: Sower::new(variant),
            guide: Guide::new(variant),
            endgames: Endgames::new(variant.pits),
            max_endgame_bytes: max_bytes - max_bytes / SCRATCH_SHARE - table.max_bytes(),
            max_bytes,
            table,
            nodes: 0,
        }
    }

    #[inline(always)]
    pub fn foresight(&self) -> Foresight<'_> {
        Foresight { sower: &self.sower, guide: &self.guide }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + self.endgames.bytes()
    }

    /// What is known of a board without a search.
    pub fn bounds(&self, board: Board) -> Bounds {
        if let Some(&gain) = self.endgames.gain(board) {
            return Bounds::exactly(gain.into());
        }
        let key = Key::of(board);
        self.table.bucket(key).bounds(key).within(self.sower.variant.bounds(board))
    }

    /// Grows the tables to suit a proof. Returns whether they are ready, which they are not if
    /// the slice had to stop.
    pub fn prepare(&mut self, workload: &Workload, slice: &Slice) -> bool {
        while slice.may_go_on() {
            if self.table.is_growing() || self.nodes >= self.table.crowded_at() {
                slice.spend(self.table.grow());
            } else if !self.wants_layer(workload) {
                return true;
            } else if self.endgames.is_building() || self.endgames.begin_layer() {
                let spare_bytes = self.max_bytes.saturating_sub(self.bytes());
                self.endgames.build(&self.sower, slice, spare_bytes);
            } else {
                self.max_endgame_bytes = 0;
            }
        }
        false
    }

    /// Takes in the entries of a saved proof, in a table as large as its nodes had made it.
    pub fn restore(&mut self, entries: &[Entry], nodes: u64) {
        self.nodes = self.nodes.max(nodes);
        while self.table.is_growing() || self.nodes > self.table.crowded_at() {
            self.table.grow();
        }
        entries.iter().for_each(|&entry| self.table.restore(entry));
    }

    fn wants_layer(&self, workload: &Workload) -> bool {
        self.endgames.next_bytes().is_some_and(|bytes| {
            let room = self.max_endgame_bytes.saturating_sub(self.endgames.bytes());
            (self.endgames.is_building() || bytes <= room)
                && (bytes / BOARDS_PER_NODE) as f64
                    <= workload.spared_by(self.endgames.limit(), self.nodes)
        })
    }
}
