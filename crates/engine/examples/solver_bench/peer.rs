//! The 4-seed opening, side by side with CMancala.

use std::{fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{
    cold::Prove,
    process::{Process, Usage},
};

const MEMORY_MIB: usize = 2048;

#[derive(clap::Args)]
pub struct Peer {
    /// CMancala's binary
    binary: PathBuf,
    /// Turns for each solver. The ratios compare the best times
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

impl Peer {
    pub fn run(self) -> Result<()> {
        let (mut theirs, mut ours) = (f64::MAX, [(1, f64::MAX), (2, f64::MAX)]);
        for _ in 0..self.runs {
            theirs = theirs.min(self.time()?.seconds);
            for (threads, best) in &mut ours {
                let prove = Prove { seeds: 4, threads: *threads, memory: MEMORY_MIB };
                *best = best.min(prove.time()?.seconds);
            }
        }
        for (threads, best) in ours {
            println!("{threads} thread(s): {:.1} times as fast as CMancala", theirs / best);
        }
        Ok(())
    }

    fn time(&self) -> Result<Usage> {
        let binary =
            fs::canonicalize(&self.binary).with_context(|| self.binary.display().to_string())?;
        // It would load the endgame tables that an earlier run left in its folder.
        let folder = tempfile::tempdir()?;
        let mut peer = Process::start(
            Command::new(binary).args(["--api", "--egdb", "16"]).current_dir(&folder),
        )?;
        peer.say("ROOT 4")?;
        let code = peer.wait_for("OK CODE ")?;
        let tables = peer.usage().seconds;
        // `SOLVE` puts back five leading zeros of the code.
        peer.say(&format!("SOLVE {}", code.strip_prefix("00000").unwrap_or(&code)))?;
        let answer = peer.wait_for("OK EVAL ")?;
        let usage = peer.usage();
        ensure!(answer.starts_with("8 "), "CMancala answered {answer}");
        println!("CMancala: +8, {usage} ({tables:.2} s on tables)");
        Ok(usage)
    }
}
