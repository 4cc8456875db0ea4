//! `mancala-cli`: replay, count and play mancala moves from the command line.

mod bench;
mod best;
mod check;
mod checkpoint;
mod games;
mod in_order;
mod input;
mod interrupt;
mod join;
mod levels;
mod lines;
mod output;
mod perft;
mod player;
mod progress;
mod puzzles;
mod replay;
mod review;
mod seat;
mod series;
mod solve;
mod tournament;
mod train;
mod uci;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Replay, count and play mancala moves
#[derive(Parser)]
#[command(version, arg_required_else_help = false)]
enum Command {
    /// Print the position or final score after some moves
    Replay(replay::Replay),
    /// Write each game of a file back with the values and better lines that its review finds
    Review(review::ReviewFile),
    /// Count the legal sequences of exactly DEPTH moves
    Perft(perft::Perft),
    /// List the levels of a game, weakest first
    Levels(levels::Levels),
    /// Print the move that a level plays
    Best(best::Best),
    /// Play two levels or UCI programs against each other, and print the first one's wins, draws and losses
    Match(series::Series),
    /// Play everyone against everyone, and print a crosstable, ratings and the standings
    Tournament(tournament::Tournament),
    /// Seat a level or a UCI program in a live match or a tournament, and play it to the end
    Join(join::Join),
    /// Prove a position of Kalah or Mangala, and print a best move and its final margin
    Solve(solve::Solve),
    /// Prove a sample of a saved proof's positions again, with a plain solver
    Check(check::Check),
    /// List the puzzles, prove them again, or mine new ones
    Puzzles(puzzles::Puzzles),
    /// Train a network for a rules file, which the strong levels then use
    Train(train::Train),
    /// Measure the speed of the search on a fixed set of positions
    Bench(bench::Bench),
    /// Be an engine for Aualé or another UCI client, on standard input and output
    Uci(uci::Uci),
}

impl Command {
    /// What the command prints.
    fn run(self) -> Result<String> {
        match self {
            Self::Replay(command) => command.run(),
            Self::Review(command) => command.run(),
            Self::Perft(command) => command.run(),
            Self::Levels(command) => command.run(),
            Self::Best(command) => command.run(),
            Self::Match(command) => command.run(),
            Self::Tournament(command) => command.run(),
            Self::Join(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Train(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Uci(command) => command.run(),
        }
    }
}

fn main() -> ExitCode {
    output::finish(Command::try_parse().map_or_else(output::help_or_usage_error, Command::run))
}
