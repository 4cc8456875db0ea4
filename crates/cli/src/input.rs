//! From flags and files to a match.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Result, ensure};
use mancala_rules::{Match, SetupFlags};

const MIB: u64 = 1024 * 1024;

/// The match that the setup flags describe.
pub fn load(setup: &SetupFlags) -> Result<Match> {
    Ok(setup.to_match(|path| read_text(path.as_ref()))?)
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

/// A text file of up to 1 MiB. No more than that is read of a larger one, which may be endless.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MIB + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MIB {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8 text"))
    })
}
