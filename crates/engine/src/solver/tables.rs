//! What a solver keeps between questions.

use super::{
    board::{Sower, Variant},
    table::Table,
};

pub struct Tables {
    pub sower: Sower,
    pub table: Table,
    /// The nodes searched with these tables.
    pub nodes: u64,
}

impl Tables {
    pub fn new(variant: Variant, max_bytes: usize) -> Self {
        Self { sower: Sower::new(variant), table: Table::new(max_bytes / 2), nodes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }

    pub fn grow(&mut self) {
        if self.nodes > self.table.entries() && 2 * self.table.bytes() <= self.table.max_bytes() {
            self.table.grow();
        }
    }
}
