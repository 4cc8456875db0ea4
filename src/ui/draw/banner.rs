//! Notices, in a banner at the top of the window.

use bevy::prelude::*;

use super::{
    Canvas, Layer, Panel,
    button::{ButtonSize, button},
    widgets::{column, covering, prose, row},
};
use crate::{
    frame::Step,
    ui::{View, theme::regular},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(Step::Draw));
}

/// It lies over everything else, and takes every press on it.
#[derive(Component)]
pub struct Banner;

fn draw_banner(mut canvas: Canvas, view: View) {
    if !view.notices.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Banner, |root, style| {
        let Some(dismiss) = &view.banner_button.0 else { return };
        let (canvas, palette) = (style.layout.canvas, style.palette);
        let band = covering(Rect::new(6.0, 2.0, canvas.x - 6.0, canvas.y));
        let width = 560.0_f32.min(canvas.x - 12.0);
        let banner = Node {
            width: px(width),
            padding: UiRect::all(px(4)).with_left(px(14)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(16)),
            ..row(10.0)
        };
        let look = (BackgroundColor(palette.panel), BorderColor::all(palette.accent));
        root.spawn(Node { align_items: AlignItems::Start, ..band }).with_children(|band| {
            band.spawn((Panel, Banner, banner, look)).with_children(|banner| {
                let lines = Node { width: px(width - 88.0), ..column(6.0) };
                banner.spawn(lines).with_children(|lines| {
                    for notice in view.notices.banners() {
                        // A notice can quote a long path.
                        let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
                        lines
                            .spawn(prose(notice, regular(14.0), palette.text, Justify::Left))
                            .insert(breaks);
                    }
                });
                button(banner, dismiss, ButtonSize::fixed(56.0, 14.0), style);
            });
        });
    });
}
