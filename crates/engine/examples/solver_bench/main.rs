//! The solver's long measurements. Each one fails if an answer is wrong.

mod cold;
mod peer;
mod perfect;
mod process;

use std::{num::NonZero, thread};

use anyhow::Result;
use clap::Parser;
use mancala_rules::{Options, Ruleset};

/// Measure the Kalah solver
#[derive(Parser)]
enum Command {
    /// Prove the openings from nothing
    Openings(cold::Openings),
    /// Time the 4-seed opening side by side with CMancala
    Peer(peer::Peer),
    /// Play Perfect against mixed opponents, and time its moves
    Perfect(perfect::Perfect),
    #[command(hide = true)]
    Prove(cold::Prove),
}

fn kalah(seeds: u8) -> Result<Ruleset> {
    let options = Options { seeds: Some(seeds), ..Options::default() };
    Ok(Ruleset::default().with(options)?)
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Openings(command) => command.run(),
        Command::Peer(command) => command.run(),
        Command::Perfect(command) => command.run(),
        Command::Prove(command) => command.run(),
    }
}
