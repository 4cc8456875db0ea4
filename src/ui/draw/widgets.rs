//! Buttons, text, and ways to place them.

use bevy::prelude::*;

use super::Style;
use crate::{
    Step,
    action::Action,
    players::Pointing,
    ui::{
        Focus, Palette,
        accessibility::Spoken,
        theme::{TARGET, legible, regular},
        view::{Control, Kind, View},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_buttons.in_set(Step::Polish));
}

/// The node that stands for a control.
#[derive(Component)]
pub struct Widget {
    pub action: Action,
}

/// A widget on the table, which a menu puts out of reach.
#[derive(Component)]
pub struct Behind;

/// A button's colour at rest and under the pointer.
#[derive(Component)]
pub struct Fill(pub Color, pub Color);

pub fn text(text: impl Into<String>, font: TextFont, colour: Color) -> impl Bundle {
    (Text::new(text), font, TextColor(colour))
}

/// Text that a screen reader reads too.
pub fn prose(words: &str, font: TextFont, colour: Color, justify: Justify) -> impl Bundle + use<> {
    (
        text(words.to_owned(), font, colour),
        TextLayout::new(justify, LineBreak::WordBoundary),
        Spoken,
    )
}

pub fn centred() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

/// A node that covers a rectangle of its parent, and centres what it holds.
pub fn covering(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..centred()
    }
}

/// A node of no size that centres what it holds on a point.
pub fn pinned(at: Vec2) -> Node {
    covering(Rect::from_center_size(at, Vec2::ZERO))
}

/// A rounded label whose text is `size` high.
pub fn pill(label: impl Into<String>, size: f32, ink: Color, fill: Color) -> impl Bundle {
    let node = Node {
        min_width: px(size * 2.0),
        height: px((size * 1.56).round()),
        padding: UiRect::horizontal(px((size * 0.5).round())),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..centred()
    };
    (
        node,
        BackgroundColor(fill),
        children![(text(label, legible(size, ink), ink), TextLayout::no_wrap())],
    )
}

pub fn ring(rect: Rect, width: f32, colour: Color) -> impl Bundle {
    let node = Node {
        border: UiRect::all(px(width)),
        border_radius: BorderRadius::MAX,
        ..covering(rect.inflate(width / 2.0))
    };
    (node, BorderColor::all(colour))
}

/// Spawns a control's button. `shape` gives its size and place; `size` is that of its label.
pub fn button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    control: &Control,
    shape: Node,
    size: f32,
    style: Style,
) -> EntityCommands<'a> {
    let palette = style.palette;
    let (fill, ink, edge) = match control.kind {
        _ if !control.enabled => {
            (Fill(palette.button_off, palette.button_off), palette.disabled, None)
        }
        Kind::Primary => (Fill(palette.accent, palette.accent_lit), palette.on_accent, None),
        // The thick edge marks the choice for those who cannot tell its colour.
        Kind::Option(true) => {
            (Fill(palette.selected, palette.selected), palette.accent, Some((2.0, palette.accent)))
        }
        _ => (Fill(palette.button, palette.button_lit), palette.text, Some((1.0, palette.edge))),
    };
    let (edge_width, edge) = edge.unwrap_or((0.0, Color::NONE));
    let switch = if let Kind::Switch(on) = control.kind { Some(on) } else { None };
    let node = Node {
        min_width: if shape.min_width == auto() { px(TARGET) } else { shape.min_width },
        min_height: px(TARGET),
        border: UiRect::all(px(edge_width)),
        padding: UiRect::axes(
            px(if switch.is_some() { 14.0 } else { 5.0 } - edge_width),
            px(5.0 - edge_width),
        ),
        border_radius: BorderRadius::all(px(12)),
        column_gap: px(10),
        align_items: AlignItems::Center,
        justify_content: if switch.is_some() {
            JustifyContent::SpaceBetween
        } else {
            JustifyContent::Center
        },
        ..shape
    };
    let mut button = parent.spawn((
        Widget { action: control.action },
        node,
        BackgroundColor(fill.0),
        fill,
        BorderColor::all(edge),
        Outline::new(px(2), px(1), Color::NONE),
    ));
    button.with_children(|button| {
        let (font, justify) = match switch {
            Some(_) => (regular(size), Justify::Left),
            None => (legible(size, ink), Justify::Center),
        };
        button.spawn((text(&control.label, font, ink), TextLayout::justify(justify)));
        if let Some(on) = switch {
            button.spawn(slider(on, palette));
        }
    });
    button
}

/// A switch's knob lies on the right when it is on.
fn slider(on: bool, palette: &Palette) -> impl Bundle {
    let track = Node {
        width: px(44),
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

fn light_buttons(
    view: View,
    pointing: Res<Pointing>,
    focus: Res<Focus>,
    palette: Res<Palette>,
    mut buttons: Query<(&Widget, &Fill, Has<Behind>, &mut BackgroundColor, &mut Outline)>,
) {
    for (&Widget { action }, &Fill(rest, lit), behind, mut background, mut outline) in &mut buttons
    {
        let in_reach = !(behind && view.is_modal());
        background.set_if_neq(BackgroundColor(match pointing.over {
            _ if !in_reach => rest,
            _ if pointing.is_pressing(action) => rest.darker(0.015),
            Some(over) if over == action => lit,
            _ => rest,
        }));
        let focused = in_reach && focus.visible && focus.action == Some(action);
        let color = if focused { palette.text } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
