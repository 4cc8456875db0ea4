//! `uci`: an engine for Aualé, or any client that speaks its dialect of UCI.

mod command;
mod thought;

use std::{
    io::{self, BufRead, Read, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use anyhow::{Context, Result};
use mancala_rules::{Match, Record, SetupFlags};

use crate::input;
use command::Command;
use thought::{NO_MOVE, Thought};

/// Input may be endless, so a longer line is taken in pieces of this size.
const MAX_LINE_BYTES: u64 = Record::MAX_BYTES as u64;

#[derive(clap::Args)]
pub struct Uci {
    #[command(flatten)]
    setup: SetupFlags,
}

impl Uci {
    /// It prints as it goes, so there is no result left to print.
    pub fn run(self) -> Result<String> {
        let start = input::load(&self.setup)?;
        let (game, random_seed) = (Some(start.clone()), input::random_seed(&self.setup));
        Session { start, game, random_seed, thought: None }.serve(&read_lines())?;
        Ok(String::new())
    }
}

struct Session {
    start: Match,
    /// `None` after a bad `position`, so that `go` does not answer for the one before.
    game: Option<Match>,
    random_seed: u64,
    thought: Option<Thought>,
}

impl Session {
    /// Takes turns at commands and slices of search, until `quit` or the end of the input.
    fn serve(&mut self, lines: &Receiver<String>) -> Result<()> {
        loop {
            let line = match &self.thought {
                Some(thought) if !thought.is_waiting() => lines.try_recv(),
                _ => lines.recv().map_err(TryRecvError::from),
            };
            match line {
                Ok(line) if self.obey(&line)? => {}
                Ok(_) => return self.stop(),
                Err(TryRecvError::Empty) => self.think()?,
                Err(TryRecvError::Disconnected) => return self.finish(),
            }
        }
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        match Command::parse(line, &self.start) {
            Ok(Command::Uci) => {
                let (version, game) = (env!("CARGO_PKG_VERSION"), &self.start.rules().name);
                say(&format!(
                    "id name Mancala {version} ({game})\nid author The Mancala project\nuciok"
                ))?;
            }
            Ok(Command::IsReady) => say("readyok")?,
            Ok(Command::NewGame) => self.game = Some(self.start.clone()),
            Ok(Command::Position(game)) => self.game = Some(*game),
            Ok(Command::Go(limits)) => {
                self.finish()?;
                let Some(game) = self.game.clone() else { return say(NO_MOVE).map(|()| true) };
                self.thought = Some(Thought::new(game, limits, self.random_seed));
                // One slice before any `stop` is heard, so that there is a move to give.
                self.think()?;
            }
            Ok(Command::PonderHit) => {
                self.thought.iter_mut().for_each(Thought::ponder_hit);
                self.think()?;
            }
            Ok(Command::Stop) => self.stop()?,
            Ok(Command::Quit) => return Ok(false),
            Ok(Command::Nothing) => {}
            Err(error) => {
                self.game.take_if(|_| line.trim_start().starts_with("position"));
                say(&format!("info string error: {error:#}"))?;
            }
        }
        Ok(true)
    }

    fn think(&mut self) -> Result<()> {
        let Some(thought) = &mut self.thought else { return Ok(()) };
        thought.work().map_or(Ok(()), |info| say(&info))?;
        if thought.is_over() { self.stop() } else { Ok(()) }
    }

    /// Lets a search with a limit reach it, and stops any other.
    fn finish(&mut self) -> Result<()> {
        while self.thought.as_ref().is_some_and(Thought::ends_by_itself) {
            self.think()?;
        }
        self.stop()
    }

    fn stop(&mut self) -> Result<()> {
        self.thought.take().map_or(Ok(()), |thought| say(&thought.best_move()))
    }
}

/// Never an empty line, which Aualé takes for the end of the output.
fn say(line: &str) -> Result<()> {
    writeln!(io::stdout(), "{line}").context("cannot write to standard output")
}

/// The lines of standard input, read on another thread so that they are heard during a search.
fn read_lines() -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
            && sender.send(String::from_utf8_lossy(&line).into()).is_ok()
        {
            line.clear();
        }
    });
    lines
}
