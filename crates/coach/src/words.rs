//! Small pieces of plain English.

use mancala_rules::{Pit, Ruleset};

/// "1 seed" or "4 seeds".
pub(crate) fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "pit 3", or "hole 3" where the game calls it so.
pub(crate) fn name(rules: &Ruleset, pit: Pit) -> String {
    format!("{} {}", rules.pit_word, pit.number())
}

pub(crate) fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
