//! How much work a proof has had, and how much it can be expected to take.

use super::variant::{Game, Variant};

// Fitted to Kalah's starts: the nodes for 48 seeds with endgame tables for 18, and the factors for
// one seed more on the board and in the tables.
const NODES: f64 = 2.4e6;
const SEEDS: i32 = 48;
const ENDGAME_SEEDS: i32 = 18;
const PER_SEED: f64 = 1.38;
const PER_LAYER: f64 = 0.78;
/// Mangala takes about this many times the work of Kalah.
const MANGALA: f64 = 0.45;
/// The value of every move takes about this many times the work of the best one's.
const ALL_MOVES: f64 = 4.0;
/// The estimate is trusted up to this many times the nodes so far, as some big boards are easy.
const TRUST: f64 = 1000.0;
const MOST_UNFINISHED: f64 = 0.99;

pub struct Workload {
    seeds: i32,
    expected_nodes: f64,
    pub nodes: u64,
    /// In nodes, with the time spent on tables included.
    pub work: u64,
}

impl Workload {
    pub fn new(variant: Variant, seeds: i32, all_moves: bool) -> Self {
        let moves = if all_moves { ALL_MOVES } else { 1.0 };
        let game = if variant.game == Game::Mangala { MANGALA } else { 1.0 };
        let expected_nodes = moves * game * NODES * PER_SEED.powi(seeds - SEEDS);
        Self { seeds, expected_nodes, nodes: 0, work: 0 }
    }

    /// A proof of Kalah that has not begun, and is sure to be as hard as the estimate says.
    pub fn foreseen(seeds: i32) -> Self {
        let workload = Self::new(Variant::KALAH, seeds, false);
        Self { nodes: workload.expected_nodes as u64, ..workload }
    }

    /// The nodes that the endgame layer of this many seeds would spare. Tables that have served for
    /// far more nodes than this proof's estimate are expected to serve for half as many again.
    pub fn spared_by(&self, layer: i32, nodes_served: u64) -> f64 {
        let expected = self.expected_nodes * PER_LAYER.powi((layer - 1 - ENDGAME_SEEDS).max(0));
        let to_come = expected.min(TRUST * self.nodes as f64).max(nodes_served as f64 / 2.0);
        if layer < self.seeds { (1.0 - PER_LAYER) * to_come } else { -1.0 }
    }

    /// A rough share of the work that is done. It never falls, and never reaches 1.
    pub fn progress(&self) -> f32 {
        // Harder proofs build more layers, so their work grows more slowly than the estimate.
        let expected_work = NODES * (self.expected_nodes / NODES).powf(0.75);
        (MOST_UNFINISHED * (1.0 - 1.0 / (1.0 + self.work as f64 / expected_work).powi(2))) as f32
    }
}
