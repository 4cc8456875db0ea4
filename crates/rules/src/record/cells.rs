//! What spreadsheets and people put between moves, and how words differ from moves.

use super::reader::Reader;
use crate::{Pit, typography::is_blank};

/// What stands in the place of a byte that was not UTF-8.
pub(super) const LOST_LETTER: char = char::REPLACEMENT_CHARACTER;
/// Where files were joined, it shows the start of the next.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) fn ends_line(c: char) -> bool {
    c == '\n' || c == BYTE_ORDER_MARK
}

/// A space, or what surrounds a table's cell. A `;` may start a comment instead.
pub(super) fn is_padding(c: char) -> bool {
    matches!(c, ',' | '"' | '|' | '`') || is_blank(c)
}

/// What an empty row or a ruled line is made of.
pub(super) fn is_filler(c: char) -> bool {
    matches!(c, ';' | '-' | '–' | '—' | '=' | '_') || is_padding(c)
}

pub(super) fn is_letter(c: char) -> bool {
    let is_accent = matches!(c, '\u{300}'..='\u{36f}');
    c.is_alphabetic() || is_accent || c == LOST_LETTER
}

pub(super) fn is_move(c: char) -> bool {
    Pit::try_from(c).is_ok()
}

/// Whether all the letters in it are moves.
pub(super) fn has_only_moves(text: &str) -> bool {
    text.chars().all(|c| is_move(c) || !is_letter(c))
}

impl<'a> Reader<'a> {
    /// Whether nothing but empty cells comes before this place in its line.
    pub fn starts_row(&self) -> bool {
        let is_empty = |c| !ends_line(c) && (c == ';' || is_padding(c));
        self.passed().trim_end_matches(is_empty).chars().next_back().is_none_or(ends_line)
    }

    /// Takes a word that is too far from moves to be mistyped ones, if one starts a row here.
    pub fn take_word(&mut self) -> Option<&'a str> {
        if !self.rest.starts_with(is_letter) || !self.starts_row() {
            return None;
        }
        let mut ahead = *self;
        let word = ahead.take_while(is_letter);
        let others = word.chars().filter(|&c| !is_move(c)).count();
        (others > 1 && 3 * others > word.chars().count()).then(|| {
            *self = ahead;
            word
        })
    }

    /// Takes what follows a `;` to the end of the line, unless the `;` only parts two cells.
    pub fn line_comment(&mut self) -> Option<&'a str> {
        let is_end = |c| c == ';' || ends_line(c);
        let before = self.passed().strip_suffix(';')?;
        let (cell, after) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        let text = cell.trim_matches(is_padding);
        let mut is_cell = text.starts_with(|c: char| c.is_ascii_digit()) || has_only_moves(text);
        // A comment is set off by spaces, and may well start with a move.
        if before.chars().next_back().is_none_or(is_blank) && cell.starts_with(is_blank) {
            let is_in_row = after.starts_with(';')
                || before.trim_end_matches(|c| !is_end(c)).ends_with(';')
                || before.trim_end_matches(is_blank).ends_with('.');
            is_cell &= is_in_row && !text.contains(is_blank);
        }
        (!is_cell).then(|| self.take_line().trim_matches(|c| c == ';' || is_blank(c)))
    }
}
