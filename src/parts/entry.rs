//! A row that can be pressed: a picture, a title over small print, and a figure at its end.

use bevy::prelude::*;
use mancala_art::Glyph;

use crate::ui::{
    Block, Build, Control, Draw, Element, Figure, Theme,
    draw::{
        Frame,
        button::pressable,
        face,
        pictures::icon,
        widgets::{column, round, row, sized, text},
    },
    theme::{regular, strong},
    view::{Face, Tone},
};

const PADDING: f32 = 12.0;
const PICTURE: f32 = 38.0;
const END_WIDTH: f32 = 68.0;

#[derive(PartialEq)]
pub struct Entry {
    /// Its icon is the picture, unless there is a face.
    pub control: Control,
    pub face: Option<Face>,
    pub title: String,
    pub note: String,
    pub end: Option<End>,
}

#[derive(PartialEq)]
pub enum End {
    /// How many are done, of how many.
    Progress(usize, usize),
    /// Days in a row, and whether today is one of them.
    Streak(usize, bool),
    /// A score, under a word for how it went.
    Score(String, Option<(String, Tone)>),
}

impl Entry {
    /// It shows the two lines of the control's label.
    pub fn new(control: Control, end: Option<End>) -> Self {
        let (title, note) = control.label.split_once('\n').unwrap_or((&control.label, ""));
        Self { title: title.into(), note: note.into(), control, face: None, end }
    }

    pub fn list(entries: impl IntoIterator<Item = Self>) -> Block {
        Block::Figure(Figure::new(Vec::from_iter(entries)))
    }

    fn element(&self, Frame { width, theme, .. }: Frame) -> Element {
        let palette = theme.palette;
        let picture = match (&self.face, self.control.icon) {
            (Some(it), _) => Some(face(it, PICTURE, false, theme)),
            (None, glyph) => glyph.map(|it| icon(it, 26.0, palette.accent)),
        };
        let end = self.end.as_ref().map(|end| end.element(theme));
        let taken = PICTURE + 3.0 * PADDING + 2.0 + if end.is_some() { END_WIDTH } else { 0.0 };
        let room = Vec2::new(width - taken, f32::INFINITY);
        let lines = Node { width: px(room.x), align_items: AlignItems::Start, ..column(1.0) }
            .child(theme.justified(&self.title, strong(17.0), palette.text, room, Justify::Left))
            .child(theme.justified(&self.note, regular(13.0), palette.quiet, room, Justify::Left));
        let node = Node {
            min_height: px(if theme.layout.canvas.y < 800.0 { 58.0 } else { 68.0 }),
            padding: UiRect::axes(px(PADDING), px(6)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(16)),
            ..row(0.0)
        };
        let place = Node { margin: UiRect::right(px(PADDING)), ..sized(Vec2::splat(PICTURE)) };
        pressable(node, &self.control, [palette.surface, palette.button])
            .with(BorderColor::all(palette.edge))
            .child(place.children(picture))
            .child(lines)
            .children(end)
    }
}

impl Draw for Vec<Entry> {
    fn draw(&self, frame: Frame) -> Element {
        column(6.0).children(self.iter().map(|entry| entry.element(frame)))
    }
}

impl End {
    fn element(&self, theme: Theme) -> Element {
        let palette = theme.palette;
        let node = Node { width: px(END_WIDTH), align_items: AlignItems::End, ..column(0.0) };
        match self {
            &Self::Progress(done, all) => {
                const LENGTH: f32 = END_WIDTH - PADDING;
                let bar = |width| round(Node { width, height: px(6), ..default() });
                let share = done as f32 / all as f32 * LENGTH;
                let filled = bar(px(if done == 0 { 0.0 } else { share.max(6.0) }));
                let track = bar(px(LENGTH)).with(BackgroundColor(palette.button_off));
                node.child(track.child(filled.with(BackgroundColor(palette.accent))))
            }
            &Self::Streak(days, is_lit) => {
                let ink = if is_lit { palette.accent } else { palette.quiet };
                let days = text(days.to_string(), strong(19.0), ink);
                node.child(row(3.0).child(icon(Glyph::Flame, 22.0, ink)).child(days))
            }
            Self::Score(score, verdict) => {
                let line = |words, size, ink| {
                    theme.fitted(words, strong(size), ink, strong(size).one_line(END_WIDTH))
                };
                let verdict = verdict.iter().map(|(it, tone)| line(it, 13.0, tone.colour(palette)));
                node.children(verdict).child(line(score, 17.0, palette.text))
            }
        }
    }
}
