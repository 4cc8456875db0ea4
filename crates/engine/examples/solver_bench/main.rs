//! The solver's long measurements. Each one fails if an answer is wrong.

mod cold;
mod peer;
mod perfect;
mod process;

use std::{num::NonZero, thread};

use anyhow::Result;
use clap::Parser;
use mancala_rules::{Rules, Ruleset};

/// A game, its seeds a pit, and what the first player is sure of.
const OPENINGS: [(&str, u8, i32); 4] =
    [("kalah", 3, 2), ("kalah", 4, 8), ("kalah", 5, 10), ("mangala", 4, 0)];

/// Measure the solver
#[derive(Parser)]
enum Command {
    /// Prove the openings from nothing
    Openings(cold::Openings),
    /// Time Kalah's starts with 48 seeds side by side with CMancala
    Peer(peer::Peer),
    /// Play Perfect against mixed opponents, and time its moves
    Perfect(perfect::Perfect),
    #[command(hide = true)]
    Prove(cold::Prove),
}

fn rules(game: &str, seeds: u8) -> Result<Ruleset> {
    Ok(Rules { seeds, ..Ruleset::built_in(game)?.into() }.try_into()?)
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
