//! How some games went, as one bar in three colours.

use bevy::prelude::*;
use mancala_library::Tally;

use crate::ui::{
    Build, Element, Theme,
    draw::widgets::{centred, row, text},
    theme::legible,
};

/// A share that is narrower than this has no room for its figure.
const NARROWEST_LABELLED: f32 = 32.0;

/// The wins, the draws and the losses, each as wide as its share. `fills` are the outer two's.
pub fn score_bar(tally: Tally, size: Vec2, [won, lost]: [Color; 2], theme: Theme) -> Element {
    let (palette, counts) = (theme.palette, tally.finished());
    let (all, radius) = (counts.iter().sum::<u32>() as f32, px(size.y / 3.0));
    let colours =
        [(won, palette.on_accent), (palette.disabled, palette.text), (lost, palette.on_accent)];
    let shown = Vec::from_iter(counts.into_iter().zip(colours).filter(|&(count, _)| count > 0));
    // In whole pixels, or rounding would leave seams.
    let edge = |parts: usize| {
        (size.x * shown[..parts].iter().map(|it| it.0).sum::<u32>() as f32 / all).round()
    };
    let part = |(place, &(count, (fill, ink))): (usize, &(u32, (Color, Color)))| {
        let width = edge(place + 1) - edge(place);
        let [left, right] =
            [0, shown.len() - 1].map(|end| if place == end { radius } else { px(0) });
        let border_radius = BorderRadius::new(left, right, right, left);
        let figure = format!("{:.0}%", 100.0 * count as f32 / all);
        Node { width: px(width), height: px(size.y), flex_shrink: 0.0, border_radius, ..centred() }
            .with(BackgroundColor(fill))
            .children((width >= NARROWEST_LABELLED).then(|| text(figure, legible(12.0, ink), ink)))
    };
    let border_radius = BorderRadius::all(radius);
    Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, border_radius, ..row(0.0) }
        .with(BackgroundColor(palette.button_off))
        .children(shown.iter().enumerate().map(part))
}
