//! Lessons: one idea each, taught step by step on the real table.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Lesson};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{
    exercise::{self, Exercising, Outcome, StartExercise},
    exercise_list::{game_of, page_by_game},
    values::Annotations,
};
use crate::{
    frame::Describe,
    language::Language,
    saves::Solved,
    table::{Mode, Table},
    ui::{AddScreen, Block, Control, Page},
};

const LESSON: Mode = exercise::mode("lesson");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(list)
        .add_observer(start)
        .add_systems(OnExit(LESSON), exercise::end)
        .add_systems(Update, describe.run_if(in_state(LESSON)).in_set(Describe::Mode));
}

/// The screen that lists the lessons of the built-in game at this place.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons(usize);

impl Lessons {
    pub fn of(rules: &Ruleset) -> Self {
        Self(game_of(rules))
    }
}

/// Starts the lesson with this id.
#[derive(Event, Clone, Debug, PartialEq)]
struct Start(&'static str);

fn lessons_of(game: &Ruleset) -> impl Iterator<Item = Lesson> {
    Lesson::all().filter(move |lesson| lesson.rules() == game)
}

fn start(start: On<Start>, mut commands: Commands) {
    if let Some(exercise) = Exercise::find(start.0) {
        commands.trigger(StartExercise { exercise, mode: LESSON, returns_to_menu: false });
    }
}

fn describe(
    mut board: Annotations,
    table: Table,
    exercising: Res<Exercising>,
    outcome: Option<Res<Outcome>>,
) {
    let Exercise::Lesson(lesson) = exercising.exercise else { return };
    let (words, outcome) = (table.words(), outcome.as_deref().copied());
    let all = || lessons_of(lesson.rules());
    let number = all().take_while(|other| *other != lesson).count() + 1;
    board.draft.header.caption =
        vec![say!(words, "which-lesson", number = number, lessons = all().count())];
    board.draft.header.status = match outcome {
        Some(Outcome::Solved { .. }) => say!(words, "lesson-is-done"),
        _ => words.lesson_title(lesson),
    };
    let next = match all().nth(number) {
        Some(next) => {
            Control::new(say!(words, "next-exercise"), Start(next.id())).with_icon(Glyph::Next)
        }
        None => Control::opens(say!(words, "more-exercises"), Lessons::of(lesson.rules()))
            .with_icon(Glyph::List),
    };
    exercising.describe(&mut board, &table, outcome, next);
}

fn list(In(Lessons(game)): In<Lessons>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let words = language.words();
    page_by_game(words, say!(words, "lessons"), Lessons, game, |game| {
        let is_solved = |lesson: Lesson| solved.contains_key(lesson.id());
        let next = lessons_of(game).find(|&lesson| !is_solved(lesson));
        let entry = |(number, lesson): (usize, Lesson)| {
            let title = language.about(game).lesson_title(lesson);
            let entry = Control::new(
                say!(words, "numbered-entry", number = number, entry = title),
                Start(lesson.id()),
            );
            if is_solved(lesson) {
                ticked(words, entry)
            } else {
                entry.primary_if(next == Some(lesson))
            }
        };
        vec![Block::List((1..).zip(lessons_of(game)).map(entry).collect())]
    })
}

fn ticked(words: Words, entry: Control) -> Control {
    let spoken = say!(words, "entry-done", entry = &entry.label);
    Control { label: format!("{}  ✓", entry.label), ..entry }.spoken_as(spoken)
}
