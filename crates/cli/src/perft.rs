//! `perft`: counts move sequences, to compare these rules with another program's.

use anyhow::Result;
use indicatif::HumanCount;
use mancala_rules::{Match, SetupFlags};

use crate::{
    input,
    progress::{self, Progress},
};

/// Nine moves at each of 20 steps is the most that is sure to fit a 64-bit count.
const MAX_DEPTH: i64 = 20;
/// Progress is updated after each count of this depth, which takes a few milliseconds.
const STEP_DEPTH: u32 = 7;

#[derive(clap::Args)]
pub struct Perft {
    /// Moves in each sequence, 0 to 20
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(0..=MAX_DEPTH))]
    depth: u32,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Perft {
    pub fn run(self) -> Result<String> {
        let game = input::load(&self.setup)?;
        Ok(progress::report(|progress| {
            let mut count = Count { game, sequences: 0, done: 0.0, progress };
            count.add(self.depth, 1.0);
            count.sequences.to_string()
        }))
    }
}

struct Count<'a> {
    game: Match,
    sequences: u64,
    /// The share of the tree that is counted, if all moves lead to equally much.
    done: f64,
    progress: &'a Progress,
}

impl Count<'_> {
    /// Adds the sequences from the match as it stands, which are this share of the tree.
    fn add(&mut self, depth: u32, share: f64) {
        let (moves, played) = (self.game.legal_moves(), self.game.moves().len());
        if depth <= STEP_DEPTH || moves.is_empty() {
            self.sequences += self.game.perft(depth);
            self.done += share;
            return self
                .progress
                .set(self.done, format!("{} sequences", HumanCount(self.sequences)));
        }
        for &pit in &moves {
            self.game.play_into(pit, &mut ()).expect("the move is legal");
            self.add(depth - 1, share / moves.len() as f64);
            self.game.truncate(played);
        }
    }
}
