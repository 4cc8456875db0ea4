//! What the lists of lessons and of puzzles share.

use mancala_rules::Ruleset;
use mancala_text::Words;

use crate::ui::{Block, Control, Page, PageSize, Screen};

/// The place among the built-in games of the one that these rules are a form of, or else the first.
pub fn game_of(rules: &Ruleset) -> usize {
    let family = rules.family();
    Ruleset::all_built_in().position(|game| Some(&game) == family).unwrap_or(0)
}

/// A list with a tab for each built-in game.
pub fn page_by_game<S: Screen>(
    words: Words,
    title: String,
    screen: impl Fn(usize) -> S,
    chosen: usize,
    blocks: impl FnOnce(&Ruleset) -> Vec<Block>,
) -> Page {
    let games: Vec<_> = Ruleset::all_built_in().collect();
    let tab = |(index, game)| {
        Control::opens(words.game_name(game), screen(index)).chosen_if(index == chosen)
    };
    Page::new(words, title, PageSize::List, blocks(&games[chosen]))
        .with_tabs(games.iter().enumerate().map(tab))
}
