//! The screen for browsing puzzles by game, grade and theme.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{Grade, Puzzle, PuzzleFilter, Theme};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{Start, daily::dated_button, game_of};
use crate::{
    language::Language,
    parts::exercise_list::page_by_game,
    saves::Solved,
    ui::{AddScreen, Block, Control, Page, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>().add_screen(describe).add_observer(set_filter);
}

const PUZZLES_A_PAGE: usize = 30;

/// The puzzles of the built-in game at this place.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles {
    game: usize,
    page: usize,
}

impl Puzzles {
    pub fn of(rules: &Ruleset) -> Self {
        Self { game: game_of(rules), page: 0 }
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Filter(pub PuzzleFilter);

#[derive(Event, Clone, Debug, PartialEq)]
enum SetFilter {
    Grade(Option<Grade>),
    Theme(Option<Theme>),
}

fn set_filter(set: On<SetFilter>, mut filter: ResMut<Filter>) {
    match *set {
        SetFilter::Grade(grade) => filter.grade = grade,
        SetFilter::Theme(theme) => filter.theme = theme,
    }
}

fn describe(
    In(Puzzles { game, page }): In<Puzzles>,
    language: Res<Language>,
    solved: Res<Solved>,
    filter: Res<Filter>,
) -> Page {
    let words = language.words();
    let tab = |tab| Puzzles { game: tab, page: if tab == game { page } else { 0 } };
    page_by_game(words, say!(words, "puzzles"), tab, game, |rules| {
        let suited = Control::new(say!(words, "puzzle-for-you"), Start::Suited(game));
        let all: Vec<_> = Puzzle::all().filter(|it| it.rules() == rules).collect();
        let mut blocks = vec![
            Block::List(vec![
                suited.with_icon(Glyph::Play).primary(),
                dated_button(words, rules, &solved),
            ]),
            Block::Note(say!(words, "daily-puzzle-note")),
        ];
        blocks.extend(filter.choices(words, &all));

        let numbered =
            all.chunk_by(|a, b| a.grade() == b.grade()).flat_map(|it| it.iter().zip(1..));
        let found: Vec<_> = numbered.filter(|(puzzle, _)| filter.admits(**puzzle)).collect();
        let done = found.iter().filter(|(puzzle, _)| solved.is_solved(puzzle.id())).count();
        let tally = say!(words, "puzzles-solved", solved = done, puzzles = found.len());
        blocks.push(Block::Note(tally));
        let paging = Paging::new(page, found.len(), PUZZLES_A_PAGE);
        let entries =
            paging.select(found).map(|(&puzzle, number)| entry(words, puzzle, number, &solved));
        blocks.push(Block::Row(entries.collect()));
        blocks.extend(paging.blocks(words, |page| Puzzles { game, page }));
        blocks
    })
}

impl Filter {
    fn choices(&self, words: Words, puzzles: &[Puzzle]) -> [Block; 2] {
        let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
            let label = grade.map_or_else(|| say!(words, "all-grades"), |it| words.grade(it));
            Control::new(label, SetFilter::Grade(grade)).chosen_if(grade == self.grade)
        });
        let is_offered = |theme: &Theme| {
            self.theme == Some(*theme) || puzzles.iter().any(|it| it.themes().contains(theme))
        };
        let themes = Theme::ALL.into_iter().filter(is_offered).map(Some);
        let themes = [None].into_iter().chain(themes).map(|theme| {
            let label = theme.map_or_else(|| say!(words, "all-themes"), |it| words.theme_title(it));
            Control::new(label, SetFilter::Theme(theme)).chosen_if(theme == self.theme)
        });
        [
            Block::Choice(say!(words, "puzzle-grade"), grades.collect()),
            Block::Choice(say!(words, "puzzle-theme"), themes.collect()),
        ]
    }
}

fn entry(words: Words, puzzle: Puzzle, number: usize, solved: &Solved) -> Control {
    let solved = match solved.get(puzzle.id()) {
        Some(solution) if solution.first_try => "first",
        Some(_) => "helped",
        None => "no",
    };
    let grade = words.grade(puzzle.grade());
    Control::new(say!(words, "puzzle-entry", number, solved), Start::Listed(puzzle))
        .with_second_line(words, grade.clone())
        .spoken_as(say!(words, "puzzle-entry-spoken", grade, number, solved))
}
