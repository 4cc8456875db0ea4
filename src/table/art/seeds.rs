//! The seeds' sprites and their shadows.

use bevy::prelude::*;
use mancala_rules::Style;

use super::{is_due, sprite};
use crate::{
    frame::Step,
    table::{BoardLayout, Place, Seed, motion::Flight},
    ui::{draw::to_image, view::BoardView},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeedArt>().add_systems(
        Update,
        (paint_seeds, dress_seeds, shade_seeds, cast_shadows)
            .chain()
            .run_if(is_due)
            .in_set(Step::Draw),
    );
}

/// One sheet holds every seed and shadow, so that they all draw in one batch.
#[derive(Resource, Default)]
struct SeedArt {
    painted_for: Option<(Style, u32)>,
    image: Handle<Image>,
    atlas: Handle<TextureAtlasLayout>,
    variants: usize,
    cell_size: f32,
}

fn paint_seeds(
    layout: Res<BoardLayout>,
    mut art: ResMut<SeedArt>,
    mut images: ResMut<Assets<Image>>,
    mut atlases: ResMut<Assets<TextureAtlasLayout>>,
) {
    // A little large, because seeds grow as they rise, and in steps, to spare a live resize.
    let radius = layout.plan.seed_radius() * layout.unit * layout.density * 1.15;
    let wanted = (layout.plan.style, (radius as u32 + 1).next_multiple_of(3));
    if art.painted_for != Some(wanted) {
        let sheet = mancala_art::paint_seeds(wanted.0, wanted.1 as f32);
        let grid = TextureAtlasLayout::from_grid(
            UVec2::splat(sheet.cell),
            sheet.columns,
            sheet.rows,
            None,
            None,
        );
        *art = SeedArt {
            painted_for: Some(wanted),
            image: images.add(to_image(sheet.picture)),
            atlas: atlases.add(grid),
            variants: sheet.variants as usize,
            cell_size: sheet.cell_size,
        };
    }
}

fn dress_seeds(
    mut commands: Commands,
    art: Res<SeedArt>,
    layout: Res<BoardLayout>,
    seeds: Query<(Entity, Ref<Seed>)>,
) {
    let size = Vec2::splat(art.cell_size * layout.plan.seed_radius());
    let cell = |index| Sprite {
        texture_atlas: Some(TextureAtlas { layout: art.atlas.clone(), index }),
        ..sprite(art.image.clone(), size)
    };
    for (entity, seed) in &seeds {
        if art.is_changed() || layout.is_changed() || seed.is_added() {
            let variant = seed.0 as usize % art.variants;
            let mut entity = commands.entity(entity);
            entity.insert(cell(variant)).despawn_children();
            entity.with_child((Shadow, cell(art.variants + variant)));
        }
    }
}

/// Where seeds lie in pairs, the buried ones are darker, so that an odd one on top stands out.
fn shade_seeds(
    layout: Res<BoardLayout>,
    view: Res<BoardView>,
    seeds: Query<(&Place, &mut Sprite)>,
) {
    for (&place, sprite) in seeds {
        let tint = match place {
            Place::In { bowl, slot } => {
                let count = view.count(bowl).unwrap_or_default().max(slot + 1);
                layout.plan.seed_tint(layout.drawn_as(bowl), slot, count)
            }
            _ => Vec3::ONE,
        };
        sprite
            .map_unchanged(|it| &mut it.color)
            .set_if_neq(Color::linear_rgb(tint.x, tint.y, tint.z));
    }
}

#[derive(Component)]
struct Shadow;

/// A shadow slips away from the light, spreads and pales as its seed rises.
fn cast_shadows(
    mut shadows: Query<(Ref<Shadow>, &ChildOf, &mut Transform, &mut Sprite)>,
    seeds: Query<Ref<Flight>>,
) {
    for (shadow, seed, mut transform, mut sprite) in &mut shadows {
        if let Ok(flight) = seeds.get(seed.parent())
            && (flight.is_changed() || shadow.is_added())
        {
            // A seed high in a pile still touches those under it.
            let rise = (flight.at.z - 2.5).max(0.0);
            let offset = Vec2::new(0.6, -0.8) * (0.032 + 0.026 * rise);
            *transform = Transform::from_translation(offset.extend(-0.002));
            sprite.color = Color::WHITE.with_alpha(1.0 / (1.0 + 0.16 * rise));
        }
    }
}
