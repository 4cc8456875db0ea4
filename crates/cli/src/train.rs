//! `train`: a network for any game, learnt by playing it.

use std::{fs, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use mancala_engine::{Network, Training};
use mancala_rules::{Ruleset, SetupFlags};
use mancala_saves::Folder;

use crate::{input, progress};

#[derive(clap::Args)]
pub struct Train {
    /// How many positions to play and learn from. A million take about 20 seconds on one core
    #[arg(long, value_name = "N", default_value_t = 5_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    positions: u64,
    /// Write the network here, and not to the data folder, where it would be used from now on
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Train {
    pub fn run(self) -> Result<String> {
        let game = input::load_alone(&self.setup)?;
        let path = self.out.map_or_else(|| usual_path(game.rules()), Ok)?;
        let unwritable = || format!("cannot write {path:?}");
        // A device must never be replaced.
        ensure!(path.is_file() || !path.exists(), "{}: it is not a plain file", unwritable());
        // Opened first, so that no training is lost to a wrong path.
        let mut file = AtomicWriteFile::open(&path).with_context(unwritable)?;

        let random_seed = input::random_seed(&self.setup);
        let mut training = Training::new(game.rules().clone(), self.positions, random_seed);
        progress::report(|progress| {
            while let done @ ..1.0 = training.step() {
                progress.set(done.into(), format!("off by {:.2} seeds", training.error()));
            }
        });
        let written = file.write_all(&training.network().to_bytes());
        written.and_then(|()| file.commit()).with_context(unwritable)?;
        Ok(path.display().to_string())
    }
}

fn usual_path(rules: &Ruleset) -> Result<PathBuf> {
    ensure!(
        !Network::is_built_in(rules),
        "--game: {} has a network already; use --out to train another",
        rules.name
    );
    let folder = Folder::new(None).networks().context("there is no data folder; use --out")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {folder:?}"))?;
    Ok(folder.join(Network::file_name(rules)))
}
