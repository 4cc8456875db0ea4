//! What a button holds: an icon and a label, a switch, or typed text.

use bevy::prelude::*;

use super::{
    Style,
    pictures::{Art, picture},
    widgets::{column, row},
};
use crate::ui::{
    Control, Kind, Palette,
    theme::{legible, regular},
};

pub const ICON_GAP: f32 = 8.0;
const SLIDER_WIDTH: f32 = 44.0;
const SLIDER_GAP: f32 = 10.0;
const CARET_WIDTH: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum IconPlace {
    /// Before the centred label, where there is room for both.
    Beside,
    /// At the start of the line, so that those of a list line up.
    Leading,
    /// Over the label, at this size.
    Above(f32),
}

/// Where the next letter goes in a field. It shows while the field has the focus.
#[derive(Component)]
pub struct Caret;

pub struct Label<'a> {
    pub control: &'a Control,
    pub room: Vec2,
    pub text_size: f32,
    pub ink: Color,
    pub icon_place: IconPlace,
    pub style: Style<'a>,
}

/// The size of an icon that stands beside text.
pub fn icon_size(text_size: f32) -> f32 {
    (text_size * 1.4).round().max(20.0)
}

impl Label<'_> {
    pub fn spawn(&self, button: &mut ChildSpawnerCommands) {
        match self.control.kind {
            Kind::Switch(on) => self.switch(button, on),
            Kind::Field => self.field(button),
            _ => self.icon_and_text(button),
        }
    }

    fn icon_and_text(&self, button: &mut ChildSpawnerCommands) {
        let Self { control, room, text_size, ink, icon_place, style } = *self;
        let Some(icon) = control.icon else { return self.lines(button, room, Justify::Center) };
        let beside = icon_size(text_size);
        let narrowed = room - Vec2::X * (beside + ICON_GAP);
        let is_crowded = style.ruler.width(&control.label, legible(text_size, ink)) >= narrowed.x;
        let (node, size, room, justify) = match icon_place {
            IconPlace::Beside if is_crowded => return self.lines(button, room, Justify::Center),
            IconPlace::Beside => (row(ICON_GAP), beside, narrowed, Justify::Center),
            IconPlace::Leading => {
                (Node { flex_grow: 1.0, ..row(ICON_GAP) }, beside, narrowed, Justify::Left)
            }
            IconPlace::Above(size) => {
                let node = Node { align_items: AlignItems::Center, ..column(0.0) };
                (node, size, room - Vec2::Y * size, Justify::Center)
            }
        };
        let is_plain = control.kind == Kind::Button && control.enabled;
        button.spawn(node).with_children(|both| {
            let tint = if is_plain { style.palette.accent } else { ink };
            both.spawn(picture(Art::Icon(icon), size, tint));
            self.lines(both, room, justify);
        });
    }

    fn lines(&self, parent: &mut ChildSpawnerCommands, room: Vec2, justify: Justify) {
        let Self { control, text_size, ink, style, .. } = *self;
        let Some((first, rest)) = control.label.split_once('\n') else {
            parent.spawn(style.justified(
                &control.label,
                legible(text_size, ink),
                ink,
                room,
                justify,
            ));
            return;
        };
        let small = (text_size - 3.0).max(11.0);
        let (small, small_ink) = match control.kind {
            Kind::Primary => (legible(small, ink), ink),
            _ => (regular(small), style.palette.quiet),
        };
        let align_items =
            if justify == Justify::Left { AlignItems::Start } else { AlignItems::Center };
        let share = |part: f32| room.with_y(room.y * part);
        parent.spawn((
            Node { align_items, ..column(0.0) },
            children![
                style.justified(first, legible(text_size, ink), ink, share(0.55), justify),
                style.justified(rest, small, small_ink, share(0.45), justify),
            ],
        ));
    }

    fn switch(&self, button: &mut ChildSpawnerCommands, on: bool) {
        let Self { control, room, text_size, ink, style, .. } = *self;
        let room = room - Vec2::X * (SLIDER_WIDTH + SLIDER_GAP);
        button.spawn(style.justified(&control.label, regular(text_size), ink, room, Justify::Left));
        button.spawn(slider(on, style.palette));
    }

    fn field(&self, button: &mut ChildSpawnerCommands) {
        let Self { control, room, text_size, ink, style, .. } = *self;
        let (palette, lettering, icon) = (style.palette, regular(text_size), icon_size(text_size));
        let line = lettering.one_line(room.x - icon - ICON_GAP - CARET_WIDTH);
        let (words, ink, flex_direction) = match control.typed.is_empty() {
            true => (control.label.clone(), palette.quiet, FlexDirection::RowReverse),
            // The end is where typing shows.
            false => {
                (style.ruler.end_of(&control.typed, lettering, line.x), ink, FlexDirection::Row)
            }
        };
        let caret = Node { width: px(CARET_WIDTH), height: px(line.y), ..default() };
        button.spawn((
            Node { flex_direction, ..row(0.0) },
            children![
                style.fitted(&words, lettering, ink, line),
                (Caret, caret, BackgroundColor(palette.accent), Visibility::Hidden),
            ],
        ));
        button.spawn(picture(Art::Icon(mancala_art::Glyph::Edit), icon, palette.quiet));
    }
}

/// A switch's knob lies on the right when it is on.
fn slider(on: bool, palette: &Palette) -> impl Bundle {
    let track = Node {
        width: px(SLIDER_WIDTH),
        height: px(26),
        flex_shrink: 0.0,
        padding: UiRect::all(px(3)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::MAX,
        justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
        ..default()
    };
    let knob =
        Node { width: px(18), height: px(18), border_radius: BorderRadius::MAX, ..default() };
    let (fill, ink) =
        if on { (palette.accent, palette.on_accent) } else { (palette.panel, palette.quiet) };
    let edge = BorderColor::all(if on { fill } else { palette.disabled });
    (track, BackgroundColor(fill), edge, children![(knob, BackgroundColor(ink))])
}
