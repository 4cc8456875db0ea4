//! Trains the evaluation for Oware on games against itself, and writes its weights.
//!
//! It learns from nothing, by TD(λ) on 25 million positions.

#[path = "../../src/network.rs"]
#[expect(dead_code)]
mod network;
#[path = "../training/pupil.rs"]
mod pupil;
mod self_play;

use std::{fs, path::PathBuf};

use anyhow::Result;
use clap::Parser;
use mancala_engine::tuning::{HEADS, INPUTS, head, inputs};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use pupil::Pupil;
use self_play::{Lesson, Player};

/// The size of the first step. It falls evenly to zero.
const FIRST_RATE: f32 = 0.001;
/// A batch is shuffled, as the positions of one game are much alike.
const LESSONS_PER_BATCH: usize = 100_000;
/// A larger error, in seeds, counts as this much: a tactic that the search would see caused it.
const LARGEST_ERROR: f32 = 3.0;
/// The moves searched ahead in each part of the training. Early parts learn as much from less.
const DEPTHS: [u8; 4] = [2, 3, 4, 5];

/// Train the evaluation for Oware
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights
    file: PathBuf,
    /// Batches of 100,000 positions
    #[arg(long, default_value_t = 250)]
    batches: usize,
}

/// Takes one step for each lesson, and returns their mean error in seeds.
fn study(pupil: &mut Pupil, lessons: &[Lesson], rate: f32) -> f32 {
    let mut errors = 0.0;
    for Lesson { position, gain } in lessons {
        let (inputs, head) = (inputs(position), head(position.seeds_in_play().into()));
        let hidden = pupil.hidden(&inputs);
        let error = gain - pupil.output(&hidden, head);
        pupil.learn(&inputs, &hidden, &[(head, rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR))]);
        errors += error.abs();
    }
    pupil.clip();
    errors / lessons.len() as f32
}

fn main() -> Result<()> {
    let Arguments { file, batches } = Arguments::parse();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut pupil = Pupil::new(INPUTS, HEADS, &mut random);
    for batch in 0..batches {
        let player = Player::new(&pupil, DEPTHS[batch * DEPTHS.len() / batches])?;
        let mut lessons = Vec::new();
        while lessons.len() < LESSONS_PER_BATCH {
            lessons.extend(player.game(&mut random)?);
        }
        lessons.shuffle(&mut random);
        let error = study(&mut pupil, &lessons, FIRST_RATE * (1.0 - batch as f32 / batches as f32));
        eprintln!("batch {} of {batches}: off by {error:.2} seeds", batch + 1);
    }
    Ok(fs::write(file, pupil.bytes())?)
}
