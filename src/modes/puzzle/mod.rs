//! Puzzles: a goal to reach against the best defence.

use bevy::prelude::*;
use mancala_coach::{Exercise, Grade, Puzzle};
use mancala_rules::Ruleset;
use mancala_text::say;

use super::{
    exercise::{self, Exercising, Outcome, StartExercise},
    exercise_list::{game_of, page_by_game, ticked_if},
};
use crate::{
    frame::Describe,
    language::Language,
    platform,
    saves::Solved,
    table::{Mode, Table, Turn},
    ui::{AddScreen, Block, Control, Draft, Page},
};

const PUZZLE: Mode = exercise::mode("puzzle");
const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(list)
        .add_observer(start)
        .add_systems(OnExit(PUZZLE), exercise::end)
        .add_systems(Update, describe.run_if(in_state(PUZZLE)).in_set(Describe::Mode));
}

/// The screen that offers the puzzles of the built-in game at this place.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles(usize);

impl Puzzles {
    pub fn of(rules: &Ruleset) -> Self {
        Self(game_of(rules))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
enum Start {
    /// The puzzle with this id.
    Listed(&'static str),
    Todays,
}

/// The day turns at midnight UTC, so that everyone has the same one.
fn todays() -> Exercise {
    Exercise::Puzzle(Puzzle::daily((platform::unix_millis() / MILLIS_A_DAY) as u32))
}

fn puzzles_of(game: &Ruleset, grade: Grade) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().filter(move |puzzle| puzzle.grade() == grade && puzzle.rules() == game)
}

fn start(start: On<Start>, mut commands: Commands) {
    let puzzle = match *start {
        Start::Listed(id) => Exercise::find(id),
        Start::Todays => Some(todays()),
    };
    if let Some(puzzle) = puzzle {
        commands.trigger(StartExercise(puzzle, PUZZLE));
    }
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    exercising: Res<Exercising>,
    outcome: Option<Res<Outcome>>,
) {
    let Exercise::Puzzle(puzzle) = exercising.exercise else { return };
    let (words, outcome) = (table.words(), outcome.as_deref().copied());
    let all = || puzzles_of(puzzle.rules(), puzzle.grade());
    let (number, grade) =
        (all().take_while(|other| *other != puzzle).count() + 1, words.grade(puzzle.grade()));
    draft.header.caption =
        vec![say!(words, "which-puzzle", grade = grade, number = number, puzzles = all().count())];
    if outcome == Some(Outcome::Solved) {
        draft.header.status = say!(words, "puzzle-is-solved");
    } else if *table.turn == Turn::Judging && !table.active.moves().is_empty() {
        draft.header.status = say!(words, "checking-move");
    }
    exercising.describe(&mut draft, &table, outcome, Puzzles::of(puzzle.rules()));
}

fn list(In(Puzzles(game)): In<Puzzles>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let words = language.words();
    page_by_game(words, say!(words, "puzzles"), Puzzles, game, |game| {
        let entry = |grade| {
            let (done, open): (Vec<_>, Vec<_>) =
                puzzles_of(game, grade).partition(|it| solved.contains(&Exercise::Puzzle(*it)));
            let (grade, all) = (words.grade(grade), done.len() + open.len());
            let label =
                say!(words, "puzzles-solved", grade = grade, solved = done.len(), puzzles = all);
            let next = open.first().or(done.first())?;
            Some(ticked_if(open.is_empty(), words, Control::new(label, Start::Listed(next.id()))))
        };
        let (today, is_done) = (words.game_name(todays().rules()), solved.contains(&todays()));
        let daily = Control::new(say!(words, "todays-puzzle", game = today), Start::Todays);
        vec![
            Block::List(Grade::ALL.into_iter().filter_map(entry).collect()),
            Block::Note(say!(words, "puzzles-note")),
            Block::Heading(say!(words, "daily-puzzle")),
            Block::List(vec![ticked_if(is_done, words, daily.primary_if(!is_done))]),
            Block::Note(say!(words, "daily-puzzle-note")),
        ]
    })
}
