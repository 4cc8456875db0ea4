//! The real binary, run as a script would run it.

mod bad_input;
mod checkpoints;
mod commands;
mod levels;
mod programs;
mod progress;
mod puzzles;
mod records;
mod review;
mod solve;
mod tournament;
mod train;
mod uci;

use std::process::Command;

/// The binary with these arguments, split at spaces. Tests run in the crate's folder.
fn cli(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
    command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
    command
}
