//! The ladder of levels, as pages show it.

use mancala_engine::Level;
use mancala_referee::{Seat, needed_turn_limit};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use crate::ui::{Block, Control};

/// Says why a turn limit is turned on against this opponent, if one is.
pub fn turn_limit_note(words: Words, rules: &Ruleset, opponent: &Seat) -> Option<Block> {
    let (moves, level) = needed_turn_limit(rules, opponent).zip(opponent.level())?;
    Some(Block::Note(say!(words, "turn-limit-is-on", level = words.level_title(level.id()), moves)))
}

/// A person or a level, and what the seated level does. A level is known by its rung.
pub fn seat_choice(
    words: Words,
    rules: &Ruleset,
    [label, person]: [String; 2],
    seated: &Seat,
    option: impl Fn(String, Option<usize>) -> Control,
) -> Vec<Block> {
    let (ladder, chosen) = (Level::ladder(rules), seated.rung(rules));
    let levels =
        ladder.iter().enumerate().map(|(rung, it)| (words.level_title(it.id()), Some(rung)));
    let options = [(person, None)].into_iter().chain(levels);
    let is_seated = |rung: Option<usize>| rung == chosen && rung.is_none() == seated.is_person();
    let options = options.map(|(label, rung)| option(label, rung).chosen_if(is_seated(rung)));
    let note = chosen.map(|rung| Block::Note(words.level_description(rules, &ladder[rung])));
    [Block::Choice(label, options.collect())].into_iter().chain(note).collect()
}
