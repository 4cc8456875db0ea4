//! Turns the view's plain data into elements.

mod aside;
mod banner;
mod blocks;
pub mod button;
mod card;
pub mod diagram;
mod face;
mod graph;
mod label;
mod lines;
mod page;
pub mod pictures;
mod sheet;
pub mod toolbar;
pub mod widgets;

use bevy::prelude::*;
pub use blocks::Frame;
pub use button::hotspot;
pub use card::CardDrawing;
pub use face::{emblem, face};
pub use label::IconPlace;
pub use pictures::to_image;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((aside::plugin, banner::plugin, sheet::plugin)).add_plugins((
        page::plugin,
        button::plugin,
        pictures::plugin,
        graph::plugin,
    ));
}
