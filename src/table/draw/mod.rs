//! What is written and marked on the board, as UI nodes over its pictures.

mod bars;
mod counts;
mod marks;
mod numbers;
mod show;

use bevy::prelude::*;
pub use marks::label_in_sight;

use super::BoardLayout;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((marks::plugin, counts::plugin, numbers::plugin, bars::plugin, show::plugin));
}

/// The size of a pit's count, which the other labels go by.
fn count_size(layout: &BoardLayout) -> f32 {
    (layout.unit * if layout.plan.snug { 0.21 } else { 0.15 }).clamp(12.0, 19.0)
}
