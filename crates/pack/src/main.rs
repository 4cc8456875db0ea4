//! Packs built programs for players. `cargo xtask web` and `cargo xtask dist` run this from the
//! workspace's root. It is a crate of its own so that `cargo xtask play` need not build it.

mod app;
mod archive;
mod compress;
mod font;
mod licences;
mod networks;
mod pictures;
mod programs;
mod site;
mod sizes;
mod unused;
mod wording;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::Parser;

use crate::compress::Effort;

/// Files by their path, which has `/` on every platform.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Parser)]
enum Command {
    /// Writes the static site to dist/, and checks its size
    Site {
        /// The folder that holds the wasm modules
        built: PathBuf,
    },
    /// Writes the site whatever its size, with little time spent on compressing it
    QuickSite {
        /// The folder that holds the wasm modules
        built: PathBuf,
        /// The folder to replace with the site
        into: PathBuf,
    },
    /// Writes the desktop archive
    Archive {
        /// The folder that holds the programs
        built: PathBuf,
        /// The folder to write it to
        into: PathBuf,
        /// What they were built for: one target, or each one in a universal macOS program
        #[arg(required = true)]
        targets: Vec<String>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Site { built } => {
            let into = Path::new("dist");
            let site = site::write(&built, into)?;
            sizes::check(&site, &compress::write(&site, into, Effort::Most)?)
        }
        Command::QuickSite { built, into } => {
            compress::write(&site::write(&built, &into)?, &into, Effort::Least).map(drop)
        }
        Command::Archive { built, into, targets } => {
            archive::write(&built, &into, &Vec::from_iter(targets.iter().map(String::as_str)))
        }
    }
}
