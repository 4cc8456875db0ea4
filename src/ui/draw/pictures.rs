//! Small painted pictures: icons, medals and lights. Each is painted for the pixels that it covers.

use bevy::{platform::collections::HashMap, prelude::*, render::RenderApp};
use mancala_art::{Glyph, paint_backdrop, paint_glow, paint_glyph, paint_medal, paint_spark};

use super::to_image;
use crate::{frame::Step, ui::Layout};

pub(super) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_some() {
        app.add_systems(Update, paint.in_set(Step::Polish));
    }
}

const MOST_KEPT: usize = 256;
/// A light is a blur, so one size serves for all.
const LIGHT_PIXELS: u32 = 96;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Icon(Glyph),
    /// Its place on the ladder in percent, and whether it is won.
    Medal(u8, bool),
    Glow,
    Spark,
    Backdrop,
}

/// A node that is waiting for its picture, which will be this many UI pixels wide.
#[derive(Component)]
struct Unpainted(Art, f32);

/// A square picture.
pub fn picture(art: Art, size: f32, tint: Color) -> impl Bundle {
    (
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        filled(art, size, tint),
    )
}

/// A picture for a node that has a size of its own.
pub fn filled(art: Art, size: f32, tint: Color) -> impl Bundle {
    (
        Unpainted(art, size),
        ImageNode { color: tint, image_mode: NodeImageMode::Stretch, ..default() },
    )
}

fn paint(
    mut commands: Commands,
    mut nodes: Query<(Entity, &Unpainted, &mut ImageNode)>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(Art, u32), Handle<Image>>>,
) {
    if painted.len() > MOST_KEPT {
        painted.clear();
    }
    for (entity, &Unpainted(art, size), mut node) in &mut nodes {
        let pixels = match art {
            Art::Icon(_) | Art::Medal(..) => (size * layout.density).round() as u32,
            Art::Glow | Art::Spark | Art::Backdrop => LIGHT_PIXELS,
        };
        let new = || {
            images.add(to_image(match art {
                Art::Icon(glyph) => paint_glyph(glyph, pixels),
                Art::Medal(place, is_won) => paint_medal(f32::from(place) / 100.0, is_won, pixels),
                Art::Glow => paint_glow(pixels),
                Art::Spark => paint_spark(pixels),
                Art::Backdrop => paint_backdrop(),
            }))
        };
        node.image = painted.entry((art, pixels)).or_insert_with(new).clone();
        commands.entity(entity).try_remove::<Unpainted>();
    }
}
