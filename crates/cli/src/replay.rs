//! `replay`: where some moves, or those of a record, lead.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Command, Id};
use mancala_rules::{Match, Record, SetupFlags};

use crate::input;

#[derive(Args)]
pub struct Replay {
    /// Replay this OGN record, which holds its own setup
    #[arg(long, value_name = "FILE", conflicts_with_all = setup_flags())]
    record: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupFlags,
}

/// Asks clap for the setup flags, so that a new one cannot be forgotten here.
fn setup_flags() -> Vec<Id> {
    let flags = SetupFlags::augment_args(Command::new("setup"));
    flags.get_arguments().map(|flag| flag.get_id().clone()).collect()
}

impl Replay {
    pub fn run(self) -> Result<String> {
        let game = match self.record {
            Some(path) => read_record(&path).with_context(|| format!("--record: {path:?}"))?,
            None => input::load(&self.setup)?,
        };
        Ok(game.position().to_string())
    }
}

fn read_record(path: &Path) -> Result<Match> {
    Ok(Record::parse(&input::read_text(path)?)?.game().clone())
}
