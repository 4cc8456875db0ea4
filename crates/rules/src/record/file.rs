//! Reading a file, which may hold several games.

use super::{
    Fault, Record, RecordError,
    line::MAX_MOVES,
    read,
    reader::Reader,
    split::{self, Part},
    tags::TITLE,
};
use crate::typography::{is_blank, with_plain_newlines};

pub(super) const MAX_GAMES: usize = 10_000;
/// A run of this many moves from the middle of a game is almost never legal from the opening.
const FEWEST_MOVES_ON_A_LINE: usize = 20;

/// A game, or what is wrong with it, and the line where it starts.
type Game = (usize, Result<Record, RecordError>);

/// Every game of a file. There is at least one.
pub(super) fn games(text: &str) -> Result<Vec<Game>, RecordError> {
    if text.len() > Record::MAX_BYTES {
        return Err(Fault::TooLarge.at(1));
    }
    let text = with_plain_newlines(text);
    let games = read_parts(split::parts(&text))?;
    if let [(_, Err(_))] = games[..]
        && let Some(games) = one_game_a_line(&text)
    {
        return Ok(games);
    }
    Ok(games)
}

fn read_parts(parts: Vec<Part<'_>>) -> Result<Vec<Game>, RecordError> {
    if let Some(part) = parts.get(MAX_GAMES) {
        return Err(Fault::TooManyGames.at(part.text.line));
    }
    let read = |Part { title, text }| {
        let mut record = read::record(text, MAX_MOVES)?;
        let title = Vec::from_iter(title.split(is_blank).filter(|word| !word.is_empty()));
        if !title.is_empty() && record.tag(TITLE).is_none() {
            record.set_tag(TITLE, &title.join(" "));
        }
        Ok(record)
    };
    Ok(parts.into_iter().map(|part| (part.text.line, read(part))).collect())
}

/// A list of bare move strings, as programs print them, if most of its lines are games.
fn one_game_a_line(text: &str) -> Option<Vec<Game>> {
    let lines = (1..).zip(text.lines().map(|line| line.trim_matches(is_blank)));
    let parts = lines.filter(|(_, moves)| !moves.is_empty()).map(|(line, moves)| {
        let is_bare = moves.len() >= FEWEST_MOVES_ON_A_LINE && !moves.contains(is_blank);
        is_bare.then_some(Part { title: "", text: Reader { rest: moves, line } })
    });
    let games = read_parts(parts.collect::<Option<_>>()?).ok()?;
    let sound = games.iter().filter(|(_, game)| game.is_ok()).count();
    (2 * sound > games.len()).then_some(games)
}
