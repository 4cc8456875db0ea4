//! Puzzles: a goal to reach against the best defence.

mod daily;
mod grid;
mod list;

use bevy::prelude::*;
use daily::{Daily, share_button};
pub use daily::{daily_entry, is_todays_solved};
use list::Filter;
pub use list::Puzzles;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Puzzle, PuzzleSeries};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use crate::{
    parts::{
        annotations::Annotations,
        entry::{End, Entry},
        exercise::{self, Exercising, Outcome, exercises},
        game_picker::{built_in, game_of},
    },
    saves::Solved,
    table::{ActiveMatch, AddMode, Mode, Table, Turn},
    ui::Control,
};

const PUZZLE: Mode = Mode("puzzle");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, daily::plugin)).init_resource::<Series>().add_observer(start);
    app.in_mode(PUZZLE).with(exercises).describe(describe);
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Series(PuzzleSeries);

/// A game is known by its place among the built-in ones.
#[derive(Event, Clone, Debug, PartialEq)]
enum Start {
    Listed(Puzzle),
    Todays(isize),
    /// One from the list that suits how the player has been doing.
    Suited(isize),
    /// Another like the one on the table.
    Next(isize),
}

/// Those of the built-in game which these rules are a form of.
fn puzzles_of(rules: &Ruleset) -> Vec<Puzzle> {
    let game = built_in(game_of(rules));
    Puzzle::all().filter(|it| *it.rules() == game).collect()
}

/// The way to the list, with how many of the game's puzzles are solved.
pub fn puzzles_entry(words: Words, rules: &Ruleset, solved: &Solved) -> Entry {
    let all = puzzles_of(rules);
    let done = all.iter().filter(|puzzle| solved.is_solved(puzzle.id())).count();
    let control = Control::opens(say!(words, "puzzles"), Puzzles::of(rules))
        .with_second_line(words, say!(words, "puzzles-done", done, puzzles = all.len()))
        .with_icon(Glyph::Puzzle);
    Entry::new(control, Some(End::Progress(done, all.len())))
}

pub fn suited_puzzle_button(words: Words, rules: &Ruleset) -> Control {
    let start = Start::Suited(game_of(rules));
    Control::new(say!(words, "puzzle-for-you"), start).with_icon(Glyph::Play).primary()
}

/// Its place among those of its game and grade, from 1, and how many those are.
fn place_of(puzzle: Puzzle) -> (usize, usize) {
    let alike =
        Puzzle::all().filter(|it| it.grade() == puzzle.grade() && it.rules() == puzzle.rules());
    (alike.clone().take_while(|other| *other != puzzle).count() + 1, alike.count())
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
    let (label, icon) = match exercising.outcome {
        Some(Outcome::Solved { .. }) => (say!(words, "next-exercise"), Glyph::Next),
        _ => (say!(words, "skip-puzzle"), Glyph::Skip),
    };
    let next = Control::new(label, Start::Next(game_of(puzzle.rules()))).with_icon(icon);
    exercising.describe(&mut board, &table, Some(next));

    let (draft, (number, puzzles)) = (&mut *board.draft, place_of(puzzle));
    draft.header.caption = daily.caption(words, &solved).unwrap_or_else(|| {
        vec![say!(words, "which-puzzle", grade = words.grade(puzzle.grade()), number, puzzles)]
    });
    match exercising.outcome {
        Some(Outcome::Solved { first_try }) => {
            draft.header.status = say!(words, "puzzle-is-solved", first_try);
            draft.header.urgent = words.puzzle_idea(puzzle);
            draft.toolbar.main.splice(1..1, share_button(words, &daily));
        }
        None if *table.turn == Turn::Judging && !table.active.moves().is_empty() => {
            draft.header.status = say!(words, "checking-move");
        }
        _ => {}
    }
}
