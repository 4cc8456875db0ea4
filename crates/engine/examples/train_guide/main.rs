//! Trains the network that orders the solver's moves, and writes its weights.

#[path = "../../src/network.rs"]
mod network;
#[path = "../training/pupil.rs"]
mod pupil;
mod walk;

/// The parts of the solver that training needs. They are not public, so they are compiled in.
#[path = "../../src/solver"]
#[expect(dead_code, unused_imports)]
mod solver {
    pub mod board;
    pub mod endgames;
    pub mod guide;
    pub mod memory;
    pub mod slice;
    pub mod sowing;
}

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use clap::Parser;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use pupil::Pupil;
use solver::{
    board::{Board, PITS, Row},
    endgames::Endgames,
    guide::{HEADS, INPUT_LINES},
    slice::Slice,
    sowing::{Sower, Variant},
};
use walk::Walker;

/// The size of the first step. It falls evenly to zero.
const FIRST_RATE: f32 = 0.006;
/// The endgame tables end each walk, as they do each line of a proof.
const ENDGAME_SEEDS: i32 = 18;
/// The most random moves that are played before a walk.
const RANDOM_MOVES: u32 = 8;
const WALKS_BETWEEN_CLIPS: u32 = 256;

/// Train the solver's move ordering
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights
    file: PathBuf,
    /// Walks down imagined proofs
    #[arg(long, default_value_t = 8_000_000)]
    walks: u32,
}

fn main() -> anyhow::Result<()> {
    let Arguments { file, walks } = Arguments::parse();
    let sower = Sower::new(Variant { pits: PITS, captures_alone: false });
    let mut endgames = Endgames::new(PITS);
    while endgames.limit() <= ENDGAME_SEEDS {
        anyhow::ensure!(endgames.is_building() || endgames.begin_layer(), "out of memory");
        endgames.build(&sower, &Slice::new(1, &AtomicBool::new(false)));
    }
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let network = Pupil::new(INPUT_LINES, HEADS, &mut random);
    let mut walker = Walker { sower, endgames, network, random };

    for walk in 0..walks {
        let row = Row::new(&[walker.random.random_range(4..=6); PITS]);
        let mut board = Board { own: row, other: row };
        for _ in 0..walker.random.random_range(0..=RANDOM_MOVES) {
            let pit = board.own.moves().choose(&mut walker.random);
            let after = pit.map(|pit| walker.sower.play(board, pit).board);
            board = after.filter(|after| !after.is_over()).unwrap_or(board);
        }
        walker.walk(board, FIRST_RATE * (1.0 - walk as f32 / walks as f32));
        if walk % WALKS_BETWEEN_CLIPS == 0 {
            walker.network.clip();
        }
    }
    walker.network.clip();
    Ok(fs::write(file, walker.network.bytes())?)
}
