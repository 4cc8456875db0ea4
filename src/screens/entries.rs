//! The facts that the lists of matches have in common.

use mancala_rules::Ruleset;
use mancala_text::{Words, say, shorten};

use crate::platform;

const NAME_CHARS: usize = 24;

/// A game's name is the player's own text, and can be long.
pub fn short_name(words: Words, rules: &Ruleset) -> String {
    shorten(&words.game_name(rules), NAME_CHARS)
}

/// Told as a span, which needs no time zone.
pub fn age(words: Words, unix_millis: u64) -> String {
    let minutes = platform::unix_millis().saturating_sub(unix_millis) / 60_000;
    let (hours, days) = (minutes / 60, minutes / (24 * 60));
    match (days, hours, minutes) {
        (365.., ..) => say!(words, "years-ago", years = days / 365),
        (1.., ..) => say!(words, "days-ago", days = days),
        (_, 1.., _) => say!(words, "hours-ago", hours = hours),
        (.., 1..) => say!(words, "minutes-ago", minutes = minutes),
        (0, 0, 0) => say!(words, "just-now"),
    }
}
