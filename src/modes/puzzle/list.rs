//! The screen for browsing puzzles by game, grade and theme.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{Grade, Puzzle, PuzzleFilter, Theme};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{
    Start,
    daily::daily_entry,
    grid::{Disc, Grid},
    puzzles_of, suited_puzzle_button,
};
use crate::{
    language::Language,
    parts::{
        entry::Entry,
        game_picker::{GamePicker, built_in, flips, game_of},
    },
    saves::Solved,
    ui::{AddScreen, Back, Block, Control, Figure, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>()
        .add_screen(describe)
        .add_screen(describe_filter)
        .add_observer(flips(|it: &Puzzles, by| Puzzles { game: it.game + by, page: 0 }))
        .add_observer(set_filter);
}

const PUZZLES_A_PAGE: usize = 30;

/// The puzzles of the built-in game at this place.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles {
    game: isize,
    page: usize,
}

impl Puzzles {
    pub fn of(rules: &Ruleset) -> Self {
        Self { game: game_of(rules), page: 0 }
    }
}

/// The choice of grade and theme, among that game's puzzles.
#[derive(Clone, Debug, PartialEq)]
struct FilterPage(isize);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Filter(pub PuzzleFilter);

#[derive(Event, Clone, Debug, PartialEq)]
enum SetFilter {
    Grade(Option<Grade>),
    Theme(Option<Theme>),
}

fn set_filter(set: On<SetFilter>, mut commands: Commands, mut filter: ResMut<Filter>) {
    match *set {
        SetFilter::Grade(grade) => filter.grade = grade,
        SetFilter::Theme(theme) => filter.theme = theme,
    }
    commands.trigger(Back);
}

fn describe(
    In(Puzzles { game, page }): In<Puzzles>,
    language: Res<Language>,
    solved: Res<Solved>,
    filter: Res<Filter>,
) -> Page {
    let (words, rules) = (language.words(), built_in(game));
    let all = puzzles_of(&rules);
    let numbered = all.chunk_by(|a, b| a.grade() == b.grade()).flat_map(|it| it.iter().zip(1..));
    let found = Vec::from_iter(numbered.filter(|(puzzle, _)| filter.admits(**puzzle)));
    let done = found.iter().filter(|(puzzle, _)| solved.is_solved(puzzle.id())).count();
    let has_a_star = all.iter().any(|it| solved.get(it.id()).is_some_and(|it| it.first_try));
    let tally = say!(words, "puzzles-done", done, puzzles = found.len());
    let choose = Control::opens(say!(words, "puzzle-filter"), FilterPage(game))
        .with_second_line(words, filter.summary(words))
        .with_icon(Glyph::Options);
    let mut blocks = vec![
        GamePicker::of_built_in(words, game, tally),
        Entry::list([daily_entry(words, &rules, &solved), Entry::new(choose, None)]),
    ];

    let paging = Paging::new(page, found.len(), PUZZLES_A_PAGE);
    for alike in Vec::from_iter(paging.select(found)).chunk_by(|a, b| a.0.grade() == b.0.grade()) {
        let discs = alike.iter().map(|&(&puzzle, number)| disc(words, puzzle, number, &solved));
        blocks.push(Block::Heading(words.grade(alike[0].0.grade())));
        blocks.push(Block::Figure(Figure::new(Grid(discs.collect()))));
    }
    blocks.extend(has_a_star.then(|| Block::Note(say!(words, "puzzle-marks"))));
    blocks.extend(paging.blocks(words, |page| Puzzles { game, page }));
    let mut page = Page::new(words, say!(words, "puzzles"), PageSize::List, blocks);
    page.footer.push(suited_puzzle_button(words, &rules));
    page
}

fn describe_filter(
    In(FilterPage(game)): In<FilterPage>,
    language: Res<Language>,
    filter: Res<Filter>,
) -> Page {
    let (words, puzzles) = (language.words(), puzzles_of(&built_in(game)));
    let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let label = grade.map_or_else(|| say!(words, "all-grades"), |it| words.grade(it));
        Control::new(label, SetFilter::Grade(grade)).chosen_if(grade == filter.grade)
    });
    let is_offered = |theme: &Theme| {
        filter.theme == Some(*theme) || puzzles.iter().any(|it| it.themes().contains(theme))
    };
    let themes = Theme::ALL.into_iter().filter(is_offered).map(Some);
    let themes = [None].into_iter().chain(themes).map(|theme| {
        let label = theme.map_or_else(|| say!(words, "all-themes"), |it| words.theme_title(it));
        Control::new(label, SetFilter::Theme(theme)).chosen_if(theme == filter.theme)
    });
    let blocks = vec![
        Block::Choice(say!(words, "puzzle-grade"), grades.collect()),
        Block::Choice(say!(words, "puzzle-theme"), themes.collect()),
    ];
    Page::new(words, say!(words, "puzzle-filter"), PageSize::Popup, blocks)
}

impl Filter {
    fn summary(&self, words: Words) -> String {
        let chosen =
            [self.grade.map(|it| words.grade(it)), self.theme.map(|it| words.theme_title(it))];
        match chosen {
            [None, None] => say!(words, "all-puzzles"),
            _ => words.facts(chosen.into_iter().flatten()),
        }
    }
}

fn disc(words: Words, puzzle: Puzzle, number: usize, solved: &Solved) -> Disc {
    let first_try = solved.get(puzzle.id()).map(|solution| solution.first_try);
    let solved = first_try.map_or("no", |first| if first { "first" } else { "helped" });
    let name =
        say!(words, "puzzle-entry-spoken", grade = words.grade(puzzle.grade()), number, solved);
    Disc { control: Control::new(name, Start::Listed(puzzle)), number, first_try }
}
