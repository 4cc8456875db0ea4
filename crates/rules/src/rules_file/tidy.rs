//! From a rules file as people type it to the RON that the parser takes.

use crate::typography::{closes_quote, is_blank_in_line, is_quote, with_plain_newlines};

/// Starts RON's own settings. Any other `#` starts a comment.
pub(super) const ATTRIBUTE: &str = "#![";

/// `text` with no comments, and with plain spaces and quotes. Every line keeps its number.
pub(super) fn plain_ron(text: &str) -> String {
    let text = with_plain_newlines(text);
    let (mut rest, mut plain) = (text.as_str(), String::new());
    while let Some(c) = rest.chars().next() {
        let length = if let Some(length) = comment_length(rest) {
            plain.push(' ');
            plain.extend(rest[..length].matches('\n'));
            length
        } else if let Some(length) = raw_string_length(rest) {
            plain += &rest[..length];
            length
        } else if is_quote(c) {
            copy_string(rest, c, &mut plain)
        } else {
            plain.push(if is_blank_in_line(c) { ' ' } else { c });
            c.len_utf8()
        };
        rest = &rest[length..];
    }
    plain
}

/// The length of the comment that `text` starts with.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") || (text.starts_with('#') && !text.starts_with(ATTRIBUTE)) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    // RON's block comments nest.
    let (mut depth, mut length) = (1, 2);
    while depth > 0 && length < text.len() {
        match text.as_bytes()[length..] {
            [b'/', b'*', ..] => (depth, length) = (depth + 1, length + 2),
            [b'*', b'/', ..] => (depth, length) = (depth - 1, length + 2),
            _ => length += 1,
        }
    }
    Some(length)
}

/// The length of the `r#"…"#` that `text` starts with.
fn raw_string_length(text: &str) -> Option<usize> {
    let hashes = text.strip_prefix('r')?;
    let inside = hashes.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", &hashes[..hashes.len() - inside.len() - 1]);
    let after = inside.split_once(&closing).map_or("", |(_, after)| after);
    Some(text.len() - after.len())
}

/// Copies the string that `text` starts with, in straight quotes. Returns its length in `text`.
fn copy_string(text: &str, opening: char, plain: &mut String) -> usize {
    plain.push('"');
    let mut chars = text[opening.len_utf8()..].chars();
    while let Some(c) = chars.next() {
        if closes_quote(opening, c) {
            plain.push('"');
            break;
        }
        plain.push(c);
        if c == '\\' {
            plain.extend(chars.next());
        }
    }
    text.len() - chars.as_str().len()
}
