//! What a line of a file looks like, before its game is known.

use super::{
    cells::{has_only_moves, is_letter, is_move, is_padding},
    moves::is_score,
    pgn,
    reader::Reader,
    title::is_date,
};

fn is_between_words(c: char) -> bool {
    c == ';' || is_padding(c)
}

/// Whether a line is moves, perhaps mistyped, and not words.
pub(super) fn like_moves(line: &str) -> bool {
    let (text, has_comment) =
        line.split_once('{').map_or((line, false), |(before, _)| (before, true));
    let text = text.split_once(" ; ").map_or(text, |(before, _)| before);
    if pgn::is_line_of_moves(text) {
        return true;
    }
    if has_date(text) {
        return false;
    }
    let mut words = text.split(|c| c == '.' || is_between_words(c)).filter(|it| !it.is_empty());
    let letters = || text.chars().filter(|&c| is_letter(c));
    if letters().next().is_none() {
        let is_pits = |word: &str| word.chars().all(|c| matches!(c, '1'..='9'));
        return has_comment || words.any(|word| word == "*" || is_score(word) || is_pits(word));
    }
    let is_numbered = words.next().is_some_and(|word| word.parse::<u32>().is_ok());
    let is_moves =
        |word: &str| has_only_moves(word) || word.starts_with(|c: char| c.is_ascii_digit());
    // Three of the four letters of "Game" are moves.
    let is_mostly_moves = 4 * letters().filter(|&c| is_move(c)).count() > 3 * letters().count();
    is_mostly_moves
        || (is_numbered && (words.next().is_some_and(is_moves) || words.any(pgn::is_line_of_moves)))
}

/// Whether a line can only be words, so that it may be a title even straight under moves.
pub(super) fn like_words(line: &str) -> bool {
    let line = line.trim_start_matches(is_padding);
    line.split(is_between_words).next().is_some_and(is_date)
        || Reader::new(line).take_word().is_some()
}

fn has_date(line: &str) -> bool {
    let is_year = |word: &str| word.parse().is_ok_and(|year: u16| (2000..2100).contains(&year));
    line.split(is_between_words).any(|word| is_date(word) || is_year(word))
}

/// The move number that a line starts with. `1...` only goes on with a move, and is none.
pub(super) fn move_number(line: &str) -> Option<u32> {
    let mut reader = Reader::new(line);
    reader.take_while(is_between_words);
    let number = reader.take_while(|c| c.is_ascii_digit()).parse().ok()?;
    let is_number = match reader.rest.strip_prefix('.') {
        Some(after) => !after.trim_start().starts_with(['.', '…']),
        // A spreadsheet drops the full stop.
        None => number == 1 && pgn::is_line_of_moves(line),
    };
    is_number.then_some(number)
}
