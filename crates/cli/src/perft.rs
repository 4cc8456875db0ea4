//! `perft`: counts move sequences, to compare these rules with another program's.

use anyhow::Result;
use mancala_rules::SetupFlags;

use crate::input;

/// Nine moves at each of 20 steps is the most that is sure to fit a 64-bit count.
const MAX_DEPTH: i64 = 20;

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
        Ok(input::load(&self.setup)?.perft(self.depth).to_string())
    }
}
