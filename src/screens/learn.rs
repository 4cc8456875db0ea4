//! The ways to get better at a game: lessons, puzzles and analysis.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::Lesson;
use mancala_rules::{Ruleset, Side};
use mancala_text::say;

use crate::{
    frame::Describe,
    language::Language,
    modes::{
        analysis::StartAnalysis,
        lesson::{self, Course, Lessons},
        play::PLAY,
        puzzle::{daily_entry, puzzles_entry, suited_puzzle_button},
    },
    parts::entry::{End, Entry},
    saves::{History, SavedMatches, Solved},
    table::{Table, Turn},
    ui::{
        Accessible, AddScreen, Block, Build, Control, Draft, Draw, Element, Figure, Page, PageSize,
        draw::{
            Frame,
            button::Button,
            diagram::{plan_of, small_board},
            widgets::column,
        },
        theme::{regular, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    let offer = offer_the_first_lesson.run_if(in_state(PLAY));
    app.add_screen(describe).add_systems(Update, offer.in_set(Describe::Screens));
}

#[derive(Clone, Debug, PartialEq)]
pub struct Learn(Ruleset);

impl Learn {
    pub fn of(rules: &Ruleset) -> Self {
        Self(rules.clone())
    }
}

fn describe(In(Learn(rules)): In<Learn>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let (words, course) = (language.words(), Course::of(&rules, &solved));
    let (place, title, button) = match course.next {
        Some(next) => {
            let start = Control::new(say!(words, "start-lesson"), lesson::Start(next));
            let start = start.with_icon(Glyph::Play).primary();
            (course.place_of(words, next), words.lesson_title(next), start)
        }
        None => {
            let button = suited_puzzle_button(words, &rules);
            (course.progress(words), say!(words, "course-is-done"), button)
        }
    };
    let taught = course.lessons[0].rules();
    let caption = words.facts([words.game_name(taught), place]);
    let next_step = NextStep { rules: taught, caption, title, button };

    let lessons = Control::opens(say!(words, "lessons"), Lessons::of(&rules))
        .with_second_line(words, course.progress(words))
        .with_icon(Glyph::Learn);
    let analyse = Control::new(say!(words, "analyse"), StartAnalysis::InGame(rules.clone()))
        .with_second_line(words, say!(words, "analyse-note"))
        .with_icon(Glyph::Analyse);
    let entries = Entry::list([
        Entry::new(lessons, Some(End::Progress(course.done, course.lessons.len()))),
        daily_entry(words, &rules, &solved),
        puzzles_entry(words, &rules, &solved),
        Entry::new(analyse, None),
    ]);
    let blocks = vec![Block::Figure(Figure::new(next_step)), entries];
    Page::new(words, say!(words, "learn"), PageSize::List, blocks)
}

/// The game's board, over what to do next.
#[derive(PartialEq)]
struct NextStep {
    rules: &'static Ruleset,
    caption: String,
    title: String,
    button: Control,
}

impl Draw for NextStep {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, opening) = (theme.palette, self.rules.opening(Side::South));
        let (height, gap) = match theme.layout.canvas.y {
            800.0.. => (140.0, 22.0),
            620.0.. => (104.0, 12.0),
            _ => (56.0, 6.0),
        };
        let board =
            small_board(plan_of(self.rules.style(), &opening), opening, Vec2::new(width, height));
        let stack = |gap| Node { align_items: AlignItems::Center, ..column(gap) };
        let title = theme.line(&self.title, strong(26.0), palette.text, width);
        let names = stack(2.0)
            .child(theme.line(&self.caption, regular(14.0), palette.quiet, width))
            .child(title.heading(3, &self.title));
        Node { margin: UiRect::vertical(px(gap / 2.0)), ..stack(gap) }
            .children([board, names])
            .child(Button::fixed(width, 17.0).at_least(52.0).of(&self.button, theme))
    }
}

/// To someone who has learned nothing yet, until their first move against the computer.
fn offer_the_first_lesson(
    mut draft: ResMut<Draft>,
    table: Table,
    history: Res<History>,
    saved: Res<SavedMatches>,
    solved: Res<Solved>,
) {
    let active = &table.active;
    let has_played = !history.is_read
        || !history.played.is_empty()
        || saved.unfinished(active).next().is_some()
        || active.can_undo()
        || active.can_redo();
    let meets_a_level = active.lone_person().is_some_and(|it| active.seat(!it).level().is_some());
    if has_played || !meets_a_level || Lesson::all().any(|it| solved.is_solved(it.id())) {
        return;
    }
    let first = Course::of(active.rules(), &solved).lessons[0];
    let offer = Control::new(say!(table.words(), "teach-me"), lesson::Start(first));
    if active.moves().is_empty() && *table.turn == Turn::Waiting {
        // The button takes the room of the usual, longer words.
        draft.header.detail = say!(table.words(), "pick-a-first-pit");
    }
    // It stands in for Redo and Undo, which do not apply yet.
    let buttons = &mut draft.toolbar.main;
    buttons.splice(..buttons.len().saturating_sub(1), [offer]);
}
