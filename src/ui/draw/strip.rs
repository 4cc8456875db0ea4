//! The strip between the board and the toolbar.

use bevy::prelude::*;

use super::{
    Canvas, Layer, Style, graph,
    widgets::{column, covering, row},
};
use crate::{
    frame::Step,
    ui::{
        Shape,
        accessibility::Spoken,
        theme::{regular, strong},
        view::{Strip, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_strip.in_set(Step::Draw));
}

const GAP: f32 = 6.0;

fn draw_strip(mut canvas: Canvas, strip: Res<Strip>) {
    if !strip.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Strip, |root, style| match &*strip {
        Strip::Empty => {}
        Strip::Columns(both) => columns(root, both, style),
        Strip::Advice(words, tone) => advice(root, words, *tone, style),
        Strip::Graph(graph) => graph::spawn(root, graph, style),
    });
}

/// The strip as a card with this edge.
pub fn card(style: Style, edge: Color) -> (Node, impl Bundle + use<>) {
    let node = Node {
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(12)),
        overflow: Overflow::clip(),
        ..covering(style.layout.strip)
    };
    (node, (BackgroundColor(style.palette.panel), BorderColor::all(edge)))
}

fn columns(root: &mut ChildSpawnerCommands, both: &[(String, String); 2], style: Style) {
    let Style { layout, palette, ruler } = style;
    let size = if layout.shape == Shape::Wide { 15.0 } else { 11.0 };
    let (bold, plain, width) = (strong(size), regular(size), layout.strip.width() / 2.0 - GAP);
    root.spawn(covering(layout.strip)).with_children(|strip| {
        for (heading, line) in both {
            let (lines, widths) = match layout.shape {
                Shape::Low => {
                    let first = (ruler.width(heading, bold) + 1.0).min(width * 0.6);
                    (row(GAP), [first, width - first - GAP])
                }
                Shape::Wide | Shape::Tall => (column(1.0), [width; 2]),
            };
            let half = Node {
                width: percent(50),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..lines
            };
            let heading = style.fitted(heading, bold, palette.text, bold.one_line(widths[0]));
            let line = style.fitted(line, plain, palette.quiet, plain.one_line(widths[1]));
            strip.spawn((half, children![(heading, Spoken), (line, Spoken)]));
        }
    });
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
    root.spawn(card(style, edge))
        .with_child((style.fitted(words, regular(size), palette.text, room), Spoken));
}
