//! A match's graph: a bar for each position, solid if its value is exact and hollow if not.

use bevy::prelude::*;

use super::{
    button::{Button, Fill, natural_width},
    label::IconPlace,
    widgets::{card, covering, pill, pinned, text},
};
use crate::ui::{
    Build, Control, Element, Shape, Theme,
    controls::Scrubber,
    theme::{TARGET, regular, strong},
    view::{Flaw, Graph},
};

/// The bars fill their room with a margin of this many seeds or more.
const LEAST_REACH: f32 = 6.0;

pub fn graph(graph: &Graph, theme: Theme) -> Vec<Element> {
    let strip = theme.layout.strip;
    let (size, icon) = if theme.layout.shape == Shape::Wide { (14.0, 30.0) } else { (10.0, 22.0) };
    let (least, gap) = match strip.width() {
        ..380.0 => (TARGET, 2.0),
        ..700.0 => (TARGET + 8.0, 4.0),
        _ => (76.0, 8.0),
    };
    let width = |control| natural_width(control, size, theme).clamp(least, least * 1.3);
    let slot = |right: f32, it| Rect::new(right - width(it), strip.min.y, right, strip.max.y);
    let button = |control: &Control, rect: Rect| {
        let button = Button::fixed(rect.width(), size).at_least(rect.height());
        covering(rect).child(button.with_icon(IconPlace::Above(icon)).of(control, theme))
    };
    let back = slot(strip.min.x + width(&graph.steps[0]), &graph.steps[0]);
    let more = slot(strip.max.x, &graph.more);
    let forward = slot(more.min.x - gap, &graph.steps[1]);
    let between = Rect::new(back.max.x + gap, strip.min.y, forward.min.x - gap, strip.max.y);
    vec![
        button(&graph.steps[0], back),
        bars(graph, between, size, theme),
        button(&graph.steps[1], forward),
        button(&graph.more, more),
    ]
}

fn bars(graph: &Graph, rect: Rect, small_print: f32, theme: Theme) -> Element {
    let (Theme { palette, ruler, .. }, size, inset) = (theme, rect.size(), Scrubber::INSET);
    let plot = Rect::new(inset, small_print * 1.6, size.x - inset, size.y - 5.0);
    let (step, axis) = (plot.width() / graph.bars.len() as f32, plot.center().y);
    let middle = |index: usize| plot.min.x + step * (index as f32 + 0.5);
    let margins = graph.bars.iter().filter_map(|bar| Some(bar.value?.seeds().abs()));
    let reach = margins.fold(LEAST_REACH, f32::max);

    let small = regular(small_print);
    let line = |words| theme.fitted(words, small, palette.quiet, small.one_line(plot.width()));
    let needed = ruler.width(&graph.legend, small) + ruler.width(&graph.progress, small);
    let caption = covering(Rect::new(plot.min.x, 2.0, plot.max.x, plot.min.y));
    let caption = Node { justify_content: JustifyContent::SpaceBetween, ..caption }
        .child(line(&graph.legend))
        .children((needed + inset < plot.width()).then(|| line(&graph.progress)));
    let cursor = Vec2::new(step.max(3.0), plot.height() + 2.0);
    let cursor = covering(Rect::from_center_size(Vec2::new(middle(graph.cursor), axis), cursor));
    let zero = covering(Rect::new(plot.min.x, axis - 0.5, plot.max.x, axis + 0.5));
    let mut parts = vec![
        caption,
        card(cursor, 3.0, palette.disabled, palette.disabled),
        zero.with(BackgroundColor(palette.edge)),
    ];
    for (index, bar) in graph.bars.iter().enumerate() {
        let Some(value) = bar.value else { continue };
        let (x, half_width) = (middle(index), (step * 0.36).clamp(0.8, 9.0));
        let (up, ink) =
            if value.seeds() >= 0.0 { (1.0, palette.accent) } else { (-1.0, palette.text) };
        // A root, so that the small margins that decide a match show beside a rout.
        let length = ((value.seeds().abs() / reach).sqrt() * plot.height() / 2.0).max(1.0);
        let [body, edge] = if value.is_proven() { [1.0; 2] } else { [0.04, 0.5] };
        let rect = Rect::new(x - half_width, axis, x + half_width, axis - up * length);
        parts.push(card(covering(rect), 0.0, ink.with_alpha(body), ink.with_alpha(edge)));
        // Across the axis from its bar, where there is always room.
        let pin = pinned(Vec2::new(x, axis + plot.height() * 0.27 * up));
        parts.extend(bar.flaw.map(|flaw| match flaw {
            Flaw::Mistake => pin.child(text("?", strong(small_print + 2.0), palette.bad)),
            Flaw::Deciding => {
                pin.child(pill("??", small_print - 1.0, palette.on_accent, palette.bad))
            }
        }));
    }
    let scrubber = Scrubber {
        stops: graph.bars.iter().map(|bar| bar.action.clone()).collect(),
        current: graph.cursor,
        steps: graph.steps.each_ref().map(|it| it.enabled.then(|| it.action.clone())),
    };
    card(Node { overflow: Overflow::clip(), ..covering(rect) }, 12.0, palette.panel, palette.edge)
        .control(&graph.control)
        .with(scrubber)
        .with(Fill(palette.panel, palette.panel))
        .children(parts)
}
