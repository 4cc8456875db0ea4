//! Lessons: one idea each, taught step by step on the real table.

mod path;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{Exercise, Lesson};
use mancala_referee::{Seat, fair_against};
use mancala_rules::{Match, Ruleset, Side};
use mancala_text::{Words, say};
pub use path::Lessons;

use crate::{
    parts::{
        annotations::Annotations,
        confirm::{AskToPlay, Source},
        exercise::{self, Exercising, Outcome, exercises},
        game_picker::{built_in, game_of},
    },
    saves::{History, Solved},
    table::{ActiveMatch, AddMode, Mode, Table},
    ui::Control,
};

const LESSON: Mode = Mode("lesson");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(path::plugin).add_observer(start);
    app.in_mode(LESSON).with(exercises).add_observer(play_a_match).describe(describe);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Start(pub Lesson);

/// Of the lesson's game, against the next level to beat.
#[derive(Event, Clone, Debug, PartialEq)]
struct PlayAMatch;

/// A game's lessons, and how far the player has come.
pub struct Course {
    pub lessons: Vec<Lesson>,
    pub done: usize,
    /// The first that is not done.
    pub next: Option<Lesson>,
}

impl Course {
    /// That of the built-in game which these rules are a form of.
    pub fn of(rules: &Ruleset, solved: &Solved) -> Self {
        let game = built_in(game_of(rules));
        let lessons = Vec::from_iter(Lesson::all().filter(|lesson| *lesson.rules() == game));
        let left = || lessons.iter().copied().filter(|lesson| !solved.is_solved(lesson.id()));
        Self { done: lessons.len() - left().count(), next: left().next(), lessons }
    }

    /// "3 of 8 done".
    pub fn progress(&self, words: Words) -> String {
        say!(words, "lessons-done", done = self.done, lessons = self.lessons.len())
    }

    /// "Lesson 3 of 8".
    pub fn place_of(&self, words: Words, lesson: Lesson) -> String {
        let number = self.lessons.iter().take_while(|other| **other != lesson).count() + 1;
        say!(words, "which-lesson", number, lessons = self.lessons.len())
    }
}

fn start(start: On<Start>, mut commands: Commands, active: Res<ActiveMatch>) {
    exercise::start(&mut commands, &active, Exercise::Lesson(start.0), LESSON, false);
}

fn play_a_match(
    _: On<PlayAMatch>,
    mut commands: Commands,
    exercising: Single<&Exercising>,
    active: Res<ActiveMatch>,
    history: Res<History>,
) {
    let rules = exercising.exercise.rules();
    let opponent = Seat::at_rung(rules, Some(history.suggested_rung(rules)));
    let game = Match::new(fair_against(rules, &opponent), Side::South);
    let referee = active.followed_by(rand::random(), game, [Seat::Person, opponent]);
    commands.trigger(AskToPlay(referee, Source::NewMatch));
}

fn describe(
    mut board: Annotations,
    table: Table,
    exercising: Single<&Exercising>,
    solved: Res<Solved>,
) {
    let Exercise::Lesson(lesson) = exercising.exercise else { return };
    let (words, course) = (table.words(), Course::of(lesson.rules(), &solved));
    let is_solved = matches!(exercising.outcome, Some(Outcome::Solved { .. }));
    // After the last lesson come any that were left out, and then a match.
    let following = course.lessons.iter().skip_while(|other| **other != lesson).nth(1);
    let next = following.copied().or(course.next);
    let onward = match next {
        Some(next) => Control::new(say!(words, "next-lesson"), Start(next)).with_icon(Glyph::Next),
        None => Control::new(say!(words, "play-a-match"), PlayAMatch).with_icon(Glyph::Play),
    };
    board.draft.header.caption = vec![course.place_of(words, lesson)];
    board.draft.header.status = match (is_solved, next) {
        (false, _) => words.lesson_title(lesson),
        (true, Some(_)) => say!(words, "lesson-is-done"),
        (true, None) => say!(words, "course-is-done"),
    };
    exercising.describe(&mut board, &table, is_solved.then_some(onward));
    if let Some(card) = board.draft.header.card.as_mut().filter(|_| lesson.steps() > 1) {
        card.steps = (lesson.steps_done(table.active.game()), lesson.steps());
    }
}
