//! The strip between the board and the toolbar.

use bevy::prelude::*;

use super::{Canvas, Layer, Style, graph, widgets::covering};
use crate::{
    frame::Step,
    ui::{
        Shape,
        accessibility::Spoken,
        theme::regular,
        view::{Strip, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_strip.in_set(Step::Draw));
}

fn draw_strip(mut canvas: Canvas, strip: Res<Strip>) {
    if !strip.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Strip, |root, style| match &*strip {
        Strip::Empty => {}
        Strip::Advice(words, tone) => advice(root, words, *tone, style),
        Strip::Graph(graph) => graph::spawn(root, graph, style),
    });
}

/// A card with this edge.
pub fn card(rect: Rect, style: Style, edge: Color) -> (Node, impl Bundle + use<>) {
    let node = Node {
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(12)),
        overflow: Overflow::clip(),
        ..covering(rect)
    };
    (node, (BackgroundColor(style.palette.panel), BorderColor::all(edge)))
}

fn advice(root: &mut ChildSpawnerCommands, words: &str, tone: Tone, style: Style) {
    let Style { layout, palette, .. } = style;
    let edge = match tone {
        Tone::Plain => palette.edge,
        Tone::Good => palette.good,
        Tone::Bad => palette.bad,
    };
    let (size, margin) = match layout.shape {
        Shape::Wide => (18.0, 24.0),
        _ if layout.strip.height() > 60.0 => (14.0, 10.0),
        _ => (12.0, 4.0),
    };
    let room = layout.strip.size() - 2.0 * Vec2::new(margin, 1.0);
    root.spawn(card(layout.strip, style, edge))
        .with_child((style.fitted(words, regular(size), palette.text, room), Spoken));
}
