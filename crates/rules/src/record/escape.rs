//! Fitting any text into a tag or a comment.
//!
//! OGN has no escape for a `}` in a comment, and Aualé stops at the first one whatever precedes
//! it. So a character that would end its place early is written by number, as in HTML: `&#125;`.

use std::fmt::Write;

use super::reader::Reader;
use crate::typography;

/// The digits of the highest character, 1114111.
const MAX_DIGITS: usize = 7;

/// A tag's value, as it stands between the quotes.
pub(super) fn tag_value(value: &str) -> String {
    // Aualé takes a quote and a `]` for the end of the tag, even when the quote is escaped.
    let has_quote = value.contains('"');
    let value = by_number(value, |_, c| c.is_control() || (c == ']' && has_quote));
    value.replace('\\', r"\\").replace('"', r#"\""#)
}

/// A comment, as it stands between the braces.
pub(super) fn comment(text: &str, in_variation: bool) -> String {
    by_number(text, |place, c| {
        let at_edge = place == 0 || place + c.len_utf8() == text.len();
        c == '}'
            // Aualé ends a variation at the first `)`, even inside a comment.
            || (c == ')' && in_variation)
            // A tag at the start of a line looks like the next game of a file.
            || (c == '[' && starts_line(&text[..place]) && starts_with_tag(&text[place..]))
            // Readers trim a comment.
            || (c.is_whitespace() && at_edge)
            || (c.is_control() && c != '\n')
    })
}

fn starts_line(before: &str) -> bool {
    before.trim_end_matches(typography::is_blank_in_line).ends_with('\n')
}

/// `[%best H]` and `[sic]` are no tags, so other programs get them as they are.
fn starts_with_tag(text: &str) -> bool {
    Reader::new(text.split('\n').next().unwrap_or_default()).tag().is_some()
}

fn by_number(text: &str, unsafe_at: impl Fn(usize, char) -> bool) -> String {
    let mut written = String::with_capacity(text.len());
    for (place, c) in text.char_indices() {
        if unsafe_at(place, c) || text[place..].starts_with("&#") {
            write!(written, "&#{};", u32::from(c)).expect("a string takes any text");
        } else {
            written.push(c);
        }
    }
    written
}

/// The text that was meant: characters written by number are restored.
pub(super) fn restore(written: &str) -> String {
    let mut pieces = written.split("&#");
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match numbered_char(piece) {
            Some((c, rest)) => text.extend([c].into_iter().chain(rest.chars())),
            None => text.extend(["&#", piece]),
        }
    }
    text
}

fn numbered_char(piece: &str) -> Option<(char, &str)> {
    let (digits, rest) = piece.split_once(';')?;
    let plain = digits.len() <= MAX_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
    Some((char::from_u32(digits.parse().ok().filter(|_| plain)?)?, rest))
}
