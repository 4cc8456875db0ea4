//! The ladder of levels, as pages show it.

use mancala_referee::{Seat, needed_turn_limit};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use crate::ui::Block;

/// Says why a turn limit is turned on against this opponent, if one is.
pub fn turn_limit_note(words: Words, rules: &Ruleset, opponent: &Seat) -> Option<Block> {
    let (moves, level) = needed_turn_limit(rules, opponent).zip(opponent.level())?;
    Some(Block::Note(say!(words, "turn-limit-is-on", level = words.level_title(level.id()), moves)))
}
