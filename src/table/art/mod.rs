//! Dresses the table in painted pictures. They are painted again only when the size changes.

mod marks;
mod paths;
mod seeds;
mod stage;
mod wood;

use bevy::{prelude::*, render::RenderApp};
use mancala_art::Picture;

use crate::{
    platform::Cover,
    ui::{Home, Menus, draw::to_image},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(stage::plugin);
    // With no renderer, as in the headless tests, nobody would see the costly pictures.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins((wood::plugin, seeds::plugin, marks::plugin, paths::plugin));
    }
}

/// Home hides the table, so a page that opens there does not wait for the table's pictures.
fn is_due(cover: Res<Cover>, menus: Res<Menus>) -> bool {
    !(cover.is_up() && menus.contains::<Home>())
}

fn sprite(image: Handle<Image>, size: Vec2) -> Sprite {
    Sprite { image, custom_size: Some(size), ..default() }
}

/// A sprite of a picture that was painted at `resolution` pixels a unit.
fn tinted(picture: Picture, resolution: f32, color: Color, images: &mut Assets<Image>) -> Sprite {
    let size = UVec2::new(picture.width, picture.height).as_vec2() / resolution;
    Sprite { color, ..sprite(images.add(to_image(picture)), size) }
}

fn at(point: Vec2, height: f32) -> Transform {
    Transform::from_translation(point.extend(height))
}
