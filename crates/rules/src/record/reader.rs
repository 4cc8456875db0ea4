//! A place in OGN text, and the tags and comments that can be taken from there.

use super::{cells::ends_line, escape, tags};
use crate::typography::{closes_quote, is_blank, is_quote};

/// The text that is still to be read, and the line that it starts on. Lines end in `\n`.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    whole: &'a str,
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::on_line(1, text)
    }

    pub fn on_line(line: usize, text: &'a str) -> Self {
        Self { whole: text, rest: text, line }
    }

    /// The text that has been taken.
    pub fn passed(&self) -> &'a str {
        &self.whole[..self.whole.len() - self.rest.len()]
    }

    /// The text between this place and a later one.
    pub fn up_to(self, later: Self) -> &'a str {
        &self.rest[..self.rest.len() - later.rest.len()]
    }

    pub fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.take(c.len_utf8());
        Some(c)
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Takes the rest of the line, without its newline.
    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|c| !ends_line(c))
    }

    /// Returns what follows the space.
    pub fn skip_space(&mut self) -> &'a str {
        self.take_while(is_blank);
        self.rest
    }

    fn expect(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.skip_space();
        self.next().filter(|&c| wanted(c))
    }

    /// Takes `[Name "value"]`, or nothing if the text does not start so.
    pub fn tag(&mut self) -> Option<(&'a str, String)> {
        let mut ahead = *self;
        ahead.expect(|c| c == '[')?;
        ahead.skip_space();
        let name = Some(ahead.take_while(tags::is_name_char)).filter(|name| !name.is_empty())?;
        let opening = ahead.expect(is_quote)?;
        let mut value = String::new();
        loop {
            match ahead.next()? {
                c if closes_quote(opening, c) => break,
                '\\' if ahead.rest.starts_with(['"', '\\']) => value.extend(ahead.next()),
                c => value.push(c),
            }
        }
        ahead.expect(|c| c == ']')?;
        *self = ahead;
        Some((name, escape::restore(&value)))
    }

    /// Takes what follows a `{`, up to and with its `}`.
    pub fn comment(&mut self) -> Option<String> {
        let written = self.take_while(|c| c != '}');
        self.next()?;
        Some(escape::restore(written.trim()))
    }
}
