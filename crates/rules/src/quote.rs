//! Quoting bad input in an error message.

const MAX_QUOTED_CHARS: usize = 40;

/// The start of `text`, short enough for a message of one line.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
