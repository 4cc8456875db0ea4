//! Puzzles: a goal to reach against the best defence.

mod daily;
mod list;

use bevy::prelude::*;
use daily::{Daily, share_button};
pub use daily::{is_todays_solved, todays_puzzle_button};
use list::Filter;
pub use list::Puzzles;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Puzzle, PuzzleSeries};
use mancala_rules::Ruleset;
use mancala_text::say;

use crate::{
    parts::{
        annotations::Annotations,
        exercise::{self, Exercising, Outcome, exercises},
        exercise_list::game_of,
        menu_entries::AddMenuEntry,
    },
    saves::Solved,
    table::{ActiveMatch, AddMode, Mode, Table, Turn},
    ui::Control,
};

const PUZZLE: Mode = Mode("puzzle");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, daily::plugin))
        .init_resource::<Series>()
        .add_menu_entry(menu_entry)
        .add_observer(start);
    app.in_mode(PUZZLE).with(exercises).describe(describe);
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Series(PuzzleSeries);

/// A game is known by its place among the built-in ones.
#[derive(Event, Clone, Debug, PartialEq)]
enum Start {
    Listed(Puzzle),
    Todays(usize),
    /// One from the list that suits how the player has been doing.
    Suited(usize),
    /// Another like the one on the table.
    Next(usize),
}

fn built_in(game: usize) -> Ruleset {
    Ruleset::all_built_in().nth(game).expect("only their places are used")
}

/// Its place among those of its game and grade, from 1, and how many those are.
fn place_of(puzzle: Puzzle) -> (usize, usize) {
    let alike =
        Puzzle::all().filter(|it| it.grade() == puzzle.grade() && it.rules() == puzzle.rules());
    (alike.clone().take_while(|other| *other != puzzle).count() + 1, alike.count())
}

fn menu_entry(table: &Table) -> Control {
    Control::opens(say!(table.words(), "puzzles"), Puzzles::of(table.active.rules()))
        .with_icon(Glyph::Puzzle)
}

fn start(
    start: On<Start>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    solved: Res<Solved>,
    filter: Res<Filter>,
    mut series: ResMut<Series>,
    mut daily: ResMut<Daily>,
) {
    *daily = Daily::default();
    series.filter = match *start {
        Start::Listed(_) | Start::Suited(_) => filter.0,
        Start::Todays(_) => default(),
        Start::Next(_) => series.filter,
    };
    let solution = |it: Puzzle| solved.get(it.id()).map(|it| (it.solved_at, it.first_try));
    let puzzle = match *start {
        Start::Listed(puzzle) => Some(puzzle),
        Start::Todays(game) => daily.begin(&built_in(game)),
        Start::Suited(game) | Start::Next(game) => series.next(&built_in(game), solution),
    };
    if let Some(puzzle) = puzzle {
        series.note_shown(puzzle);
        let returns_to_menu = matches!(*start, Start::Listed(_));
        exercise::start(&mut commands, &active, Exercise::Puzzle(puzzle), PUZZLE, returns_to_menu);
    }
}

fn describe(
    mut board: Annotations,
    table: Table,
    exercising: Single<&Exercising>,
    daily: Res<Daily>,
    solved: Res<Solved>,
) {
    let Exercise::Puzzle(puzzle) = exercising.exercise else { return };
    let words = table.words();
    let next = Control::new(say!(words, "next-exercise"), Start::Next(game_of(puzzle.rules())));
    exercising.describe(&mut board, &table, next.with_icon(Glyph::Next));

    let (draft, (number, puzzles)) = (&mut *board.draft, place_of(puzzle));
    draft.header.caption = daily.caption(words, &solved).unwrap_or_else(|| {
        vec![say!(words, "which-puzzle", grade = words.grade(puzzle.grade()), number, puzzles)]
    });
    match exercising.outcome {
        Some(Outcome::Solved { first_try }) => {
            draft.header.status = say!(words, "puzzle-is-solved", first_try);
            draft.header.urgent = words.puzzle_idea(puzzle);
            // There is nothing left to hint at.
            draft.toolbar.main.splice(1..2, share_button(words, &daily));
        }
        None if *table.turn == Turn::Judging && !table.active.moves().is_empty() => {
            draft.header.status = say!(words, "checking-move");
        }
        _ => {}
    }
}
