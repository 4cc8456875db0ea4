//! The buttons under the board, and those in the corner above it.

use bevy::prelude::*;

use super::{
    Canvas, Layer, OnTable,
    button::{ButtonSize, HiddenWhenOff, button, roomy_width, share_row},
    header::MARGIN,
    label::IconPlace,
    widgets::{covering, row},
};
use crate::{
    frame::Step,
    ui::{Control, Shape, view::Toolbar},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_toolbar.in_set(Step::Draw));
}

const WIDEST_BUTTON: f32 = 150.0;

fn draw_toolbar(mut canvas: Canvas, toolbar: Res<Toolbar>) {
    if !toolbar.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Toolbar, |root, style| {
        let (width, height) = (style.layout.table_width(), style.layout.canvas.y);
        let (gap, size, icon) = match width {
            ..380.0 => (3.0, 11.0, IconPlace::Above(22.0)),
            ..700.0 => (6.0, 12.0, IconPlace::Above(22.0)),
            _ => (10.0, 16.0, IconPlace::Beside),
        };
        let mut buttons = |node, controls: &[Control], widths: Vec<f32>, icon| {
            root.spawn(node).with_children(|bar| {
                for (control, width) in controls.iter().zip(widths) {
                    button(bar, control, ButtonSize::fixed(width, size).with_icon(icon), style)
                        .insert(OnTable)
                        .insert_if(HiddenWhenOff, || is_spare(control, &toolbar.main));
                }
            });
        };
        let (in_row, in_corner) = match style.layout.shape {
            Shape::Wide => (toolbar.main.clone(), &toolbar.corner[..]),
            Shape::Low | Shape::Tall => ([&toolbar.main[..], &toolbar.corner].concat(), &[][..]),
        };
        let band = Rect::new(gap, height - style.layout.toolbar, width - gap, height);
        let each = ((band.width() + gap) / in_row.len() as f32 - gap).min(WIDEST_BUTTON);
        let widths = share_row(vec![each; in_row.len()], &in_row, size, style);
        buttons(Node { column_gap: px(gap), ..covering(band) }, &in_row, widths, icon);

        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(MARGIN),
            top: px(24),
            ..row(gap)
        };
        let widths = in_corner.iter().map(|it| roomy_width(it, size, style));
        buttons(corner, in_corner, widths.collect(), IconPlace::Beside);
    });
}

/// A button that does not apply is hidden, unless that would leave a hole in its row.
fn is_spare(control: &Control, row: &[Control]) -> bool {
    let any_applies = |some: &[Control]| some.iter().any(|it| it.enabled);
    !control.enabled && !row.split(|it| it == control).all(any_applies)
}
