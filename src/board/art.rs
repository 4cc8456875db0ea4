//! Dresses the table in painted pictures. They are painted again only when the size changes.

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use mancala_art::{BoardPainter, BoardPlan, Picture, paint_backdrop};
use mancala_rules::Look;

use super::{Hand, Layout, Mark, Marks, Seed, motion::Flight, table::BoardRoot};
use crate::{
    Step,
    platform::{self, Awake},
    settings::Settings,
    ui::Palette,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wood>()
        .init_resource::<BoardPainted>()
        .init_resource::<SeedArt>()
        .add_systems(Startup, set_the_stage);
    // With no renderer, as in the headless tests, nobody would see the pictures.
    if app.get_sub_app(bevy::render::RenderApp).is_some() {
        app.add_systems(
            Update,
            (
                (
                    fit_backdrop,
                    show_hand,
                    paint_wood,
                    (paint_seeds, dress_seeds, cast_shadows).chain(),
                ),
                draw_marks.run_if(resource_changed::<Marks>.or_else(resource_changed::<Layout>)),
            )
                .in_set(Step::Draw),
        );
    }
}

/// The widest picture that every WebGL2 phone accepts.
const LARGEST_PICTURE: f32 = 4000.0;
/// A new board shows at once at this many pixels a unit, until the sharp one is ready.
const DRAFT_RESOLUTION: f32 = 44.0;
/// The browser paints this many pixels between two frames.
const SLICE: u32 = 20_000;

const HAND_PICTURE: u32 = 320;

pub fn to_image(picture: Picture) -> Image {
    Image::new(
        Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

fn sprite(image: Handle<Image>, size: Vec2) -> Sprite {
    Sprite { image, custom_size: Some(size), ..default() }
}

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct WoodSprite;

#[derive(Component)]
struct HandSprite;

fn set_the_stage(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    root: Single<Entity, With<BoardRoot>>,
) {
    // The pictures are already lit and smoothed, so the camera does no more to them.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let backdrop = sprite(images.add(to_image(paint_backdrop())), Vec2::ZERO);
    commands.spawn((Backdrop, backdrop, Transform::from_xyz(0.0, 0.0, -1.0)));
    let hand =
        sprite(images.add(to_image(mancala_art::paint_hand(HAND_PICTURE))), Vec2::splat(4.0));
    commands.spawn((HandSprite, hand, Transform::from_scale(Vec3::ZERO), ChildOf(*root)));
    commands.spawn((WoodSprite, sprite(default(), Vec2::ZERO), ChildOf(*root)));
}

fn fit_backdrop(
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut wood: Single<&mut Sprite, (With<WoodSprite>, Without<Backdrop>)>,
) {
    backdrop.custom_size = Some(layout.canvas * layout.scale);
    (backdrop.color, wood.color) = match settings.high_contrast {
        true => (Color::BLACK, Color::srgb(0.55, 0.55, 0.55)),
        false => (Color::WHITE, Color::WHITE),
    };
}

/// Over the piles, and under the seeds that it holds and drops.
fn show_hand(hand: Single<&Hand>, mut sprite: Single<&mut Transform, With<HandSprite>>) {
    let scale = Vec2::splat(hand.radius).extend(1.0);
    sprite.set_if_neq(Transform::from_translation(hand.at.extend(1.995)).with_scale(scale));
}

/// The board's picture: what is on show, and what is being painted.
#[derive(Resource, Default)]
struct Wood {
    shown: Option<(BoardPlan, f32)>,
    painting: Option<(f32, Task<(Picture, Vec2)>)>,
}

/// Whether the board has been shown at its full sharpness yet.
#[derive(Resource, Default)]
pub struct BoardPainted(pub bool);

fn paint_wood(
    mut painted: ResMut<BoardPainted>,
    layout: Res<Layout>,
    mut wood: ResMut<Wood>,
    mut images: ResMut<Assets<Image>>,
    mut sprite: Single<&mut Sprite, With<WoodSprite>>,
    mut awake: ResMut<Awake>,
) {
    let plan = layout.plan;
    let wanted =
        (layout.unit * layout.density).min(LARGEST_PICTURE / (plan.size().max_element() + 1.5));
    let mut show = |picture, extent| {
        (sprite.image, sprite.custom_size) = (images.add(to_image(picture)), Some(extent));
    };
    if wood.shown.is_none_or(|(shown, _)| shown != plan) {
        let draft = BoardPainter::new(plan, DRAFT_RESOLUTION);
        let extent = draft.extent();
        show(draft.finish(), extent);
        *wood = Wood { shown: Some((plan, DRAFT_RESOLUTION)), painting: None };
    }
    // During a resize the last picture stretches, and one painting is finished before the next.
    if let Some((resolution, task)) = &mut wood.painting {
        awake.stay();
        if let Some((picture, extent)) = check_ready(task) {
            show(picture, extent);
            painted.0 = true;
            *wood = Wood { shown: Some((plan, *resolution)), painting: None };
        }
    } else if wood.shown != Some((plan, wanted)) {
        awake.stay();
        let painting = AsyncComputeTaskPool::get().spawn(async move {
            let mut painter = BoardPainter::new(plan, wanted);
            while !painter.paint_some(SLICE) {
                platform::breathe().await;
            }
            let extent = painter.extent();
            (painter.finish(), extent)
        });
        wood.painting = Some((wanted, painting));
    }
}

/// One sheet holds every seed and shadow, so that they all draw in one batch.
#[derive(Resource, Default)]
struct SeedArt {
    painted_for: Option<(Look, u32)>,
    image: Handle<Image>,
    atlas: Handle<TextureAtlasLayout>,
    variants: usize,
    cell_size: f32,
}

fn paint_seeds(
    layout: Res<Layout>,
    mut art: ResMut<SeedArt>,
    mut images: ResMut<Assets<Image>>,
    mut atlases: ResMut<Assets<TextureAtlasLayout>>,
) {
    // A little large, because seeds grow as they rise, and in steps, to spare a live resize.
    let radius = layout.plan.seed_radius() * layout.unit * layout.density * 1.15;
    let wanted = (layout.plan.look, (radius as u32 + 1).next_multiple_of(3));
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
    layout: Res<Layout>,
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

#[derive(Component)]
struct MarkSprite;

/// The marks that need a painted picture. The others are plain UI nodes.
fn draw_marks(
    mut commands: Commands,
    marks: Res<Marks>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    mut images: ResMut<Assets<Image>>,
    old: Query<Entity, With<MarkSprite>>,
    root: Single<Entity, With<BoardRoot>>,
    mut burnt: Local<(u32, Handle<Image>)>,
) {
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let resolution = layout.unit * layout.density;
    for mark in marks.iter() {
        let (sprite, at) = match *mark {
            Mark::Burnt(pit) => {
                let hollow = layout.hollow(pit);
                let diameter = (2.0 * hollow.half_size.x * resolution).ceil() as u32;
                if burnt.0 != diameter {
                    *burnt =
                        (diameter, images.add(to_image(mancala_art::paint_burnt_mark(diameter))));
                }
                (sprite(burnt.1.clone(), 2.0 * hollow.half_size), hollow.centre.extend(0.5))
            }
            Mark::Target(bowl) => {
                let hollow = layout.hollow(bowl);
                let stroke = (0.022 * resolution).max(2.0 * layout.density);
                let outline =
                    mancala_art::paint_dashed_outline(hollow.half_size * resolution, stroke);
                let size = UVec2::new(outline.width, outline.height).as_vec2() / resolution;
                let outline = sprite(images.add(to_image(outline)), size);
                (Sprite { color: palette.accent, ..outline }, hollow.centre.extend(5.0))
            }
            _ => continue,
        };
        commands.spawn((MarkSprite, sprite, Transform::from_translation(at), ChildOf(*root)));
    }
}
