//! A match's graph: a bar for each position, solid if its value is exact and hollow if not.

use bevy::prelude::*;

use super::{
    OnTable, Style, Widget,
    button::{ButtonSize, Fill, button, natural_width},
    label::IconPlace,
    strip::card,
    widgets::{covering, pill, pinned, text},
};
use crate::ui::{
    Control, Shape,
    theme::{TARGET, regular, strong},
    view::{Flaw, Graph},
};

/// The bars fill their room with a margin of this many seeds or more.
const LEAST_REACH: f32 = 6.0;

pub fn spawn(root: &mut ChildSpawnerCommands, graph: &Graph, style: Style) {
    let strip = style.layout.strip;
    let (least, gap) = match strip.width() {
        ..380.0 => (TARGET, 2.0),
        ..700.0 => (TARGET + 8.0, 4.0),
        _ => (76.0, 8.0),
    };
    let width =
        |control| natural_width(control, small_print_size(style), style).clamp(least, least * 1.3);
    let slot =
        |right: f32, control| Rect::new(right - width(control), strip.min.y, right, strip.max.y);
    let back = slot(strip.min.x + width(&graph.steps[0]), &graph.steps[0]);
    let more = slot(strip.max.x, &graph.more);
    let forward = slot(more.min.x - gap, &graph.steps[1]);
    side_button(root, &graph.steps[0], back, style);
    bars(
        root,
        graph,
        Rect::new(back.max.x + gap, strip.min.y, forward.min.x - gap, strip.max.y),
        style,
    );
    side_button(root, &graph.steps[1], forward, style);
    side_button(root, &graph.more, more, style);
}

fn small_print_size(style: Style) -> f32 {
    if style.layout.shape == Shape::Wide { 14.0 } else { 10.0 }
}

fn side_button(root: &mut ChildSpawnerCommands, control: &Control, rect: Rect, style: Style) {
    let icon = if style.layout.shape == Shape::Wide { 30.0 } else { 22.0 };
    let size = ButtonSize::fixed(rect.width(), small_print_size(style)).at_least(rect.height());
    root.spawn(covering(rect)).with_children(|slot| {
        button(slot, control, size.with_icon(IconPlace::Above(icon)), style).insert(OnTable);
    });
}

fn bars(root: &mut ChildSpawnerCommands, graph: &Graph, rect: Rect, style: Style) {
    let Style { palette, ruler, .. } = style;
    let (node, look) = card(rect, style, palette.edge);
    let widget = Widget(graph.control.action.clone());
    let focus_ring = Outline::new(px(2), px(1), Color::NONE);
    let fill = Fill(palette.panel, palette.panel);
    let (size, small_print) = (rect.size(), small_print_size(style));
    let plot = Rect::new(Graph::INSET, small_print * 1.6, size.x - Graph::INSET, size.y - 5.0);
    let step = plot.width() / graph.bars.len() as f32;
    let middle = |index: usize| plot.min.x + step * (index as f32 + 0.5);
    let margins = graph.bars.iter().filter_map(|bar| Some(bar.value?.seeds().abs()));
    let reach = margins.fold(LEAST_REACH, f32::max);

    root.spawn((widget, OnTable, node, look, fill, focus_ring)).with_children(|card| {
        let caption = Node {
            justify_content: JustifyContent::SpaceBetween,
            ..covering(Rect::new(plot.min.x, 2.0, plot.max.x, plot.min.y))
        };
        let small = regular(small_print);
        let line = |words, width| style.fitted(words, small, palette.quiet, small.one_line(width));
        let needed = ruler.width(&graph.legend, small) + ruler.width(&graph.progress, small);
        card.spawn(caption).with_children(|caption| {
            caption.spawn(line(&graph.legend, plot.width()));
            if needed + Graph::INSET < plot.width() {
                caption.spawn(line(&graph.progress, plot.width()));
            }
        });

        let axis = plot.center().y;
        let cursor = Vec2::new(middle(graph.cursor), axis);
        let cursor = Rect::from_center_size(cursor, Vec2::new(step.max(3.0), plot.height() + 2.0));
        let cursor = Node { border_radius: BorderRadius::all(px(3)), ..covering(cursor) };
        card.spawn((cursor, BackgroundColor(palette.disabled)));
        let zero = Rect::new(plot.min.x, axis - 0.5, plot.max.x, axis + 0.5);
        card.spawn((covering(zero), BackgroundColor(palette.edge)));

        let half_width = (step * 0.36).clamp(0.8, 9.0);
        for (index, bar) in graph.bars.iter().enumerate() {
            let Some(value) = bar.value else { continue };
            let (x, ahead) = (middle(index), value.seeds() >= 0.0);
            // A root, so that the small margins that decide a match show beside a rout.
            let length = ((value.seeds().abs() / reach).sqrt() * plot.height() / 2.0).max(1.0);
            let tip = if ahead { axis - length } else { axis + length };
            let ink = if ahead { palette.accent } else { palette.text };
            let (body, edge) = match value.is_proven() {
                true => (ink, ink),
                false => (ink.with_alpha(0.04), ink.with_alpha(0.5)),
            };
            let rect = covering(Rect::new(x - half_width, axis, x + half_width, tip));
            let rect = Node { border: UiRect::all(px(1)), ..rect };
            card.spawn((rect, BackgroundColor(body), BorderColor::all(edge)));

            if let Some(flaw) = bar.flaw {
                // Across the axis from its bar, where there is always room.
                let y = axis + plot.height() * if ahead { 0.27 } else { -0.27 };
                let mut pin = card.spawn(pinned(Vec2::new(x, y)));
                match flaw {
                    Flaw::Mistake => {
                        pin.with_child(text("?", strong(small_print + 2.0), palette.bad))
                    }
                    Flaw::Deciding => pin.with_child(pill(
                        "??",
                        small_print - 1.0,
                        palette.on_accent,
                        palette.bad,
                    )),
                };
            }
        }
    });
}
