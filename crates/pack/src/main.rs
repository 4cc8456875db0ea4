//! Packs built programs for players. `cargo xtask web` and `cargo xtask dist` run this from the
//! workspace's root. It is a crate of its own so that `cargo xtask play` need not build it.

mod archive;
mod licences;
mod pictures;
mod serve;
mod site;
mod sizes;

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use clap::Parser;

/// Files by their path, which has `/` on every platform.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Parser)]
enum Command {
    /// Writes the static site to dist/, and checks its size
    Site {
        /// The folder that holds the two wasm modules
        built: PathBuf,
    },
    /// Serves dist/ on this machine
    Serve,
    /// Writes the desktop archive
    Archive {
        /// The folder that holds the two programs
        built: PathBuf,
        /// The folder to write it to
        into: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Site { built } => site::write(&built),
        Command::Serve => serve::serve(),
        Command::Archive { built, into } => archive::write(&built, &into),
    }
}
