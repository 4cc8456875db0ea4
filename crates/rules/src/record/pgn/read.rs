//! Reading the moves of PGN text, or of a scoresheet.

use super::Pair;
use crate::{
    MAX_PITS,
    quote::excerpt,
    record::{
        Fault, RecordError,
        cells::{LOST_LETTER, is_filler, is_padding},
        line::{Placed, Token},
        moves::{is_score, take_mark},
        outcome::{UNFINISHED, take_result},
        reader::Reader,
    },
};

enum Word {
    Token(Token),
    /// What closes the game. `*` and a bare count of seeds give no result.
    End(Option<String>),
}

/// The moves, comments and variations, and the result that closes them.
pub(in crate::record) fn tokens(
    reader: Reader<'_>,
    pits: u8,
) -> Result<(Vec<Placed>, Option<String>), RecordError> {
    let (mut tokens, mut end) = (Vec::new(), None);
    for word in Words::new(reader, pits) {
        match word? {
            (line, Word::Token(Token::Pair(_))) if end.is_some() => {
                return Err(Fault::MoveAfterResult.at(line));
            }
            (line, Word::Token(token)) => tokens.push((line, token)),
            (_, Word::End(result)) => end = Some(result.or(end.flatten())),
        }
    }
    Ok((tokens, end.flatten()))
}

/// Each move, or what stands in the place of one.
pub(super) fn pairs(
    reader: Reader<'_>,
    pits: u8,
) -> impl Iterator<Item = Result<Pair, RecordError>> {
    Words::new(reader, pits).filter_map(|word| match word {
        Ok((_, Word::Token(Token::Pair(pair)))) => Some(Ok(pair)),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    })
}

/// Whether a line has a move, and nothing that could not stand among moves.
pub(in crate::record) fn is_line_of_moves(line: &str) -> bool {
    let mut pairs = pairs(Reader::new(line), MAX_PITS as u8).peekable();
    pairs.peek().is_some() && pairs.all(|pair| pair.is_ok())
}

struct Words<'a> {
    reader: Reader<'a>,
    pits: u8,
    open_variations: usize,
    /// The main line's moves since its last move number, once it has had either.
    since_number: Option<usize>,
    /// That move number.
    number: u64,
    /// A spreadsheet drops the full stops of move numbers.
    lacks_stops: bool,
}

impl Iterator for Words<'_> {
    type Item = Result<(usize, Word), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.reader.skip_space().is_empty() {
            let line = self.reader.line;
            if let Some(word) = self.word().transpose() {
                return Some(word.map(|word| (line, word)).map_err(|fault| fault.at(line)));
            }
        }
        None
    }
}

impl<'a> Words<'a> {
    fn new(reader: Reader<'a>, pits: u8) -> Self {
        Self { reader, pits, open_variations: 0, since_number: None, number: 0, lacks_stops: false }
    }

    /// Takes at least one character.
    fn word(&mut self) -> Result<Option<Word>, Fault> {
        if let Some(result) = take_result(&mut self.reader) {
            return Ok(Some(Word::End(Some(result))));
        }
        if let Some(token) = take_mark(&mut self.reader)? {
            match token {
                Token::Open => self.open_variations += 1,
                Token::Close => self.open_variations = self.open_variations.saturating_sub(1),
                _ => {}
            }
            return Ok(Some(Word::Token(token)));
        }
        let start = self.reader;
        let text = self.reader.take_while(|c| !ends_word(c));
        if text.is_empty() {
            return self.skip_mark();
        }
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if is_number(text) && self.is_move_number(text, start) {
            self.count(|_| 0);
            Ok(None)
        } else if let Some(pair) = Pair::read(text, &mut self.reader, self.pits) {
            self.count(|moves| moves + 1);
            Ok(Some(Word::Token(Token::Pair(pair))))
        } else if text == UNFINISHED || (is_score(text) && self.since_number != Some(0)) {
            Ok(Some(Word::End(None)))
        } else if text.strip_prefix('$').is_some_and(is_number) || text.chars().all(is_filler) {
            // `$1` is PGN's way to write `!`.
            Ok(None)
        } else {
            Err(Fault::NotAPair(excerpt(text)))
        }
    }

    fn skip_mark(&mut self) -> Result<Option<Word>, Fault> {
        let follows_digit = self.reader.passed().ends_with(|c: char| c.is_ascii_digit());
        match self.reader.next() {
            // A capture's mark may come with a count, as in `32+6`.
            Some('+') if follows_digit => _ = self.reader.take_while(|c| c.is_ascii_digit()),
            // After a move it was a Cyrillic tuzdik mark. Anywhere else it is part of a word.
            Some(LOST_LETTER) if !follows_digit => return Err(Fault::NotAPair(LOST_LETTER.into())),
            _ => {}
        }
        Ok(None)
    }

    /// From 11 on, move numbers look like moves.
    fn is_move_number(&mut self, digits: &str, start: Reader<'_>) -> bool {
        let has_stop = self.reader.rest.starts_with(['.', '…']);
        if self.open_variations > 0 {
            return has_stop;
        }
        let number = digits.parse::<u32>().unwrap_or(0).into();
        let is_next = number == self.number + 1;
        let is_due = self.since_number.is_none_or(|moves| moves >= 2) || start.starts_row();
        let is_number = match has_stop {
            // The last move may have a full stop too.
            true => is_due || is_next || number == self.number,
            false => is_due && is_next && (self.since_number.is_none() || self.lacks_stops),
        };
        if is_number {
            (self.number, self.lacks_stops) = (number, !has_stop);
        }
        is_number
    }

    fn count(&mut self, change: impl FnOnce(usize) -> usize) {
        if self.open_variations == 0 {
            self.since_number = Some(change(self.since_number.unwrap_or(0)));
        }
    }
}

/// Whether a character is a bracket, a space, or punctuation that is skipped.
fn ends_word(c: char) -> bool {
    matches!(c, '(' | ')' | '{' | '}' | '[' | '.' | '…' | ';' | '+' | '#' | '!' | '?' | LOST_LETTER)
        || is_padding(c)
}
