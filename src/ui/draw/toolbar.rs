//! The buttons under the board, and those in the corner above it.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::say;

use super::{
    button::{Button, Spare, roomy_width, share_row},
    header::MARGIN,
    label::IconPlace,
    widgets::{covering, row},
};
use crate::ui::{Accessible, Build, Control, Element, Shape, Theme, view::Toolbar};

const WIDEST_BUTTON: f32 = 150.0;

pub fn toolbar(toolbar: &Toolbar, theme: Theme) -> Vec<Element> {
    let (width, height) = (theme.layout.table_width(), theme.layout.canvas.y);
    let (gap, size, icon) = match width {
        ..380.0 => (3.0, 11.0, IconPlace::Above(22.0)),
        ..700.0 => (6.0, 12.0, IconPlace::Above(22.0)),
        _ => (10.0, 16.0, IconPlace::Beside),
    };
    let button = |control: &Control, width, icon| {
        let spare = Spare(is_spare(control, &toolbar.main));
        Button::fixed(width, size).with_icon(icon).of(control, theme).with(spare)
    };
    let (in_row, in_corner) = match theme.layout.shape {
        Shape::Wide => (toolbar.main.clone(), &toolbar.corner[..]),
        Shape::Low | Shape::Tall => ([&toolbar.main[..], &toolbar.corner].concat(), &[][..]),
    };
    let band = Rect::new(gap, height - theme.layout.toolbar, width - gap, height);
    let each = ((band.width() + gap) / in_row.len() as f32 - gap).min(WIDEST_BUTTON);
    let widths = share_row(vec![each; in_row.len()], &in_row, size, theme);
    let corner =
        Node { position_type: PositionType::Absolute, right: px(MARGIN), top: px(24), ..row(gap) };
    let roomy = |it| button(it, roomy_width(it, size, theme), IconPlace::Beside);
    vec![
        Node { column_gap: px(gap), ..covering(band) }
            .role(Role::Group, &say!(theme.words, "toolbar-group"))
            .children(in_row.iter().zip(widths).map(|(it, width)| button(it, width, icon))),
        corner.children(in_corner.iter().map(roomy)),
    ]
}

/// A button that does not apply is hidden, unless that would leave a hole in its row.
fn is_spare(control: &Control, row: &[Control]) -> bool {
    let any_applies = |some: &[Control]| some.iter().any(|it| it.enabled);
    !control.enabled && !row.split(|it| it == control).all(any_applies)
}
