//! A control as a button.

use bevy::prelude::*;

use super::{
    Style,
    label::{Caret, ICON_GAP, IconPlace, Label, icon_size},
    widgets::{covering, shown_if},
};
use crate::{
    frame::Step,
    ui::{
        Action, Control, Focus, Kind, Palette, Pointing, View,
        theme::{TARGET, legible, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_buttons, show_carets).in_set(Step::Polish));
}

/// The room between a button's edge and its label.
const PADDING: Vec2 = Vec2::new(5.0, 3.0);
/// The same, where the label starts at the edge.
const LINE_PADDING: f32 = 14.0;

/// The node that stands for the control with this action.
#[derive(Component)]
pub struct Widget(pub Action);

/// A widget that a menu puts out of reach.
#[derive(Component)]
pub struct OnTable;

/// A button that is not drawn while it is disabled, unless it has the focus. It keeps its place.
#[derive(Component)]
pub struct HiddenWhenOff;

/// A button's colour at rest and under the pointer.
#[derive(Component)]
pub struct Fill(pub Color, pub Color);

/// The size of a button and of its label.
#[derive(Clone, Copy)]
pub struct ButtonSize {
    width: f32,
    height: f32,
    /// It grows up to this for a label of several lines. Past it the label shrinks.
    tallest: f32,
    text: f32,
    icon: IconPlace,
}

impl ButtonSize {
    pub fn growing(width: f32, text: f32) -> Self {
        Self { width, height: TARGET, tallest: f32::INFINITY, text, icon: IconPlace::Beside }
    }

    pub fn fixed(width: f32, text: f32) -> Self {
        Self { tallest: TARGET, ..Self::growing(width, text) }
    }

    pub fn at_least(self, height: f32) -> Self {
        Self { height, tallest: self.tallest.max(height), ..self }
    }

    pub fn with_icon(self, icon: IconPlace) -> Self {
        Self { icon, ..self }
    }
}

/// The least width at which a control's label stays on one line.
pub fn natural_width(control: &Control, text_size: f32, style: Style) -> f32 {
    let lettering = match control.kind {
        Kind::Primary => legible(text_size, style.palette.on_accent),
        _ => strong(text_size),
    };
    (style.ruler.width(&control.label, lettering) + 2.0 * PADDING.x + 1.0).max(TARGET)
}

/// The same with its icon beside the label, and a margin round both.
pub fn roomy_width(control: &Control, text_size: f32, style: Style) -> f32 {
    natural_width(control, text_size, style) + icon_size(text_size) + ICON_GAP + LINE_PADDING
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
        Kind::Field => (
            Fill(palette.button_off, palette.button_off),
            palette.text,
            Some((1.0, palette.disabled)),
        ),
        // The thick edge marks the choice for those who cannot tell its colour.
        Kind::Option(true) => {
            (Fill(palette.selected, palette.selected), palette.accent, Some((2.0, palette.accent)))
        }
        _ => (Fill(palette.button, palette.button_lit), palette.text, Some((1.0, palette.edge))),
    };
    let (edge_width, edge) = edge.unwrap_or((0.0, Color::NONE));
    let leads = control.icon.is_some() && size.icon == IconPlace::Leading;
    let (padding, justify_content) =
        match leads || matches!(control.kind, Kind::Switch(_) | Kind::Field) {
            true => (PADDING.with_x(LINE_PADDING), JustifyContent::SpaceBetween),
            false => (PADDING, JustifyContent::Center),
        };
    let node = Node {
        width: px(size.width),
        min_height: px(size.height),
        flex_shrink: 0.0,
        border: UiRect::all(px(edge_width)),
        padding: UiRect::axes(px(padding.x - edge_width), px(padding.y - edge_width)),
        border_radius: BorderRadius::all(px(12)),
        align_items: AlignItems::Center,
        justify_content,
        ..default()
    };
    let look = (BackgroundColor(fill.0), fill, BorderColor::all(edge));
    let focus_ring = Outline::new(px(2), px(1), Color::NONE);
    let mut button = parent.spawn((Widget(control.action.clone()), node, look, focus_ring));
    let room = Vec2::new(size.width, size.tallest) - 2.0 * padding;
    let label = Label { control, room, text_size: size.text, ink, icon_place: size.icon, style };
    button.with_children(|button| label.spawn(button));
    button
}

/// A control over something that is drawn already. Only its focus ring shows.
pub fn hotspot(control: &Control, rect: Rect) -> impl Bundle + use<> {
    let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(TARGET)));
    (
        Widget(control.action.clone()),
        Node { border_radius: BorderRadius::MAX, ..covering(rect) },
        Fill(Color::NONE, Color::NONE),
        Outline::new(px(2), px(1), Color::NONE),
    )
}

fn light_buttons(
    view: View,
    pointing: Res<Pointing>,
    focus: Res<Focus>,
    palette: Res<Palette>,
    mut buttons: Query<(&Widget, &Fill, Has<OnTable>, &mut BackgroundColor, &mut Outline)>,
    mut hidden: Query<(&Widget, &mut Visibility), With<HiddenWhenOff>>,
) {
    for (Widget(action), mut visibility) in &mut hidden {
        visibility.set_if_neq(shown_if(focus.visible && focus.action.as_ref() == Some(action)));
    }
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

fn show_carets(
    focus: Res<Focus>,
    mut carets: Query<(Entity, &mut Visibility), With<Caret>>,
    parents: Query<&ChildOf>,
    widgets: Query<&Widget>,
) {
    for (caret, mut visibility) in &mut carets {
        let field = widgets.iter_many(parents.iter_ancestors(caret)).next();
        visibility.set_if_neq(shown_if(field.map(|it| &it.0) == focus.action.as_ref()));
    }
}
