//! Puzzles: a goal to reach against the best defence.

mod daily;
mod list;

use std::cmp::Reverse;

use bevy::prelude::*;
pub use daily::todays_puzzle_button;
use daily::{Daily, share_button};
pub use list::Puzzles;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Puzzle};
use mancala_rules::Ruleset;
use mancala_text::say;

use super::{
    exercise::{self, Exercising, Outcome, StartExercise},
    exercise_list::game_of,
    values::Annotations,
};
use crate::{
    frame::Describe,
    saves::Solved,
    table::{Mode, Table, Turn},
    ui::Control,
};

const PUZZLE: Mode = exercise::mode("puzzle");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, daily::plugin))
        .add_observer(start)
        .add_systems(OnExit(PUZZLE), exercise::end)
        .add_systems(Update, describe.run_if(in_state(PUZZLE)).in_set(Describe::Mode));
}

/// A game is known by its place among the built-in ones.
#[derive(Event, Clone, Debug, PartialEq)]
enum Start {
    Listed(Puzzle),
    Todays(usize),
    /// One that suits how the player has been doing.
    Suited(usize),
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

/// `passed_over` is on the table, and was not wanted.
fn suited(game: &Ruleset, solved: &Solved, passed_over: Option<Exercise>) -> Option<Puzzle> {
    let mut solutions: Vec<_> =
        Puzzle::all().filter_map(|it| Some((it, solved.get(it.id())?))).collect();
    solutions.sort_by_key(|(_, solution)| Reverse(solution.solved_at));
    let latest: Vec<_> = solutions.into_iter().map(|(puzzle, it)| (puzzle, it.first_try)).collect();
    Puzzle::suited(game, &latest, |it| {
        solved.contains_key(it.id()) || passed_over == Some(Exercise::Puzzle(it))
    })
}

fn start(
    start: On<Start>,
    mut commands: Commands,
    solved: Res<Solved>,
    exercising: Option<Res<Exercising>>,
    mut daily: ResMut<Daily>,
) {
    *daily = Daily::default();
    let puzzle = match *start {
        Start::Listed(puzzle) => Some(puzzle),
        Start::Todays(game) => daily.begin(&built_in(game)),
        Start::Suited(game) => suited(&built_in(game), &solved, exercising.map(|it| it.exercise)),
    };
    if let Some(exercise) = puzzle.map(Exercise::Puzzle) {
        let returns_to_menu = matches!(*start, Start::Listed(_));
        commands.trigger(StartExercise { exercise, mode: PUZZLE, returns_to_menu });
    }
}

fn describe(
    mut board: Annotations,
    table: Table,
    exercising: Res<Exercising>,
    outcome: Option<Res<Outcome>>,
    daily: Res<Daily>,
    solved: Res<Solved>,
) {
    let Exercise::Puzzle(puzzle) = exercising.exercise else { return };
    let (words, outcome) = (table.words(), outcome.as_deref().copied());
    let next = Control::new(say!(words, "next-exercise"), Start::Suited(game_of(puzzle.rules())));
    exercising.describe(&mut board, &table, outcome, next.with_icon(Glyph::Next));

    let (draft, (number, puzzles)) = (&mut *board.draft, place_of(puzzle));
    draft.header.caption = daily.caption(words, &solved).unwrap_or_else(|| {
        vec![say!(words, "which-puzzle", grade = words.grade(puzzle.grade()), number, puzzles)]
    });
    match outcome {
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
