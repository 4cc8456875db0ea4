//! The commands that a client sends, one to a line.

use anyhow::{Context, Error, Result, bail, ensure};
use mancala_rules::Match;

use super::limits::Limits;
use crate::{
    lines::{Line, MAX_LINE_BYTES},
    output::quoted,
};

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    Position(Box<Match>),
    /// With the fault of any part that was skipped.
    Go(Limits, Option<Error>),
    PonderHit,
    Stop,
    Quit,
    /// An empty line, or a command that changes nothing here.
    Nothing,
}

impl Command {
    /// Reads a line. `start` is the match that `startpos` stands for, and `game` the one that is set.
    pub fn parse(line: &Line, start: &Match, game: Option<&Match>) -> Result<Self> {
        ensure!(!line.is_cut, "the line is longer than {} MiB", MAX_LINE_BYTES >> 20);
        let mut words = line.text.split_whitespace();
        Ok(match words.next() {
            Some("uci") => Self::Uci,
            Some("isready") => Self::IsReady,
            Some("ucinewgame") => Self::NewGame,
            Some("position") => {
                Self::Position(Box::new(position(words, start).context("position")?))
            }
            Some("go") => {
                let (limits, fault) = Limits::parse(words, game);
                Self::Go(limits, fault.map(|fault| fault.context("go")))
            }
            Some("ponderhit") => Self::PonderHit,
            Some("stop") => Self::Stop,
            Some("quit") => Self::Quit,
            Some("setoption") => {
                let mut words = words.skip_while(|&word| word == "name");
                let name = Vec::from_iter(words.by_ref().take_while(|&word| word != "value"));
                Self::SetOption { name: name.join(" "), value: Vec::from_iter(words).join(" ") }
            }
            None | Some("debug" | "register") => Self::Nothing,
            Some(word) => bail!("unknown command {}", quoted(word)),
        })
    }
}

fn position<'a>(mut words: impl Iterator<Item = &'a str>, start: &Match) -> Result<Match> {
    let mut game = match words.next() {
        Some("startpos") => start.clone(),
        Some("fen") => Match::from_position(start.rules().clone(), words.next().unwrap_or(""))?,
        _ => bail!("expected `startpos` or `fen`"),
    };
    match words.next() {
        Some("moves") => game.play_text(&words.collect::<String>())?,
        Some(word) => bail!("expected `moves`, not {}", quoted(word)),
        None => {}
    }
    Ok(game)
}
