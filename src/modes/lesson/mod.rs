//! Lessons: one idea each, taught step by step on the real table.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Lesson};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use crate::{
    language::Language,
    parts::{
        annotations::Annotations,
        exercise::{self, Exercising, Outcome, exercises},
        exercise_list::{game_of, page_by_game},
        menu_entries::AddMenuEntry,
    },
    saves::Solved,
    table::{ActiveMatch, AddMode, Mode, Table},
    ui::{AddScreen, Block, Control, Page},
};

const LESSON: Mode = Mode("lesson");

pub(super) fn plugin(app: &mut App) {
    app.add_menu_entry(menu_entry).add_screen(list).add_observer(start);
    app.in_mode(LESSON).with(exercises).describe(describe);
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

fn menu_entry(table: &Table) -> Control {
    Control::opens(say!(table.words(), "lessons"), Lessons::of(table.active.rules()))
        .with_icon(Glyph::Learn)
}

fn start(start: On<Start>, mut commands: Commands, active: Res<ActiveMatch>) {
    if let Some(exercise) = Exercise::find(start.0) {
        exercise::start(&mut commands, &active, exercise, LESSON, false);
    }
}

fn describe(mut board: Annotations, table: Table, exercising: Single<&Exercising>) {
    let Exercise::Lesson(lesson) = exercising.exercise else { return };
    let words = table.words();
    let all = || lessons_of(lesson.rules());
    let number = all().take_while(|other| *other != lesson).count() + 1;
    board.draft.header.caption = vec![say!(words, "which-lesson", number, lessons = all().count())];
    board.draft.header.status = match exercising.outcome {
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
    exercising.describe(&mut board, &table, next);
}

fn list(In(Lessons(game)): In<Lessons>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let words = language.words();
    page_by_game(words, say!(words, "lessons"), Lessons, game, |game| {
        let is_solved = |lesson: Lesson| solved.is_solved(lesson.id());
        let next = lessons_of(game).find(|&lesson| !is_solved(lesson));
        let entry = |(number, lesson): (usize, Lesson)| {
            let title = language.about(game).lesson_title(lesson);
            let entry = Control::new(
                say!(words, "numbered-entry", number, entry = title),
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
