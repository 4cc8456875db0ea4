//! Turns the view's plain data into elements, one layer to a file.

mod aside;
mod banner;
mod blocks;
mod button;
mod diagram;
mod fade;
mod graph;
mod header;
mod label;
mod page;
pub mod pictures;
mod strip;
mod toolbar;
mod tree;
pub mod widgets;

use bevy::prelude::*;
pub use button::hotspot;
pub use pictures::to_image;

use super::{Layer, canvas::shows};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        shows(Layer::Header, header::header),
        shows(Layer::Strip, strip::strip),
        shows(Layer::Toolbar, toolbar::toolbar),
        shows(Layer::Aside, aside::aside),
        shows(Layer::Banner, banner::banner),
    ))
    .add_plugins((page::plugin, button::plugin, pictures::plugin, fade::plugin));
}
