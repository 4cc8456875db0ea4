//! What a button holds: an icon and a label, a switch, or typed text.

use bevy::prelude::*;
use mancala_art::Glyph;

use super::{
    pictures::icon,
    widgets::{column, round, row, sized},
};
use crate::ui::{
    Build, Control, Element, Kind, Palette, Theme,
    theme::{TARGET, legible, regular},
};

pub const ICON_GAP: f32 = 10.0;
const SWITCH: Vec2 = Vec2::new(44.0, 26.0);

#[derive(Clone, Copy, PartialEq)]
pub enum IconPlace {
    /// Before the centred label, where there is room for both.
    Beside,
    /// At the start of the line, so that those of a list line up.
    Leading,
    /// The same, with a large icon.
    Large,
    /// Over the label, at this size.
    Above(f32),
    /// In place of the label.
    Alone,
}

#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub control: &'a Control,
    pub room: Vec2,
    pub text_size: f32,
    pub ink: Color,
    pub icon_place: IconPlace,
    pub is_bare: bool,
    pub theme: Theme<'a>,
}

/// The size of an icon that stands beside text.
pub fn icon_size(text_size: f32) -> f32 {
    (text_size * 1.25).round().max(18.0)
}

impl Label<'_> {
    pub fn contents(self) -> Vec<Element> {
        let Self { control, room, text_size, ink, theme, .. } = self;
        match (control.kind, control.icon) {
            (Kind::Switch(on), _) if self.icon_place == IconPlace::Alone => {
                vec![switch(on, theme.palette)]
            }
            (Kind::Switch(on), _) => {
                let (room, lettering) =
                    (room - Vec2::X * (SWITCH.x + ICON_GAP), regular(text_size));
                let label = theme.justified(&control.label, lettering, ink, room, Justify::Left);
                vec![label, switch(on, theme.palette)]
            }
            (_, Some(glyph)) => vec![self.with_icon(glyph)],
            (_, None) => vec![self.lines(room, Justify::Center)],
        }
    }

    fn with_icon(self, glyph: Glyph) -> Element {
        let Self { control, room, text_size, ink, icon_place, is_bare, theme } = self;
        let is_plain = control.kind == Kind::Button && control.enabled && !is_bare;
        let tint = if is_plain { theme.palette.accent } else { ink };
        let beside = icon_size(text_size);
        let narrowed = room - Vec2::X * (beside + ICON_GAP);
        let is_crowded = theme.ruler.width(&control.label, legible(text_size, ink)) >= narrowed.x;
        let (node, size, room, justify) = match icon_place {
            IconPlace::Alone => return icon(glyph, 22.0, tint),
            IconPlace::Beside if is_crowded => return self.lines(room, Justify::Center),
            IconPlace::Beside => (row(ICON_GAP), beside, narrowed, Justify::Center),
            IconPlace::Leading => {
                (Node { flex_grow: 1.0, ..row(ICON_GAP) }, beside, narrowed, Justify::Left)
            }
            IconPlace::Large => {
                let node =
                    Node { flex_grow: 1.0, padding: UiRect::axes(px(6), px(4)), ..row(16.0) };
                (node, 28.0, room - Vec2::new(56.0, 8.0), Justify::Left)
            }
            IconPlace::Above(size) => {
                let node = Node { align_items: AlignItems::Center, ..column(size * 0.1) };
                (node, size, room - Vec2::Y * size * 1.1, Justify::Center)
            }
        };
        node.children([icon(glyph, size, tint), self.lines(room, justify)])
    }

    fn lines(self, room: Vec2, justify: Justify) -> Element {
        let Self { control, text_size, ink, theme, .. } = self;
        let large =
            |words, room| theme.justified(words, legible(text_size, ink), ink, room, justify);
        let Some((first, rest)) = control.label.split_once('\n') else {
            return large(&control.label, room);
        };
        let small = (text_size - 3.0).max(11.0);
        let (small, small_ink) = match control.kind {
            Kind::Primary => (legible(small, ink), ink),
            _ => (regular(small), theme.palette.quiet),
        };
        let align_items =
            if justify == Justify::Left { AlignItems::Start } else { AlignItems::Center };
        let share = |part: f32| room.with_y(room.y * part);
        Node { align_items, ..column(0.0) }.child(large(first, share(0.55))).child(theme.justified(
            rest,
            small,
            small_ink,
            share(0.45),
            justify,
        ))
    }

    /// A page has a real `<input>` over the box, and the desktop makes the box itself editable.
    pub fn field(self, mut node: Node, dress: impl FnOnce(Node) -> Element) -> Element {
        let lettering = regular(self.text_size);
        let line = lettering.one_line(self.room.x);
        (node.height, node.padding.top) = (px(TARGET), px((TARGET - line.y) / 2.0 - 1.0));
        node.padding.bottom = node.padding.top;
        #[cfg(target_arch = "wasm32")]
        return dress(node);
        #[cfg(not(target_arch = "wasm32"))]
        {
            let room = Rect::new(14.0, 0.0, 14.0 + line.x, TARGET - 2.0);
            crate::ui::editor::editable(dress(node), self.control, room, lettering, self.theme)
        }
    }
}

/// Its knob lies on the right when it is on.
fn switch(on: bool, palette: &Palette) -> Element {
    let track = Node {
        padding: UiRect::all(px(3)),
        border: UiRect::all(px(1)),
        justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
        ..sized(SWITCH)
    };
    let (fill, ink) =
        if on { (palette.accent, palette.on_accent) } else { (palette.panel, palette.quiet) };
    round(track)
        .with(BackgroundColor(fill))
        .with(BorderColor::all(if on { fill } else { palette.disabled }))
        .child(round(sized(Vec2::splat(18.0))).with(BackgroundColor(ink)))
}
