//! Games shown by their boards: a row to choose from, or one alone.

use accesskit::Role;
use bevy::prelude::*;
use mancala_referee::Choice;
use mancala_rules::{Position, Ruleset, Side, Style};
use mancala_text::{Words, say};

use super::setup::{Choose, Setup};
use crate::ui::{
    Accessible, Build, Control, Draw, Element, Theme,
    draw::{
        Frame,
        button::pressable,
        diagram::{plan_of, small_board},
        widgets::{centred, sized},
    },
    theme::{TARGET, strong},
};

/// A board that has less room than this goes without its name.
const WIDTH_FOR_NAME: f32 = 88.0;

#[derive(PartialEq)]
pub struct Boards(Vec<(Control, Style, Position)>);

impl Boards {
    /// A game that has two boards appears once.
    pub fn of(words: Words, setup: &Setup) -> Self {
        let pairs = setup.boards();
        let chosen = setup.both_boards().map_or(setup.game(), |[large, _]| large);
        let board = |(index, game): (usize, &Ruleset)| {
            let control = Control::new(words.game_name(game), Choose(Choice::Game(index)));
            (control.chosen_if(index == chosen), game.style(), game.opening(Side::South))
        };
        let is_listed = |&(index, _): &(usize, _)| pairs.iter().all(|&[_, small]| small != index);
        Self(setup.games().iter().enumerate().filter(is_listed).map(board).collect())
    }

    /// The room that each board takes, in a row of this width.
    fn cell(&self, width: f32) -> Vec2 {
        let each = (width / self.0.len() as f32).clamp(TARGET, 132.0).floor();
        Vec2::new(each, if each < WIDTH_FOR_NAME { TARGET } else { (each * 0.35).round() + 44.0 })
    }

    pub fn height(&self, width: f32) -> f32 {
        let cell = self.cell(width);
        cell.y * self.0.len().div_ceil(((width / cell.x) as usize).max(1)) as f32
    }

    pub fn row(&self, width: f32, theme: Theme) -> Element {
        let (cell, palette) = (self.cell(width), theme.palette);
        let has_names = cell.x >= WIDTH_FOR_NAME;
        let boards = self.0.iter().map(|(control, style, position)| {
            let (fill, edge, ink) = match control.is_chosen() {
                true => (palette.button, palette.edge, palette.accent),
                false => (palette.button.with_alpha(0.0), Color::NONE, palette.quiet),
            };
            // Where there is no name to turn gold, a gold edge marks the choice.
            let edge = if control.is_chosen() && !has_names { palette.accent } else { edge };
            let node = Node {
                flex_direction: FlexDirection::Column,
                row_gap: px(6),
                border: UiRect::all(px(1)),
                border_radius: BorderRadius::all(px(12)),
                ..sized(cell)
            };
            let room = match has_names {
                true => cell - Vec2::new(18.0, 44.0),
                false => cell - Vec2::new(8.0, 18.0),
            };
            let lettering = strong(if cell.x < 116.0 { 12.0 } else { 14.0 });
            let name = has_names.then(|| {
                theme.fitted(&control.label, lettering, ink, Vec2::new(cell.x - 4.0, 29.0))
            });
            pressable(node, control, [fill, palette.button])
                .with(BorderColor::all(edge))
                .child(sized(room).child(small_board(plan_of(*style, position), *position, room)))
                .children(name)
        });
        Node { width: px(width), flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..centred() }
            .role(Role::RadioGroup, &say!(theme.words, "game"))
            .children(boards)
    }
}

impl Draw for Boards {
    fn draw(&self, frame: Frame) -> Element {
        self.row(frame.width, frame.theme)
    }
}

/// One board, as wide as the page.
#[derive(PartialEq)]
pub struct Board(pub Style, pub Position);

impl Draw for Board {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let room = Vec2::new(width, theme.layout.canvas.y * 0.2);
        Node { margin: UiRect::vertical(px(4)), ..centred() }.child(small_board(
            plan_of(self.0, &self.1),
            self.1,
            room,
        ))
    }
}
