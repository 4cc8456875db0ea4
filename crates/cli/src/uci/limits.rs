//! What a `go` asks for.

use std::{iter::Peekable, str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, anyhow};
use mancala_rules::{Match, Pit, Side};

use crate::output::quoted;

const KEYWORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];
/// The time for a `go` that sets no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// Of a clock, this much is left for stopping the search and for the answer to arrive.
const RESERVE: Duration = Duration::from_millis(50);
/// The moves that a clock is spread over, unless the client says how many.
const MOVES_TO_GO: u32 = 30;

/// When a search ends, unless it is stopped first, and the moves that it chooses among.
#[derive(Clone, Default)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The move is held back until `stop`.
    pub infinite: bool,
    /// The move is held back until `stop` or `ponderhit`, and the time counts from then.
    pub ponder: bool,
    /// Empty for all.
    pub moves: Vec<Pit>,
    move_time: Option<Duration>,
    /// South's, who is White, and then North's.
    clocks: [Clock; 2],
    moves_to_go: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl Limits {
    /// Also returns the first fault. A faulty part is skipped, since the client waits for a move
    /// whatever it sent. So are words that are not understood, as UCI asks.
    pub fn parse<'a>(
        words: impl Iterator<Item = &'a str>,
        game: Option<&Match>,
    ) -> (Self, Option<Error>) {
        let (mut limits, mut fault, mut words) = (Self::default(), None, words.peekable());
        while let Some(word) = words.next() {
            fault = fault.or(limits.read(word, &mut words, game).err());
        }
        (limits, fault)
    }

    pub fn only_to_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), moves: self.moves, ..Self::default() }
    }

    /// How long `mover` may think.
    pub fn time(&self, mover: Side) -> Option<Duration> {
        let Clock { left, increment } = self.clocks[mover.index()];
        let share = left.map(|left| {
            let usable = left.saturating_sub(RESERVE);
            let even = usable / self.moves_to_go.filter(|&moves| moves > 0).unwrap_or(MOVES_TO_GO);
            // An extra move may have to be made before any time is added.
            (even + increment * 3 / 4).min(usable / 2)
        });
        let has_no_other = self.depth.is_none() && self.nodes.is_none();
        share.into_iter().chain(self.move_time).min().or(has_no_other.then_some(DEFAULT_TIME))
    }

    fn read<'a>(
        &mut self,
        name: &str,
        words: &mut Peekable<impl Iterator<Item = &'a str>>,
        game: Option<&Match>,
    ) -> Result<()> {
        let mut value = || words.next_if(|word| !KEYWORDS.contains(word));
        let [south, north] = &mut self.clocks;
        match name {
            "depth" => self.depth = Some(number(name, value())?),
            "nodes" => self.nodes = Some(number(name, value())?),
            "movestogo" => self.moves_to_go = Some(number(name, value())?),
            "movetime" => self.move_time = Some(time(name, value())?),
            "wtime" => south.left = Some(time(name, value())?),
            "btime" => north.left = Some(time(name, value())?),
            "winc" => south.increment = time(name, value())?,
            "binc" => north.increment = time(name, value())?,
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            "searchmoves" => return self.read_moves(std::iter::from_fn(value), game),
            _ => {}
        }
        Ok(())
    }

    /// Spaces between moves are optional, as in `position`.
    fn read_moves<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        game: Option<&Match>,
    ) -> Result<()> {
        let legal = game.map(Match::legal_moves).unwrap_or_default();
        let find = |letter| legal.iter().copied().find(|pit| pit.letter() == letter);
        let mut faulty = None;
        for word in words {
            match word.chars().map(find).collect::<Option<Vec<_>>>() {
                Some(pits) => self.moves.extend(pits),
                None => faulty = faulty.or(Some(word)),
            }
        }
        faulty
            .map_or(Ok(()), |word| Err(anyhow!("`searchmoves`: {} is no legal move", quoted(word))))
    }
}

/// A client whose clock has run out may send less than nothing.
fn time(name: &str, word: Option<&str>) -> Result<Duration> {
    Ok(Duration::from_millis(number::<i64>(name, word)?.max(0) as u64))
}

fn number<T: FromStr>(name: &str, word: Option<&str>) -> Result<T> {
    let word = word.unwrap_or_default();
    word.parse()
        .ok()
        .with_context(|| format!("`{name}` needs a whole number, not {}", quoted(word)))
}
