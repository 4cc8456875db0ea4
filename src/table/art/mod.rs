//! Dresses the table in painted pictures. They are painted again only when the size changes.

mod marks;
mod seeds;
mod stage;
mod wood;

use bevy::{prelude::*, render::RenderApp};
#[cfg(target_arch = "wasm32")]
pub use wood::BoardPainted;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(stage::plugin);
    // With no renderer, as in the headless tests, nobody would see the costly pictures.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins((wood::plugin, seeds::plugin, marks::plugin));
    }
}

fn sprite(image: Handle<Image>, size: Vec2) -> Sprite {
    Sprite { image, custom_size: Some(size), ..default() }
}
