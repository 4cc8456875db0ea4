//! Writing PGN text.

use std::fmt;

use super::{GAME, Pair, player_tags, suits};
use crate::{
    Position, Record, Ruleset, Side,
    record::{
        line::Line,
        outcome::UNFINISHED,
        tags::{self, FEN, RESULT, RULESET, VARIANT},
        write::{comment, write_text},
    },
};

impl Record {
    /// Whether PGN can say all of it: a built-in game that it suits, from the usual start,
    /// with no other use for the tags that name the players.
    pub(in crate::record) fn fits_pgn(&self) -> bool {
        let [[white, _], [black, _]] = Side::BOTH.map(player_tags);
        suits(self.game.rules())
            && [FEN, RULESET, white, black].iter().all(|name| self.tag(name).is_none())
    }

    pub(in crate::record) fn write_pgn(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.outcome().map_or(UNFINISHED.into(), |outcome| outcome.to_string());
        let is_over = self.game.position().is_over();
        let mut tags = Vec::new();
        for (name, value) in self.tags.iter() {
            if name == RESULT {
                // Unknown players are written too, since they show the game when it has no moves.
                let player = |side| self.tag(tags::player(side)).unwrap_or("?");
                tags.extend(Side::BOTH.map(|side| (player_tags(side)[0], player(side))));
                tags.push((RESULT, if is_over || value == UNFINISHED { &result } else { value }));
            } else if (name, value) != (VARIANT, GAME)
                && !Side::BOTH.map(tags::player).contains(&name)
            {
                tags.push((name, value));
            }
        }
        let mut words = Vec::new();
        add_line(&self.main_line, self.game.rules(), *self.game.start(), 0, &mut words);
        words.push(result.clone());
        write_text(f, tags, words)
    }
}

/// Adds a line that starts at `position`, which is that many moves into the match.
fn add_line(
    line: &Line,
    rules: &Ruleset,
    mut position: Position,
    after_moves: usize,
    words: &mut Vec<String>,
) {
    let comment = |text| comment(text, false);
    words.extend(comment(&line.intro));
    let mut follows_move = false;
    for (index, (&pit, note)) in (after_moves..).zip(line.moves.iter().zip(&line.notes)) {
        let (pair, number) = (Pair::of(rules, &position, pit), index / 2 + 1);
        words.push(match pit.side() {
            Side::South => format!("{number}. {pair}"),
            Side::North if follows_move => pair.to_string(),
            Side::North => format!("{number}... {pair}"),
        });
        words.extend(comment(&note.comment));
        for variation in &note.variations {
            words.push("(".into());
            add_line(variation, rules, position, index, words);
            words.push(")".into());
        }
        follows_move = note.comment.is_empty() && note.variations.is_empty();
        position = rules.play_unchecked(&position, pit, &mut ());
    }
}
