//! `replay`: where some moves, or those of a record, lead.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, Command, Id};
use mancala_rules::{Fault, Position, RecordFile, SetupFlags};
use mancala_text::in_english;

use crate::{input, output, progress};

#[derive(Args)]
pub struct Replay {
    /// Replay each game of this OGN or PGN file, which holds its own setup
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
        match self.record {
            Some(path) => replay_file(&path).with_context(|| format!("--record: {path:?}")),
            None => Ok(input::load(&self.setup)?.position().to_string()),
        }
    }
}

/// A line for each game. A faulty game among several keeps its place, and then fails the command.
fn replay_file(path: &Path) -> Result<String> {
    let text = input::read_text(path, RecordFile::MAX_BYTES)?;
    let file = RecordFile::new(&text).map_err(Fault::from)?;
    let mut warnings = Vec::from_iter(Fault::lost_letters(&text));
    let games: Vec<_> = progress::report(|progress| {
        let position = |index| {
            progress.set_count(index, file.count(), "games");
            let reading = file.read(index)?;
            warnings.extend(reading.warnings);
            Ok(*reading.record.game().position())
        };
        (0..file.count()).map(position).collect()
    });
    let line = |game: &Result<Position, Fault>| match game {
        Ok(position) => position.to_string(),
        Err(fault) => format!("error: {}", in_english(fault)),
    };
    let lines = games.iter().map(line).collect::<Vec<_>>().join("\n");
    if games.iter().any(Result::is_ok) {
        warnings.iter().for_each(|warning| output::warn("--record", warning));
    }
    let mut faults = (1..)
        .zip(&games)
        .filter_map(|(place, game)| Some((place, in_english(game.as_ref().err()?))));
    let Some((place, fault)) = faults.next() else { return Ok(lines) };
    if games.len() == 1 {
        bail!("{fault}");
    }
    output::print(lines)?;
    match faults.count() {
        0 => bail!("game {place} of {}: {fault}", games.len()),
        more => bail!("game {place} of {}: {fault} (and {more} more)", games.len()),
    }
}
