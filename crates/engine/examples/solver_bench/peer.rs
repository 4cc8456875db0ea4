//! Kalah's 4-seed opening and random starts with as many seeds, side by side with CMancala.

use std::{fs, path::PathBuf, process::Command, thread, time::Duration};

use anyhow::{Context, Result};
use mancala_rules::{Bowl, Position, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    cold::Prove,
    process::{Process, Usage},
};

const MEMORY_MIB: usize = 2048;
const MOVED_SEEDS: usize = 8;
/// A virtual machine may hand freed memory back to its host within this time. Until then it is far
/// quicker to use again, which would flatter a solver that follows another.
const PAUSE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Peer {
    /// CMancala's binary
    binary: PathBuf,
    /// The starts: `opening`, or a random seed that scatters some of its seeds
    #[arg(default_values = ["opening", "11", "12", "13"])]
    starts: Vec<String>,
}

impl Peer {
    pub fn run(self) -> Result<()> {
        for name in &self.starts {
            let mut start = Ruleset::default().opening(Side::South);
            if name != "opening" {
                start = scattered(start, name.parse().with_context(|| name.clone())?);
            }
            let (value, theirs) = self.time(&start)?;
            for threads in [1, 2] {
                thread::sleep(PAUSE);
                let (game, start) = ("kalah".into(), start.to_string());
                let ours = Prove { game, start, threads, memory: MEMORY_MIB }.time(value)?;
                println!("  {:.1} times as fast as CMancala", theirs.seconds / ours.seconds);
            }
        }
        Ok(())
    }

    /// The margin that CMancala finds, and what that takes.
    fn time(&self, start: &Position) -> Result<(i32, Usage)> {
        let binary =
            fs::canonicalize(&self.binary).with_context(|| self.binary.display().to_string())?;
        // It would load the endgame tables that an earlier run left in its folder.
        let folder = tempfile::tempdir()?;
        let mut peer = Process::start(
            Command::new(binary).args(["--api", "--egdb", "16"]).current_dir(&folder),
        )?;
        // Its code has a byte for each bowl, above a bit for the side to move.
        let bowls = Side::BOTH.into_iter().flat_map(|side| start.row(side).iter().chain(&[0]));
        let bytes = bowls.enumerate().map(|(bowl, &seeds)| u128::from(seeds) << (8 * bowl));
        peer.say(&format!("SOLVE {:027x}", bytes.sum::<u128>() << 1 | 1))?;
        let answer = peer.wait_for("OK EVAL ")?;
        let usage = peer.usage();
        let value = answer.split(' ').next().context("no margin")?.parse()?;
        println!("CMancala {start}: {value:+}, {usage}");
        Ok((value, usage))
    }
}

/// The opening with a few seeds moved from any pit to any other.
fn scattered(opening: Position, random_seed: u64) -> Position {
    let (mut pits, mut random) = ([4_u8; 12], ChaCha8Rng::seed_from_u64(random_seed));
    for _ in 0..MOVED_SEEDS {
        let [from, to] = [(); 2].map(|()| random.random_range(0..pits.len()));
        let moved = pits[from].min(1);
        pits[from] -= moved;
        pits[to] += moved;
    }
    let mut pits = pits.into_iter();
    opening.with_counts(|bowl| match bowl {
        Bowl::Pit(_) => pits.next().expect("there are twelve"),
        Bowl::Store(_) => 0,
    })
}
