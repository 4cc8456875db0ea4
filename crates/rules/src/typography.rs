//! What editors, mail programs and web pages put in place of plain characters.

/// A space of any kind, or a mark that takes no room, such as a byte-order mark.
pub(crate) fn is_blank(c: char) -> bool {
    const END_OF_DOS_FILE: char = '\u{1a}';
    const SOFT_HYPHEN: char = '\u{ad}';
    let has_no_width = matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    c.is_whitespace() || has_no_width || c == END_OF_DOS_FILE || c == SOFT_HYPHEN
}

pub(crate) fn is_blank_in_line(c: char) -> bool {
    c != '\n' && is_blank(c)
}

/// A double quote, straight or as a word processor writes it.
pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// Whether `c` ends text that began with the quote `opening`.
/// Curly quotes between straight ones are part of the text.
pub(crate) fn closes_quote(opening: char, c: char) -> bool {
    if opening == '"' { c == '"' } else { is_quote(c) }
}

/// `text` with every line ended by `\n`.
pub(crate) fn with_plain_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
