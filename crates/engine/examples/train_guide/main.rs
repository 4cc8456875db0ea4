//! Trains the network that orders the solver's moves, and writes its weights.

mod pupil;
mod walk;

/// The parts of the solver that training needs. They are not public, so they are compiled in.
#[path = "../../src/solver"]
#[expect(dead_code, unused_imports)]
mod solver {
    pub mod board;
    pub mod bounds;
    pub mod cpu;
    pub mod endgames;
    pub mod guide;
    pub mod memory;
    pub mod network;
    pub mod slice;
    pub mod sowing;
    pub mod variant;
}

use std::{fs, ops::RangeInclusive, path::PathBuf, sync::atomic::AtomicBool};

use anyhow::{Context, ensure};
use clap::Parser;
use mancala_rules::Ruleset;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use pupil::Pupil;
use solver::{
    board::{Board, PITS, Row},
    endgames::Endgames,
    guide::{HEADS, INPUT_LINES},
    slice::Slice,
    sowing::Sower,
    variant::Variant,
};
use walk::Walker;

/// The size of the first step. It falls evenly to zero.
const FIRST_RATE: f32 = 0.006;
/// How many seeds of an opening are moved to any pit before a walk.
const MOVED_SEEDS: RangeInclusive<u32> = 4..=24;
const WALKS_BETWEEN_CLIPS: u32 = 256;

/// Train the solver's move ordering
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights
    file: PathBuf,
    #[arg(long, default_value = "kalah")]
    game: String,
    /// The seeds a pit that walks start from. Repeat a number to give it more walks
    #[arg(long, value_delimiter = ',', default_value = "4,4,4,5,6")]
    seeds: Vec<u8>,
    /// The endgame tables end each walk at this many seeds, as they do each line of a proof
    #[arg(long, default_value_t = 18)]
    endgames: i32,
    /// Walks down imagined proofs
    #[arg(long, default_value_t = 8_000_000)]
    walks: u32,
    #[arg(long, default_value_t = 0)]
    random_seed: u64,
}

fn main() -> anyhow::Result<()> {
    let Arguments { file, game, seeds, endgames: most, walks, random_seed } = Arguments::parse();
    let variant =
        Variant::of(&*Ruleset::built_in(&game)?).context("the solver does not cover it")?;
    let (sower, mut endgames) = (Sower::new(variant), Endgames::new(PITS));
    while endgames.limit() <= most {
        ensure!(endgames.is_building() || endgames.begin_layer(), "out of memory");
        endgames.build(&sower, &Slice::new(1, &AtomicBool::new(false)), 0);
    }
    let mut random = ChaCha8Rng::seed_from_u64(random_seed);
    let network = Pupil::new(INPUT_LINES, HEADS, &mut random);
    let mut walker = Walker { sower, endgames, network, random };

    for (walk, &seeds) in (0..walks).zip(seeds.iter().cycle()) {
        let board = scattered(seeds, &mut walker.random);
        walker.walk(board, FIRST_RATE * (1.0 - walk as f32 / walks as f32));
        if walk % WALKS_BETWEEN_CLIPS == 0 {
            walker.network.clip();
        }
    }
    walker.network.clip();
    Ok(fs::write(file, walker.network.bytes())?)
}

/// A board near an opening, so that the network learns the game and not one start.
fn scattered(seeds: u8, random: &mut ChaCha8Rng) -> Board {
    let mut pits = [seeds; 2 * PITS];
    for _ in 0..random.random_range(MOVED_SEEDS) {
        let [from, to] = [(); 2].map(|()| random.random_range(0..pits.len()));
        if pits[from] > 0 {
            pits[from] -= 1;
            pits[to] += 1;
        }
    }
    Board { own: Row::new(&pits[..PITS]), other: Row::new(&pits[PITS..]) }
}
