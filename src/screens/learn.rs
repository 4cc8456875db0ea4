//! The ways to get better at a game: lessons, puzzles and analysis.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::Ruleset;
use mancala_text::say;

use crate::{
    language::Language,
    modes::{
        analysis::StartAnalysis,
        lesson::Lessons,
        puzzle::{Puzzles, todays_puzzle_button},
    },
    saves::Solved,
    ui::{AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Learn(Ruleset);

impl Learn {
    pub fn of(rules: &Ruleset) -> Self {
        Self(rules.clone())
    }
}

fn describe(In(Learn(rules)): In<Learn>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let words = language.words();
    let rows = vec![
        Control::opens(say!(words, "lessons"), Lessons::of(&rules)).with_icon(Glyph::Learn),
        todays_puzzle_button(words, &rules, &solved),
        Control::opens(say!(words, "puzzles"), Puzzles::of(&rules)).with_icon(Glyph::Puzzle),
        Control::new(say!(words, "analyse"), StartAnalysis::InGame(rules))
            .with_icon(Glyph::Analyse),
    ];
    Page::new(words, say!(words, "learn"), PageSize::List, vec![Block::List(rows)])
}
