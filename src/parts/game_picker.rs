//! One game at a time: its board and its name, between two arrows.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use crate::ui::{
    Accessible, Block, Build, Control, Draw, Element, Figure, Menus, Open, Screen,
    draw::{
        Frame,
        diagram::{plan_of, small_board},
        toolbar::corner_button,
        widgets::{column, row},
    },
    theme::{TARGET, regular, strong},
};

/// Moves on by this many games. It names no game, so an arrow stays one control and keeps the focus.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Flip(isize);

/// The observer for a screen that has a picker. `flipped` gives the screen so many games on.
pub fn flips<S: Screen>(flipped: fn(&S, isize) -> S) -> impl Fn(On<Flip>, Res<Menus>, Commands) {
    move |flip, menus, mut commands| {
        if let Some(screen) = menus.top::<S>() {
            commands.trigger(Open(flipped(screen, flip.0)));
        }
    }
}

/// The place among the built-in games of the one that these rules are a form of, or else the first.
pub fn game_of(rules: &Ruleset) -> isize {
    let family = rules.family();
    Ruleset::all_built_in().position(|game| Some(&game) == family).unwrap_or(0) as isize
}

/// The built-in game at this place. The first comes again after the last.
pub fn built_in(place: isize) -> Ruleset {
    let mut games = Vec::from_iter(Ruleset::all_built_in());
    games.swap_remove(place.rem_euclid(games.len() as isize) as usize)
}

#[derive(PartialEq)]
pub struct GamePicker {
    rules: Ruleset,
    title: String,
    note: String,
    arrows: Option<[Control; 2]>,
}

impl GamePicker {
    /// `neighbours` are the titles before and after this one, if there are others.
    pub fn block(
        words: Words,
        rules: &Ruleset,
        [title, note]: [String; 2],
        neighbours: Option<[String; 2]>,
    ) -> Block {
        let arrows = neighbours.map(|[before, after]| {
            let previous = Control::new(&before, Flip(-1)).with_icon(Glyph::Previous);
            let next = Control::new(&after, Flip(1)).with_icon(Glyph::Next);
            [
                previous.spoken_as(say!(words, "previous-game", game = before)),
                next.spoken_as(say!(words, "next-game", game = after)),
            ]
        });
        Block::Figure(Figure::new(Self { rules: rules.clone(), title, note, arrows }))
    }

    pub fn of_built_in(words: Words, place: isize, note: String) -> Block {
        let name = |step: isize| words.game_name(&built_in(place + step));
        Self::block(words, &built_in(place), [name(0), note], Some([name(-1), name(1)]))
    }
}

impl Draw for GamePicker {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, opening) = (theme.palette, self.rules.opening(Side::South));
        let width = width - 2.0 * TARGET;
        let height = if theme.layout.canvas.y < 800.0 { 52.0 } else { 76.0 };
        let board =
            small_board(plan_of(self.rules.style(), &opening), opening, Vec2::new(width, height));
        let room = Vec2::new(width, f32::INFINITY);
        let middle = Node { width: px(width), align_items: AlignItems::Center, ..column(2.0) }
            .child(Node { height: px(height + 4.0), ..default() }.child(board))
            .child(
                theme.line(&self.title, strong(19.0), palette.text, width).heading(3, &self.title),
            )
            .child(
                theme
                    .fitted(&self.note, regular(14.0), palette.quiet, room)
                    .role(accesskit::Role::Label, &self.note),
            );
        let arrow = |at: usize| self.arrows.as_ref().map(|it| corner_button(&it[at], theme));
        Node {
            justify_content: JustifyContent::Center,
            margin: UiRect::vertical(px(4)),
            ..row(0.0)
        }
        .children(arrow(0))
        .child(middle)
        .children(arrow(1))
    }
}
