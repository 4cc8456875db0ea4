//! A control as a button.

use bevy::{prelude::*, ui::Pressed};

use super::{
    label::{ICON_GAP, IconPlace, Label, icon_size},
    widgets::{covering, round},
};
use crate::{
    frame::Step,
    platform::Awake,
    settings::Settings,
    ui::{
        Build, Control, Element, Focus, Kind, Palette, Pointing, Theme,
        theme::{TARGET, legible, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_buttons.in_set(Step::Polish));
}

/// The room between a button's edge and its label.
const PADDING: Vec2 = Vec2::new(5.0, 3.0);
/// The same, where the label starts at the edge.
const LINE_PADDING: f32 = 14.0;

/// The light under the pointer comes and goes in about this many seconds.
const EASING: f32 = 0.05;

/// A control's colour at rest and under the pointer.
#[derive(Component, PartialEq)]
#[require(Outline = Outline::new(px(2), px(1), Color::NONE))]
pub struct Fill(pub Color, pub Color);

impl Fill {
    const BARE: Self = Self(Color::NONE, Color::NONE);
}

/// A button that is left out of its row unless it has the focus.
#[derive(Component, PartialEq)]
pub struct Spare(pub bool);

/// The size and manner of a button.
#[derive(Clone, Copy)]
pub struct Button {
    width: f32,
    height: f32,
    /// It grows up to this for a label of several lines. Past it the label shrinks.
    tallest: f32,
    text: f32,
    icon: IconPlace,
    is_bare: bool,
}

impl Button {
    pub fn growing(width: f32, text: f32) -> Self {
        let icon = IconPlace::Beside;
        Self { width, height: TARGET, tallest: f32::INFINITY, text, icon, is_bare: false }
    }

    pub fn fixed(width: f32, text: f32) -> Self {
        Self { tallest: TARGET, ..Self::growing(width, text) }
    }

    /// A square that shows only the control's icon.
    pub fn icon(size: f32) -> Self {
        Self::fixed(size, 16.0).at_least(size).with_icon(IconPlace::Alone)
    }

    /// A large row: an icon, a name and a second line.
    pub fn door(width: f32, height: f32) -> Self {
        Self::fixed(width, 17.0).at_least(height).with_icon(IconPlace::Large)
    }

    /// An icon over a name.
    pub fn tile(width: f32, height: f32) -> Self {
        let (icon, text) = if height < 64.0 { (20.0, 13.0) } else { (26.0, 16.0) };
        Self::fixed(width, text).at_least(height).with_icon(IconPlace::Above(icon))
    }

    /// It grows as its label needs.
    pub fn unbounded(self) -> Self {
        Self { tallest: f32::INFINITY, ..self }
    }

    pub fn at_least(self, height: f32) -> Self {
        Self { height, tallest: self.tallest.max(height), ..self }
    }

    pub fn with_icon(self, icon: IconPlace) -> Self {
        Self { icon, ..self }
    }

    /// It looks like a button only while it is chosen or pointed at.
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub fn of(self, control: &Control, theme: Theme) -> Element {
        self.under(None, control, theme)
    }

    /// With a picture over its label.
    pub fn under(self, picture: Option<Element>, control: &Control, theme: Theme) -> Element {
        let (fill, ink, edge) = self.colours(control, theme.palette);
        // The thick edge marks the choice for those who cannot tell its colour.
        let border = if control.is_chosen() { 2.0 } else { 1.0 };
        let is_line = matches!(control.kind, Kind::Switch(_) | Kind::Field { .. })
            && self.icon != IconPlace::Alone
            || control.icon.is_some() && matches!(self.icon, IconPlace::Leading | IconPlace::Large);
        let (padding, justify_content) = match is_line {
            true => (PADDING.with_x(LINE_PADDING), JustifyContent::SpaceBetween),
            false => (PADDING, JustifyContent::Center),
        };
        let mut node = Node {
            width: px(self.width),
            min_height: px(self.height),
            flex_shrink: 0.0,
            border: UiRect::all(px(border)),
            padding: UiRect::axes(px(padding.x - border), px(padding.y - border)),
            border_radius: BorderRadius::all(px(14)),
            align_items: AlignItems::Center,
            justify_content,
            ..default()
        };
        if picture.is_some() {
            (node.flex_direction, node.justify_content) = (FlexDirection::Column, default());
            node.padding.bottom = px(self.width * 0.04);
        }
        let room = Vec2::new(self.width, self.tallest) - 2.0 * padding;
        let label = Label {
            control,
            room,
            text_size: self.text,
            ink,
            icon_place: self.icon,
            is_bare: self.is_bare,
            theme,
        };
        let dress = |node: Node| node.control(control).with(fill).with(BorderColor::all(edge));
        match control.kind {
            Kind::Field { .. } => label.field(node, dress),
            _ => dress(node).children(picture).children(label.contents()),
        }
    }

    /// The fill, the ink and the edge.
    fn colours(self, control: &Control, palette: &Palette) -> (Fill, Color, Color) {
        let off = Fill(palette.button_off, palette.button_off);
        match control.kind {
            _ if !control.enabled && self.is_bare => (Fill::BARE, palette.disabled, Color::NONE),
            _ if !control.enabled => (off, palette.disabled, Color::NONE),
            Kind::Primary => {
                (Fill(palette.accent, palette.accent_lit), palette.on_accent, Color::NONE)
            }
            Kind::Field { .. } => (off, palette.text, palette.disabled),
            Kind::Option(true) => {
                (Fill(palette.selected, palette.selected), palette.accent, palette.accent)
            }
            _ if self.is_bare => {
                (Fill(palette.button.with_alpha(0.0), palette.button), palette.text, Color::NONE)
            }
            _ => (Fill(palette.button, palette.button_lit), palette.text, palette.edge),
        }
    }
}

/// The least width at which a control's label stays on one line.
pub fn natural_width(control: &Control, text_size: f32, theme: Theme) -> f32 {
    let lettering = match control.kind {
        Kind::Primary => legible(text_size, theme.palette.on_accent),
        _ => strong(text_size),
    };
    (theme.ruler.width(&control.label, lettering) + 2.0 * PADDING.x + 1.0).max(TARGET)
}

/// The same with its icon beside the label, and a margin round both.
pub fn roomy_width(control: &Control, text_size: f32, theme: Theme) -> f32 {
    let icon = control.icon.map_or(0.0, |_| icon_size(text_size) + ICON_GAP);
    natural_width(control, text_size, theme) + icon + 1.6 * text_size
}

/// Widths for buttons in a row: the `wanted` ones if their labels fit, or else as the labels need.
pub fn share_row(wanted: Vec<f32>, controls: &[Control], text_size: f32, theme: Theme) -> Vec<f32> {
    let needs: Vec<_> = controls.iter().map(|it| natural_width(it, text_size, theme)).collect();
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

/// Makes any node a control, with these colours at rest and under the pointer.
pub fn pressable(node: Node, control: &Control, [rest, lit]: [Color; 2]) -> Element {
    node.control(control).with(Fill(rest, lit))
}

/// A control over something that is drawn already. Only its focus ring shows.
pub fn hotspot(control: &Control, rect: Rect) -> Element {
    let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(TARGET)));
    round(covering(rect)).control(control).with(Fill::BARE)
}

fn light_buttons(
    pointing: Res<Pointing>,
    focus: Focus,
    palette: Res<Palette>,
    buttons: Query<(Entity, Ref<Fill>, Has<Pressed>, &mut BackgroundColor, &mut Outline)>,
    spares: Query<(Entity, &Spare, &mut Node)>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut awake: ResMut<Awake>,
) {
    for (entity, spare, node) in spares {
        let is_shown = !spare.0 || focus.shown_on() == Some(entity);
        let display = if is_shown { Display::Flex } else { Display::None };
        node.map_unchanged(|it| &mut it.display).set_if_neq(display);
    }
    for (entity, fill, is_pressed, mut background, mut outline) in buttons {
        let wanted = match pointing.0 == Some(entity) {
            true if is_pressed => fill.0.darker(0.12 * fill.0.luminance()),
            true => fill.1,
            false => fill.0,
        };
        let (now, goal) = (background.0.to_linear(), wanted.to_linear());
        let is_near = now.to_vec4().distance(goal.to_vec4()) < 0.004;
        // A press and a change of state show at once.
        let is_sudden = is_near || is_pressed || fill.is_changed() || settings.reduced_motion;
        let part = (time.delta_secs() / EASING).min(0.5);
        let colour = if is_sudden { wanted } else { now.mix(&goal, part).into() };
        if background.set_if_neq(BackgroundColor(colour)) {
            awake.stay();
        }
        let color = if focus.shown_on() == Some(entity) { palette.text } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
