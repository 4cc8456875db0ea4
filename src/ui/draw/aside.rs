//! The strip between the board and the toolbar.

use bevy::prelude::*;

use super::{
    Canvas, Layer, Style, graph,
    widgets::{column, covering, prose, row},
};
use crate::{
    Step,
    board::Shape,
    ui::{
        theme::{regular, strong},
        view::{Aside, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_aside.in_set(Step::Draw));
}

fn draw_aside(mut canvas: Canvas, aside: Res<Aside>) {
    if !aside.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Aside, |root, style| match &*aside {
        Aside::Empty => {}
        Aside::Opinions(sides) => opinions(root, sides, style),
        Aside::Coach(words, tone) => coach(root, words, *tone, style),
        Aside::Graph(graph) => graph::spawn(root, graph, style),
    });
}

/// The strip as a card with this edge.
pub fn card(style: Style, edge: Color) -> (Node, impl Bundle + use<>) {
    let node = Node {
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(12)),
        overflow: Overflow::clip(),
        ..covering(style.layout.aside)
    };
    (node, (BackgroundColor(style.palette.panel), BorderColor::all(edge)))
}

fn opinions(root: &mut ChildSpawnerCommands, sides: &[(String, String); 2], style: Style) {
    let Style { layout, palette } = style;
    let size = if layout.shape == Shape::Wide { 15.0 } else { 11.0 };
    root.spawn(covering(layout.aside)).with_children(|strip| {
        for (value, line) in sides {
            let lines = if layout.shape == Shape::Low { row(6.0) } else { column(1.0) };
            let half = Node {
                width: percent(50),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..lines
            };
            strip.spawn(half).with_children(|half| {
                for (words, font, ink) in
                    [(value, strong(size), palette.text), (line, regular(size), palette.quiet)]
                {
                    half.spawn(prose(words, font, ink, Justify::Center))
                        .insert(TextLayout::no_wrap());
                }
            });
        }
    });
}

fn coach(root: &mut ChildSpawnerCommands, words: &str, tone: Tone, style: Style) {
    let Style { layout, palette } = style;
    let (node, look) = card(
        style,
        match tone {
            Tone::Plain => palette.edge,
            Tone::Good => palette.good,
            Tone::Bad => palette.bad,
        },
    );
    let (size, margin) = match layout.shape {
        Shape::Wide => (18.0, 24.0),
        _ if layout.aside.height() > 60.0 => (14.0, 10.0),
        _ => (12.0, 4.0),
    };
    let text = Node { width: px(layout.aside.width() - 2.0 * margin), ..column(0.0) };
    let words = prose(words, regular(size), palette.text, Justify::Center);
    root.spawn((node, look, children![(text, children![words])]));
}
