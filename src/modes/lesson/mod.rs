//! Lessons: one idea each, taught step by step on the real table.

use bevy::prelude::*;
use mancala_coach::{Exercise, Lesson};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{
    exercise::{self, Exercising, Outcome, StartExercise},
    exercise_list::{game_of, page_by_game, ticked_if},
};
use crate::{
    frame::Describe,
    language::Language,
    saves::Solved,
    table::{Mode, Table},
    ui::{AddScreen, Block, Control, Draft, Page},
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

/// An offer for someone who has not played before, if the game has lessons.
pub fn first_lesson(words: Words, game: &Ruleset) -> Option<Control> {
    let lesson = lessons_of(game.family()?).next()?;
    Some(Control::new(
        say!(words, "first-lesson", game = words.game_name(game)),
        Start(lesson.id()),
    ))
}

fn lessons_of(game: &Ruleset) -> impl Iterator<Item = Lesson> {
    Lesson::all().filter(move |lesson| lesson.rules() == game)
}

fn start(start: On<Start>, mut commands: Commands) {
    if let Some(lesson) = Exercise::find(start.0) {
        commands.trigger(StartExercise(lesson, LESSON));
    }
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    exercising: Res<Exercising>,
    outcome: Option<Res<Outcome>>,
) {
    let Exercise::Lesson(lesson) = exercising.exercise else { return };
    let (words, outcome) = (table.words(), outcome.as_deref().copied());
    let all = || lessons_of(lesson.rules());
    let number = all().take_while(|other| *other != lesson).count() + 1;
    draft.header.caption =
        vec![say!(words, "which-lesson", number = number, lessons = all().count())];
    draft.header.status = match outcome {
        Some(Outcome::Solved) => say!(words, "lesson-is-done"),
        _ => words.lesson_title(lesson),
    };
    exercising.describe(&mut draft, &table, outcome, Lessons::of(lesson.rules()));
}

fn list(In(Lessons(game)): In<Lessons>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let words = language.words();
    page_by_game(words, say!(words, "lessons"), Lessons, game, |game| {
        let is_solved = |lesson: Lesson| solved.contains(&Exercise::Lesson(lesson));
        let next = lessons_of(game).find(|&lesson| !is_solved(lesson));
        let entry = |(number, lesson): (usize, Lesson)| {
            let title = language.about(game).lesson_title(lesson);
            let entry = Control::new(
                say!(words, "numbered-entry", number = number, entry = title),
                Start(lesson.id()),
            );
            ticked_if(is_solved(lesson), words, entry.primary_if(next == Some(lesson)))
        };
        vec![Block::List((1..).zip(lessons_of(game)).map(entry).collect())]
    })
}
