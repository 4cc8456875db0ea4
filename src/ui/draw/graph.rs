//! A match's graph, as an area with a dot on each move that mattered.

use bevy::prelude::*;
use mancala_art::{graph_point, paint_graph};

use super::{
    button::pressable,
    to_image,
    widgets::{card, covering, round, sized},
};
use crate::{
    frame::Step,
    ui::{Build, Element, Layout, Theme, controls::Scrubber, theme::regular, view::Graph},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Polish));
}

/// The values, and the size in UI pixels.
#[derive(Component, PartialEq)]
#[require(ImageNode)]
struct Area(Vec<Option<f32>>, Vec2);

pub fn graph(graph: &Graph, size: Vec2, theme: Theme) -> Element {
    let palette = theme.palette;
    let plot = Rect::new(Scrubber::INSET, 3.0, size.x - Scrubber::INSET, size.y - 3.0);
    let values = Vec::from_iter(graph.points.iter().map(|point| point.lead));
    let place = |index| plot.min + graph_point(&values, index) * plot.size();
    let cursor = place(graph.cursor).with_y(plot.center().y);
    let cursor = covering(Rect::from_center_size(cursor, Vec2::new(2.0, plot.height())));
    let dots = graph.points.iter().enumerate().filter_map(|(index, point)| {
        let dot =
            Rect::from_center_size(place(index), Vec2::splat((size.y / 7.0).clamp(9.0, 13.0)));
        Some(card(covering(dot), 99.0, point.dot?.colour(palette), palette.panel))
    });
    let small = regular(if size.y > 60.0 { 13.0 } else { 10.0 });
    let note = covering(Rect::new(plot.min.x, 2.0, plot.max.x, 20.0));
    let note =
        Node { justify_content: JustifyContent::End, align_items: AlignItems::Start, ..note }
            .child(theme.fitted(&graph.note, small, palette.quiet, small.one_line(plot.width())));
    let scrubber = Scrubber {
        stops: graph.points.iter().map(|point| point.action.clone()).collect(),
        current: graph.cursor,
        steps: graph.steps.each_ref().map(|it| it.enabled.then(|| it.action.clone())),
    };
    let node = Node { border_radius: BorderRadius::all(px(14)), ..sized(size) };
    pressable(node, &graph.control, [palette.surface; 2])
        .with(scrubber)
        .child(covering(plot).with(Area(values.clone(), plot.size())))
        .child(round(cursor).with(BackgroundColor(palette.accent)))
        .children(dots)
        .child(note)
}

fn paint(
    areas: Query<(Ref<Area>, &mut ImageNode)>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
) {
    for (area, mut node) in areas.into_iter().filter(|it| it.0.is_changed() || layout.is_changed())
    {
        let pixels = (area.1 * layout.density).round().as_uvec2();
        node.image = images.add(to_image(paint_graph(&area.0, pixels, 1.6 * layout.density)));
    }
}
