//! `uci`: an engine for Aualé, or any client that speaks its dialect of UCI.

mod command;
mod reply;
mod thought;

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::Result;
use mancala_rules::{Match, Record, SetupFlags};

use crate::input;
use command::Command;
use thought::Thought;

/// Input may be endless, so a longer line is taken in pieces of this size.
const MAX_LINE_BYTES: u64 = Record::MAX_BYTES as u64;
/// How often to look whether a search has reached its limit.
const POLL: Duration = Duration::from_millis(2);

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
    /// Obeys commands until `quit` or the end of the input.
    fn serve(&mut self, lines: &Receiver<String>) -> Result<()> {
        loop {
            let line = if self.has_limited_search() {
                lines.recv_timeout(POLL)
            } else {
                lines.recv().map_err(RecvTimeoutError::from)
            };
            match line {
                Ok(line) if !self.obey(&line)? => return self.stop(),
                Err(RecvTimeoutError::Disconnected) => return self.finish(),
                _ if self.thought.as_ref().is_some_and(Thought::is_over) => self.stop()?,
                _ => {}
            }
        }
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        match Command::parse(line, &self.start) {
            Ok(Command::Uci) => reply::greeting(self.start.rules())?,
            Ok(Command::IsReady) => reply::say("readyok")?,
            Ok(Command::NewGame) => self.game = Some(self.start.clone()),
            Ok(Command::Position(game)) => self.game = Some(*game),
            Ok(Command::Go(limits)) => {
                self.finish()?;
                match self.game.clone() {
                    Some(game) => {
                        self.thought = Some(Thought::start(game, limits, self.random_seed))
                    }
                    None => reply::best_move(None)?,
                }
            }
            Ok(Command::PonderHit) => self.thought.iter_mut().for_each(Thought::ponder_hit),
            Ok(Command::Stop) => self.stop()?,
            Ok(Command::Quit) => return Ok(false),
            Ok(Command::Nothing) => {}
            Err(error) => {
                self.game.take_if(|_| line.split_whitespace().next() == Some("position"));
                reply::say(&format!("info string error: {error:#}"))?;
            }
        }
        Ok(true)
    }

    fn has_limited_search(&self) -> bool {
        self.thought.as_ref().is_some_and(Thought::ends_by_itself)
    }

    /// Lets a search with a limit reach it, and stops any other.
    fn finish(&mut self) -> Result<()> {
        while self.has_limited_search() && !self.thought.as_ref().is_some_and(Thought::is_over) {
            thread::sleep(POLL);
        }
        self.stop()
    }

    fn stop(&mut self) -> Result<()> {
        self.thought.take().map_or(Ok(()), Thought::end)
    }
}

/// The lines of standard input, read on another thread so that waiting for one can time out.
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
