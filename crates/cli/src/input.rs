//! From flags and files to a match.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Result, ensure};
use mancala_engine::Network;
use mancala_rules::{Fault, Match, Ruleset, SetupFlags};
use mancala_saves::Folder;

use crate::output;

/// The match that the setup flags describe, with any network that was trained for its game.
pub fn load(setup: &SetupFlags) -> Result<Match> {
    let game = load_alone(setup)?;
    if !Network::is_built_in(game.rules()) {
        provide_networks()?;
    }
    Ok(game)
}

/// Gives the engine the networks that were trained for the user's own games.
pub fn provide_networks() -> Result<()> {
    if let Some(folder) = Folder::new(None).networks() {
        Network::provide_all(&folder)?;
    }
    Ok(())
}

/// As [`load`], but it reads no network.
pub fn load_alone(setup: &SetupFlags) -> Result<Match> {
    let mut warning = None;
    let game = setup.to_match(|path| {
        let text = read_text(path.as_ref(), Ruleset::MAX_FILE_BYTES)?;
        warning = Fault::lost_letters(&text);
        Ok(text)
    })?;
    if let Some(warning) = warning {
        output::warn("--game", &warning);
    }
    Ok(game)
}

/// As [`load`], for a command that needs a move to be left.
pub fn load_unfinished(setup: &SetupFlags) -> Result<Match> {
    let game = load(setup)?;
    let position = game.position();
    ensure!(!position.is_over(), "--moves: the match is over ({position}), so no move is left");
    Ok(game)
}

/// The seed that was asked for, or else a new one.
pub fn random_seed(setup: &SetupFlags) -> u64 {
    setup.random_seed.unwrap_or_else(rand::random)
}

/// A text file. Reading stops at the size limit, as the file may be huge or endless.
pub fn read_text(path: &Path, most_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes {
        return Err(io::Error::other(format!("it is larger than {} MiB", most_bytes >> 20)));
    }
    // Unlike the standard library's lossy call, this one also reads Windows' UTF-16.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
