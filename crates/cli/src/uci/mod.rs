//! `uci`: an engine for Aualé, or any client that speaks its dialect of UCI.

mod command;
mod limits;
mod options;
mod reply;
mod searches;
mod thought;

use std::{
    io,
    rc::Rc,
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use mancala_rules::{Match, SetupFlags};

use crate::{
    input,
    lines::{self, Line},
};
use command::Command;
use limits::Limits;
use searches::Searches;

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
        let start = Rc::new(input::load(&self.setup)?);
        let searches = Searches::new(input::random_seed(&self.setup));
        Session { game: Some(start.clone()), start, searches }.serve(&lines::read(io::stdin()))?;
        Ok(String::new())
    }
}

struct Session {
    start: Rc<Match>,
    /// `None` after a bad `position`, so that `go` does not answer for the one before.
    game: Option<Rc<Match>>,
    searches: Searches,
}

impl Session {
    /// Obeys commands until `quit` or the end of the input.
    fn serve(&mut self, lines: &Receiver<Line>) -> Result<()> {
        loop {
            let line = if self.searches.are_busy() {
                lines.recv_timeout(POLL)
            } else {
                lines.recv().map_err(RecvTimeoutError::from)
            };
            match line {
                Ok(line) if !self.obey(&line)? => return self.searches.stop(),
                // A script's searches reach their limits after its input has ended.
                Err(RecvTimeoutError::Disconnected) if self.searches.are_busy() => {
                    thread::sleep(POLL);
                }
                Err(RecvTimeoutError::Disconnected) => return self.searches.stop(),
                _ => {}
            }
            self.searches.advance()?;
        }
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: &Line) -> Result<bool> {
        match Command::parse(line, &self.start, self.game.as_deref()) {
            Ok(Command::Uci) => reply::greeting(self.start.rules())?,
            Ok(Command::IsReady) => {
                self.searches.prepare();
                reply::say("readyok")?;
            }
            Ok(Command::NewGame) => {
                self.game = Some(self.start.clone());
                self.searches.options.begin_game();
            }
            Ok(Command::SetOption { name, value }) => {
                let outcome = self.searches.options.set(&name, &value).context("setoption");
                outcome.or_else(|error| reply::error(&error))?;
            }
            Ok(Command::Position(game)) => self.game = Some(game.into()),
            Ok(Command::Go(limits, fault)) => {
                fault.iter().try_for_each(reply::error)?;
                self.searches.add(self.game.clone(), limits);
            }
            Ok(Command::PonderHit) => self.searches.ponder_hit(),
            Ok(Command::Stop) => self.searches.stop()?,
            Ok(Command::Quit) => return Ok(false),
            Ok(Command::Nothing) => {}
            Err(error) => {
                reply::error(&error)?;
                match line.text.split_whitespace().next() {
                    Some("position") => self.game = None,
                    Some("go") => self.searches.add(self.game.clone(), Limits::default()),
                    _ => {}
                }
            }
        }
        Ok(true)
    }
}
