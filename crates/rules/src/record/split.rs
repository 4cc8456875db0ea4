//! Finding where each game of a file starts. No move is tried, so a faulty game hides no other.

use std::{collections::HashMap, ops::Range};

use super::{
    cells::{BYTE_ORDER_MARK, ends_line, is_filler, is_padding},
    looks,
    moves::is_score,
    outcome::{UNFINISHED, take_result},
    reader::Reader,
    write::STILL_IN_VARIATION,
};

/// This much of a line shows what it is.
const TELLING_BYTES: usize = 200;
/// The tags that a PGN game may start with. Records put them before their `Result`.
const LEADING_TAGS: [&str; 5] = ["event", "site", "date", "round", "white"];

/// Where in a file one game is, and the words above and under it.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub title: Range<usize>,
    pub text: Range<usize>,
    /// Only the last game has one, since anywhere else it is the next one's title.
    pub footer: Range<usize>,
    /// The line that `text` starts on.
    pub line: usize,
}

impl Part {
    pub fn bare(text: Range<usize>, line: usize) -> Self {
        Self { title: 0..0, text, footer: 0..0, line }
    }
}

/// The games that have been found so far in a text.
#[derive(Clone, Debug)]
pub(super) struct Split {
    pub parts: Vec<Part>,
    /// What stands after the last of them. The search goes on from its end, on `line`.
    pub words: Range<usize>,
    line: usize,
}

impl Split {
    pub fn new() -> Self {
        Self { parts: Vec::new(), words: 0..0, line: 1 }
    }

    /// Skips the next game, or whatever stands in its place.
    pub fn advance(&mut self, text: &str) {
        let place = |reader: Reader<'_>| reader.passed().len();
        let mut reader = Reader::on_line(self.line, text);
        reader.rest = &text[self.words.end..];
        let start = reader;
        let has_tags = skip_tags(&mut reader);
        let end = skip_moves(&mut reader, has_tags);
        if has_tags || !start.up_to(end).chars().all(is_filler) {
            let part = Part::bare(place(start)..place(end), start.line);
            self.parts.push(Part { title: self.words.clone(), ..part });
        }
        (self.words, self.line) = (place(end)..place(reader), reader.line);
    }

    /// The games, of which there is at least one.
    pub fn finish(mut self, text: &str) -> Vec<Part> {
        match self.parts.last_mut() {
            Some(last) => last.footer = self.words,
            None => self.parts.push(Part::bare(0..text.len(), 1)),
        }
        self.parts
    }
}

/// Skips one game's tags, and returns whether it has any.
///
/// A game with no moves is followed at once by the next one's tags. Those show by repeating the
/// first name, or any name from before a blank line, or by leading up to a second `Result`.
fn skip_tags(reader: &mut Reader<'_>) -> bool {
    let start = reader.rest.len();
    // The line where each name first stood.
    let mut names = HashMap::new();
    let (mut first_name, mut paragraph, mut after_result) = (None, *reader, None);
    loop {
        let mut ahead = *reader;
        if !ahead.skip_space().starts_with('[') {
            break;
        }
        if ahead.line > reader.line + 1 {
            paragraph = ahead;
        }
        let at_tag = ahead;
        if let Some((name, _)) = ahead.tag() {
            let name = name.to_lowercase();
            if *names.entry(name.clone()).or_insert(at_tag.line) < paragraph.line {
                *reader = paragraph;
                break;
            }
            if *first_name.get_or_insert_with(|| name.clone()) == name && names.len() > 1 {
                *reader = at_tag;
                break;
            }
            if LEADING_TAGS.contains(&name.as_str()) && names.contains_key("result") {
                after_result.get_or_insert(at_tag);
            } else if let Some(next_game) = after_result.filter(|_| name == "result") {
                *reader = next_game;
                break;
            }
        } else {
            ahead.take_line();
        }
        *reader = ahead;
    }
    reader.rest.len() < start
}

/// Skips to the next game. Returns where this one ends, which is before the next one's title.
fn skip_moves<'a>(reader: &mut Reader<'a>, has_tags: bool) -> Reader<'a> {
    let (mut seen, mut title) = (Seen::default(), None::<Reader<'a>>);
    loop {
        let follows_gap = skip_gap(reader);
        if reader.rest.is_empty() {
            return title.filter(|it| is_footer(it.rest, seen.is_closed)).unwrap_or(*reader);
        }
        if reader.rest.starts_with('[') {
            return title.unwrap_or(*reader);
        }
        let line = &reader.rest[..reader.rest.floor_char_boundary(TELLING_BYTES)];
        let line = line.split(|c| c == '[' || ends_line(c)).next().unwrap_or_default();
        // Text that may be this game's own moves, however mistyped, is never taken for a title.
        let is_apart = match seen.has_text {
            true if !seen.is_closed && title.is_none() && is_result(line) => false,
            true => seen.is_closed || follows_gap || looks::like_words(line),
            false => !has_tags,
        };
        if (is_apart || title.is_some()) && !looks::like_moves(line) {
            title.get_or_insert(*reader);
            reader.take_line();
            continue;
        }
        let number = looks::move_number(line);
        let starts_game = match seen.has_text {
            true => number == Some(1) && seen.may_end(follows_gap || title.is_some()),
            false => title.is_some() && number.is_none_or(|number| number == 1),
        };
        if starts_game {
            return title.unwrap_or(*reader);
        }
        seen.skip_line(reader);
        title = None;
    }
}

/// Whether the text at the end of a file can hold no move, however mistyped.
fn is_footer(text: &str, follows_result: bool) -> bool {
    match follows_result {
        true => text.lines().all(|line| looks::move_number(line).is_none()),
        false => looks::like_words(text) && !text.contains(|c: char| c.is_ascii_digit()),
    }
}

fn is_result(line: &str) -> bool {
    take_result(&mut Reader::new(line.trim_start_matches(is_padding))).is_some()
}

/// Skips space, empty rows and ruled lines. Returns whether that was more than a line's end.
fn skip_gap(reader: &mut Reader<'_>) -> bool {
    let start = *reader;
    while !reader.skip_space().is_empty() {
        let mut ahead = *reader;
        ahead.take_while(|c| is_filler(c) && !ends_line(c));
        if !ahead.rest.chars().next().is_none_or(ends_line) {
            break;
        }
        *reader = ahead;
    }
    reader.line > start.line + 1 || start.up_to(*reader).contains(BYTE_ORDER_MARK)
}

/// What has been skipped of a game's moves.
#[derive(Default)]
struct Seen {
    has_text: bool,
    has_moves: bool,
    has_second_number: bool,
    open_variations: usize,
    is_closed: bool,
}

impl Seen {
    /// Whether another first move is the next game's.
    fn may_end(&self, is_apart: bool) -> bool {
        let is_in_main_line = self.has_moves && self.open_variations == 0;
        self.is_closed || (is_in_main_line && (is_apart || self.has_second_number))
    }

    /// Skips a line, and on to the end of any comment in it. A file with no last newline may have
    /// been joined to the next, so it stops early at a tag, and at text that follows the result.
    fn skip_line(&mut self, reader: &mut Reader<'_>) {
        self.has_text = true;
        let mut was_closed_here = false;
        loop {
            reader.take_while(|c| is_padding(c) && !ends_line(c));
            let Some(c) = reader.rest.chars().next().filter(|&c| !ends_line(c)) else { return };
            match c {
                '[' if reader.clone().tag().is_some() => return,
                c if was_closed_here && c.is_alphanumeric() => return,
                '{' => skip_comment(reader),
                ';' if reader.rest.starts_with(STILL_IN_VARIATION) => {
                    reader.take(STILL_IN_VARIATION.len());
                }
                ';' => {
                    reader.next();
                    reader.line_comment();
                }
                _ => {
                    self.skip_word(reader);
                    was_closed_here = self.is_closed;
                }
            }
        }
    }

    fn skip_word(&mut self, reader: &mut Reader<'_>) {
        self.has_moves = true;
        if take_result(reader).is_some() {
            return self.is_closed = true;
        }
        let start = *reader;
        if reader.take_while(|c| !"(){[;*".contains(c) && !is_padding(c)).is_empty() {
            reader.next();
        }
        let word = start.up_to(*reader);
        match word {
            "(" => self.open_variations += 1,
            ")" => self.open_variations = self.open_variations.saturating_sub(1),
            _ => self.has_second_number |= word.split('.').next() == Some("2"),
        }
        self.is_closed = word == UNFINISHED || is_score(word);
    }
}

/// Skips a comment. One that seems never to be closed stops at the next line with a tag.
fn skip_comment(reader: &mut Reader<'_>) {
    reader.next();
    let mut ahead = *reader;
    ahead.take_while(|c| c != '{' && c != '}');
    if ahead.next() == Some('}') {
        return *reader = ahead;
    }
    loop {
        reader.take_while(|c| c != '}' && c != '\n');
        let mut ahead = *reader;
        if ahead.next() != Some('\n') {
            return *reader = ahead;
        }
        if Reader::new(ahead.clone().take_while(|c| c != '\n')).tag().is_some() {
            return;
        }
        *reader = ahead;
    }
}
