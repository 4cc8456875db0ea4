//! The screen that shows a game's lessons as stops along a path.

use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};
use mancala_coach::Lesson;
use mancala_rules::Ruleset;
use mancala_text::say;

use super::{Course, Start};
use crate::{
    language::Language,
    parts::game_picker::{GamePicker, built_in, flips, game_of},
    saves::Solved,
    ui::{
        AddScreen, Block, Build, Control, Draw, Element, Figure, Kind, Page, PageSize,
        draw::{
            Frame,
            button::pressable,
            emblem,
            pictures::icon,
            widgets::{column, covering, ring, round, row, sized, text},
        },
        theme::{regular, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(flips(|Lessons(game), by| Lessons(game + by)));
}

const DISC: f32 = 36.0;
const PADDING: f32 = 14.0;
const LINE: f32 = 4.0;

/// The lessons of the built-in game at this place.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons(isize);

impl Lessons {
    pub fn of(rules: &Ruleset) -> Self {
        Self(game_of(rules))
    }
}

fn describe(In(Lessons(game)): In<Lessons>, language: Res<Language>, solved: Res<Solved>) -> Page {
    let (words, course) = (language.words(), Course::of(&built_in(game), &solved));
    let stop = |(number, &lesson): (usize, &Lesson)| {
        let (title, is_done) = (words.lesson_title(lesson), solved.is_solved(lesson.id()));
        let entry = say!(words, "numbered-entry", number, entry = &title);
        let control = Control {
            spoken: is_done.then(|| say!(words, "entry-done", entry = &entry)),
            ..Control::new(entry, Start(lesson)).primary_if(course.next == Some(lesson))
        };
        Stop { control, number, title, is_done }
    };
    let blocks = vec![
        GamePicker::of_built_in(words, game, course.progress(words)),
        Block::Figure(Figure::new(Path((1..).zip(&course.lessons).map(stop).collect()))),
    ];
    Page::new(words, say!(words, "lessons"), PageSize::List, blocks)
}

#[derive(PartialEq)]
struct Path(Vec<Stop>);

#[derive(PartialEq)]
struct Stop {
    control: Control,
    number: usize,
    title: String,
    is_done: bool,
}

impl Draw for Path {
    fn draw(&self, frame: Frame) -> Element {
        let palette = frame.theme.palette;
        let height = if frame.theme.layout.canvas.y < 800.0 { 52.0 } else { 64.0 };
        let stops = self.0.iter().enumerate().map(|(index, stop)| {
            // A stop draws its half of the line on either side, over its own background.
            let half = |from: &Stop, top: f32| {
                let (left, length) = (PADDING + (DISC - LINE) / 2.0, (height - DISC) / 2.0 + 1.0);
                let colour = if from.is_done { palette.accent } else { palette.line };
                covering(Rect::new(left, top, left + LINE, top + length))
                    .with(BackgroundColor(colour))
            };
            let above = self.0[..index].last().map(|before| half(before, 0.0));
            let below = self.0.get(index + 1).map(|_| half(stop, (height + DISC) / 2.0 - 1.0));
            stop.element(above.into_iter().chain(below), height, frame)
        });
        column(0.0).children(stops)
    }
}

impl Stop {
    fn element(&self, line: impl Iterator<Item = Element>, height: f32, frame: Frame) -> Element {
        let (theme, palette) = (frame.theme, frame.theme.palette);
        let is_next = self.control.kind == Kind::Primary;
        let disc = if self.is_done {
            emblem(Emblem::Gold(Glyph::Done), DISC, false, theme)
        } else {
            let (ink, edge) = match is_next {
                true => (palette.accent, palette.accent),
                false => (palette.quiet, palette.line),
            };
            round(sized(Vec2::splat(DISC)))
                .with(BackgroundColor(palette.button_off))
                .child(ring(Rect::new(0.0, 0.0, DISC, DISC), if is_next { 4.0 } else { 2.0 }, edge))
                .child(text(self.number.to_string(), strong(16.0), ink))
        };
        let (lettering, ink, rest) = match (is_next, self.is_done) {
            (true, _) => (strong(17.0), palette.text, palette.button),
            (_, true) => (regular(16.0), palette.text, palette.button.with_alpha(0.0)),
            _ => (regular(16.0), palette.quiet, palette.button.with_alpha(0.0)),
        };
        let room = Vec2::new(frame.width - DISC - 4.0 * PADDING - 22.0, height - 4.0);
        let title = theme.justified(&self.title, lettering, ink, room, Justify::Left);
        let node = Node {
            height: px(height),
            padding: UiRect::horizontal(px(PADDING)),
            border_radius: BorderRadius::all(px(16)),
            ..row(PADDING)
        };
        pressable(node, &self.control, [rest, palette.button_lit])
            .children(line)
            .child(disc)
            .child(Node { flex_grow: 1.0, ..default() }.child(title))
            .children(is_next.then(|| icon(Glyph::Play, 22.0, palette.accent)))
    }
}
