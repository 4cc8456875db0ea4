//! Reading OGN text.

use super::{
    Fault, Record, RecordError, escape,
    line::{Line, Placed, Token},
    setup,
    tags::{self, INTRO, Tags},
    write::STILL_IN_VARIATION,
};
use crate::{Pit, Side};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// With digits, these make up move numbers, capture counts, scores and marks such as `!?`.
const DECORATION: &str = ".…+-–:/½*!?";

pub(super) fn record(text: &str, max_moves: usize) -> Result<Record, RecordError> {
    let mut reader = Reader { rest: text, line: 1 };
    let mut tags = Tags::default();
    let mut tag_lines = Vec::new();
    while reader.skip_space().starts_with('[') {
        let line = reader.line;
        let (name, value) = reader.tag().ok_or(Fault::MalformedTag.at(line))?;
        tags.set(name, &value);
        tag_lines.push((name, line));
    }
    let mut tokens = Vec::from_iter(tags.remove(INTRO).map(|intro| (1, Token::Comment(intro))));
    reader.moves(&mut tokens)?;
    if tag_lines.is_empty() && tokens.is_empty() {
        return Err(Fault::Empty.at(1));
    }

    let on_its_line = |fault: Fault| {
        let at_fault = tag_lines.iter().rfind(|(tag, _)| {
            matches!(fault, Fault::BadTag { name, .. } if name.eq_ignore_ascii_case(tag))
        });
        fault.at(at_fault.map_or(1, |&(_, line)| line))
    };
    let rules = setup::rules(&tags).map_err(on_its_line)?;
    let mut game = setup::start(&tags, rules, Side::South).map_err(on_its_line)?;
    let main_line = Line::play(tokens, &mut game, max_moves)?;
    Ok(Record::assemble(game, tags, main_line))
}

/// Whether text opens with a well-formed tag, as nearly every record does.
pub(super) fn starts_with_tag(text: &str) -> bool {
    Reader { rest: text, line: 1 }.tag().is_some()
}

/// The text that is still to be read, and the line that it starts on.
struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.take(c.len_utf8());
        Some(c)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Returns what follows the space.
    fn skip_space(&mut self) -> &'a str {
        self.take_while(|c| c.is_whitespace() || c == BYTE_ORDER_MARK);
        self.rest
    }

    fn expect(&mut self, wanted: char) -> Option<()> {
        self.skip_space();
        (self.next()? == wanted).then_some(())
    }

    /// `[Name "value"]`
    fn tag(&mut self) -> Option<(&'a str, String)> {
        self.expect('[')?;
        self.skip_space();
        let name = Some(self.take_while(tags::is_name_char)).filter(|name| !name.is_empty())?;
        self.expect('"')?;
        let mut value = String::new();
        loop {
            match self.next()? {
                '"' => break,
                '\\' if self.rest.starts_with(['"', '\\']) => value.extend(self.next()),
                c => value.push(c),
            }
        }
        self.expect(']')?;
        Some((name, escape::restore(&value)))
    }

    fn moves(&mut self, tokens: &mut Vec<Placed>) -> Result<(), RecordError> {
        loop {
            if self.skip_space().starts_with(STILL_IN_VARIATION) {
                self.take(STILL_IN_VARIATION.len());
                continue;
            }
            let line = self.line;
            let token = match self.next() {
                None => return Ok(()),
                Some(c) if c.is_ascii_digit() || DECORATION.contains(c) => continue,
                Some('(') => Ok(Token::Open),
                Some(')') => Ok(Token::Close),
                Some('{') => self.comment().ok_or(Fault::UnclosedComment),
                Some('}') => Err(Fault::NothingToClose('}')),
                Some('[') => Err(Fault::LateTag),
                Some(c) => Pit::try_from(c).map(Token::Move).map_err(Fault::NotAMove),
            };
            tokens.push((line, token.map_err(|fault| fault.at(line))?));
        }
    }

    /// What follows a `{`.
    fn comment(&mut self) -> Option<Token> {
        let written = self.take_while(|c| c != '}');
        self.next()?;
        Some(Token::Comment(escape::restore(written.trim())))
    }
}
