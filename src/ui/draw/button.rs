//! A control as a button.

use bevy::prelude::*;

use super::Style;
use crate::{
    frame::Step,
    ui::{
        Action, Control, Focus, Kind, Palette, Pointing, View,
        theme::{TARGET, legible, regular, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_buttons.in_set(Step::Polish));
}

/// The room between a button's edge and its label.
const PADDING: f32 = 5.0;
const SWITCH_PADDING: f32 = 14.0;
const SLIDER_WIDTH: f32 = 44.0;
const SLIDER_GAP: f32 = 10.0;

/// The node that stands for the control with this action.
#[derive(Component)]
pub struct Widget(pub Action);

/// A widget that a menu puts out of reach.
#[derive(Component)]
pub struct OnTable;

/// A button's colour at rest and under the pointer.
#[derive(Component)]
pub struct Fill(pub Color, pub Color);

/// The size of a button and of its label.
#[derive(Clone, Copy)]
pub struct ButtonSize {
    width: f32,
    /// It grows up to this for a label of several lines. Past it the label shrinks.
    tallest: f32,
    text: f32,
}

impl ButtonSize {
    pub fn growing(width: f32, text: f32) -> Self {
        Self { width, tallest: f32::INFINITY, text }
    }

    pub fn fixed(width: f32, text: f32) -> Self {
        Self { width, tallest: TARGET, text }
    }
}

/// The least width at which a control's label stays on one line.
pub fn natural_width(control: &Control, text_size: f32, style: Style) -> f32 {
    let lettering = match control.kind {
        Kind::Primary => legible(text_size, style.palette.on_accent),
        _ => strong(text_size),
    };
    (style.ruler.width(&control.label, lettering) + 2.0 * PADDING + 1.0).max(TARGET)
}

/// Widths for buttons in a row: the `wanted` ones if their labels fit, or else as the labels need.
pub fn share_row(wanted: Vec<f32>, controls: &[Control], text_size: f32, style: Style) -> Vec<f32> {
    let needs: Vec<_> = controls.iter().map(|it| natural_width(it, text_size, style)).collect();
    if needs.iter().zip(&wanted).all(|(need, width)| need <= width) {
        return wanted;
    }
    let (count, needed) = (needs.len() as f32, needs.iter().sum::<f32>());
    let spare = wanted.iter().sum::<f32>() - needed;
    // Spare room is shared equally. A shortfall is taken from what each has over the least size.
    let kept = 1.0 + spare.min(0.0) / (needed - TARGET * count).max(1.0);
    needs
        .iter()
        .map(|need| TARGET + (need - TARGET) * kept.max(0.0) + spare.max(0.0) / count)
        .collect()
}

pub fn button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    control: &Control,
    size: ButtonSize,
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
    let (padding, justify_content) = match switch {
        Some(_) => (SWITCH_PADDING, JustifyContent::SpaceBetween),
        None => (PADDING, JustifyContent::Center),
    };
    let node = Node {
        width: px(size.width),
        min_height: px(TARGET),
        flex_shrink: 0.0,
        border: UiRect::all(px(edge_width)),
        padding: UiRect::axes(px(padding - edge_width), px(PADDING - edge_width)),
        border_radius: BorderRadius::all(px(12)),
        align_items: AlignItems::Center,
        justify_content,
        ..default()
    };
    let look = (BackgroundColor(fill.0), fill, BorderColor::all(edge));
    let focus_ring = Outline::new(px(2), px(1), Color::NONE);
    let mut button = parent.spawn((Widget(control.action.clone()), node, look, focus_ring));
    let room = Vec2::new(size.width - 2.0 * padding, size.tallest - 2.0 * PADDING);
    button.with_children(|button| match switch {
        None => _ = button.spawn(style.fitted(&control.label, legible(size.text, ink), ink, room)),
        Some(on) => {
            let room = room - Vec2::X * (SLIDER_WIDTH + SLIDER_GAP);
            let label =
                style.justified(&control.label, regular(size.text), ink, room, Justify::Left);
            button.spawn(label);
            button.spawn(slider(on, palette));
        }
    });
    button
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

fn light_buttons(
    view: View,
    pointing: Res<Pointing>,
    focus: Res<Focus>,
    palette: Res<Palette>,
    mut buttons: Query<(&Widget, &Fill, Has<OnTable>, &mut BackgroundColor, &mut Outline)>,
) {
    for (Widget(action), &Fill(rest, lit), on_table, mut background, mut outline) in &mut buttons {
        let is_this = |other: &Option<Action>| {
            other.as_ref() == Some(action) && !(on_table && view.is_modal())
        };
        background.set_if_neq(BackgroundColor(match is_this(&pointing.over) {
            true if pointing.is_pressing => rest.darker(0.015),
            true => lit,
            false => rest,
        }));
        let color =
            if focus.visible && is_this(&focus.action) { palette.text } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
