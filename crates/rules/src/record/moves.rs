//! The moves of a record, written as letters or as the pit numbers that the screen shows.
//!
//! A number is skipped only where it cannot be a move, so that no move is ever dropped unseen.

use super::{
    Fault, RecordError,
    cells::is_padding,
    line::{Placed, Token},
    outcome::take_result,
    reader::Reader,
    write::STILL_IN_VARIATION,
};
use crate::{Pit, quote::excerpt};

/// Marks such as `!?`, and what people put between moves.
const PUNCTUATION: &str = ".…;+-–—=_:/½*!?";
/// What joins the numbers of a score, such as `28-20` or `1/2-1/2`.
const SCORE_MARKS: [char; 6] = ['-', '–', '—', ':', '/', '½'];

pub(super) enum Word<'a> {
    Token(Token),
    /// Digits with a full stop after them.
    MoveNumber(&'a str),
    /// Digits that stand alone, or joined in a way that is no score.
    Digits(&'a str),
    /// A score whose digits could be pits as well, such as `25-23`.
    Score(&'a str),
    /// `+2`.
    CaptureCount(&'a str),
}

/// A word and the line that it starts on.
type Words<'a> = Vec<(usize, Word<'a>)>;

/// The rest of the text, less punctuation and what can only be a score, and the result that closes it.
pub(super) fn words(mut reader: Reader<'_>) -> Result<(Words<'_>, Option<String>), RecordError> {
    let (mut words, mut closing) = (Vec::new(), None);
    while !reader.skip_space().is_empty() {
        let line = reader.line;
        if let Some(result) = take_result(&mut reader) {
            closing = Some(result);
        } else if let Some(word) = word(&mut reader).map_err(|fault| fault.at(line))? {
            closing.take_if(|_| !matches!(word, Word::Token(Token::Comment(_))));
            words.push((line, word));
        }
    }
    Ok((words, closing))
}

fn word<'a>(reader: &mut Reader<'a>) -> Result<Option<Word<'a>>, Fault> {
    if reader.rest.starts_with(STILL_IN_VARIATION) {
        reader.take(STILL_IN_VARIATION.len());
        return Ok(None);
    }
    if reader.rest.starts_with(|c: char| c.is_ascii_digit()) {
        let digits = reader.take_while(is_score_char);
        return Ok(match digits {
            _ if is_score(digits) => {
                Some(Word::Score(digits)).filter(|_| !digits.contains(['0', '/']))
            }
            _ if reader.rest.starts_with(['.', '…']) => Some(Word::MoveNumber(digits)),
            _ => Some(Word::Digits(digits)),
        });
    }
    if let Some(token) = take_mark(reader)? {
        return Ok(Some(Word::Token(token)));
    }
    let start = *reader;
    Ok(match reader.next() {
        None => None,
        Some('+') if !reader.take_while(|c| c.is_ascii_digit()).is_empty() => {
            Some(Word::CaptureCount(start.up_to(*reader)))
        }
        Some(c) if PUNCTUATION.contains(c) || is_padding(c) => None,
        Some(c) => Some(Word::Token(Token::Move(Pit::try_from(c)?))),
    })
}

/// Takes a comment or a variation's bracket, if one comes next.
pub(super) fn take_mark(reader: &mut Reader<'_>) -> Result<Option<Token>, Fault> {
    if reader.rest.starts_with(';') {
        let mut ahead = *reader;
        ahead.next();
        let comment = ahead.line_comment().inspect(|_| *reader = ahead);
        return Ok(comment.map(|text| Token::Comment(text.into())));
    }
    if !reader.rest.starts_with(['(', ')', '{', '}', '[']) {
        return Ok(None);
    }
    Ok(Some(match reader.take(1) {
        "(" => Token::Open,
        ")" => Token::Close,
        "{" => Token::Comment(reader.comment().ok_or(Fault::UnclosedComment)?),
        "}" => return Err(Fault::NothingToClose('}')),
        _ => return Err(Fault::MalformedTag),
    }))
}

fn is_score_char(c: char) -> bool {
    c.is_ascii_digit() || SCORE_MARKS.contains(&c)
}

/// Whether a word has the form of a score. `3-6` is more likely two pits.
pub(super) fn is_score(word: &str) -> bool {
    let is_no_pit = |number: &str| number.len() > 1 || number == "0";
    match *word.split(SCORE_MARKS).collect::<Vec<_>>() {
        _ if !word.chars().all(is_score_char) => false,
        ["1", "2", "1", "2"] => true,
        ["", "", "", ""] => word.starts_with('½'),
        [south, north] => {
            [south, north].iter().all(|it| (1..=3).contains(&it.len()))
                && (is_no_pit(south) || is_no_pit(north))
        }
        _ => false,
    }
}

/// Whether there is no move and no comment among them.
pub(super) fn say_nothing(words: &Words<'_>) -> bool {
    words.iter().all(|(_, word)| !matches!(word, Word::Token(_) | Word::Digits(_)))
}

/// The moves, comments and variations that the words stand for.
pub(super) fn tokens(words: Words<'_>) -> Result<Vec<Placed>, RecordError> {
    let mut sides = words.iter().filter_map(|(_, word)| match word {
        Word::Token(Token::Move(pit)) => Some(pit.side()),
        _ => None,
    });
    match sides.next() {
        Some(first) => {
            let is_one_case = sides.all(|side| side == first);
            from_letters(words, is_one_case)
        }
        None => from_pit_numbers(words),
    }
}

/// Letters that are all in one case do not show the side, so the rules say whose move it is.
fn from_letters(words: Words<'_>, is_one_case: bool) -> Result<Vec<Placed>, RecordError> {
    let is_move = |word: &Word<'_>| matches!(word, Word::Token(Token::Move(_)));
    let last_move = words.iter().rposition(|(_, word)| is_move(word));
    let (mut tokens, mut number) = (Vec::new(), 0_usize);
    let mut words = words.into_iter().enumerate().peekable();
    while let Some((index, (line, word))) = words.next() {
        let move_follows = words.peek().is_some_and(|(_, (_, next))| is_move(next));
        match word {
            Word::Token(Token::Move(pit)) if is_one_case => {
                tokens.push((line, Token::MoveAt(pit.index())));
            }
            Word::Token(token) => tokens.push((line, token)),
            Word::Score(_) | Word::CaptureCount(_) => {}
            Word::MoveNumber(digits) => number = number.max(digits.parse().unwrap_or(0)),
            // The next move number, without its full stop.
            Word::Digits(digits)
                if move_follows && digits.parse().ok() == number.checked_add(1) =>
            {
                number = number.saturating_add(1);
            }
            // The closing score of a game with few seeds.
            Word::Digits(digits)
                if Some(index) > last_move && digits.split(SCORE_MARKS).count() == 2 => {}
            Word::Digits(digits) => return Err(Fault::NumberAmongLetters(excerpt(digits)).at(line)),
        }
    }
    Ok(tokens)
}

fn from_pit_numbers(words: Words<'_>) -> Result<Vec<Placed>, RecordError> {
    let (mut tokens, mut highest) = (Vec::new(), 0_usize);
    let is_bare = words.len() == 1;
    let last = words.iter().rposition(|(_, word)| !matches!(word, Word::Token(Token::Comment(_))));
    let mut words = words.into_iter().enumerate().peekable();
    while let Some((index, (line, word))) = words.next() {
        match word {
            Word::Score(_) if Some(index) == last => {}
            Word::Score(text) | Word::CaptureCount(text) => {
                return Err(Fault::NotAPitNumber(excerpt(text)).at(line));
            }
            Word::Token(token) => tokens.push((line, token)),
            Word::MoveNumber(digits) => {
                let move_follows = matches!(words.peek(), Some((_, (_, Word::Digits(_)))));
                match digits.parse::<usize>() {
                    Ok(number) if number <= highest + 1 && (move_follows || is_bare) => {
                        highest = highest.max(number);
                    }
                    _ => return Err(Fault::StrayMoveNumber(excerpt(digits) + ".").at(line)),
                }
            }
            Word::Digits(digits) => {
                for digit in digits.bytes() {
                    if !(b'1'..=b'9').contains(&digit) {
                        return Err(Fault::NotAPitNumber(excerpt(digits)).at(line));
                    }
                    tokens.push((line, Token::MoveAt(digit - b'1')));
                }
            }
        }
    }
    Ok(tokens)
}
