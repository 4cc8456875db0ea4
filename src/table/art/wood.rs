//! The board's picture, painted in the background for each new size.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use mancala_art::{BoardJob, BoardPlan, Picture};

use super::{is_due, sprite};
use crate::{
    frame::Step,
    platform::{self, Awake, Cover},
    settings::Settings,
    table::{BoardLayout, seeds::BoardRoot},
    ui::draw::to_image,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wood>()
        .add_systems(Startup, spawn_wood)
        .add_systems(Update, (paint_wood.run_if(is_due), dim_for_contrast).in_set(Step::Draw));
}

/// The widest picture that every WebGL2 phone accepts.
const LARGEST_PICTURE: f32 = 4000.0;
/// A new board shows at once at this many pixels a unit, until the sharp one is ready.
const DRAFT_RESOLUTION: f32 = 44.0;

#[derive(Component)]
struct WoodSprite;

fn spawn_wood(mut commands: Commands, root: Single<Entity, With<BoardRoot>>) {
    commands.spawn((WoodSprite, sprite(default(), Vec2::ZERO), ChildOf(*root)));
}

fn dim_for_contrast(settings: Res<Settings>, mut wood: Single<&mut Sprite, With<WoodSprite>>) {
    wood.color = if settings.high_contrast { Color::srgb(0.55, 0.55, 0.55) } else { Color::WHITE };
}

/// What is on show, and what is being painted.
#[derive(Resource, Default)]
struct Wood {
    /// The resolution of a draft counts as 0.
    shown: Option<(BoardPlan, f32)>,
    painting: Option<(f32, Task<Picture>)>,
}

fn paint_wood(
    layout: Res<BoardLayout>,
    mut wood: ResMut<Wood>,
    mut images: ResMut<Assets<Image>>,
    mut sprite: Single<&mut Sprite, With<WoodSprite>>,
    mut awake: ResMut<Awake>,
    mut cover: ResMut<Cover>,
) {
    let plan = layout.plan;
    let wanted =
        (layout.unit * layout.density).min(LARGEST_PICTURE / (plan.size().max_element() + 1.5));
    let mut show = |picture: Picture, resolution: f32| {
        let extent = UVec2::new(picture.width, picture.height).as_vec2() / resolution;
        (sprite.image, sprite.custom_size) = (images.add(to_image(picture)), Some(extent));
    };
    if wood.shown.is_none_or(|(shown, _)| shown != plan) {
        // A board that is not painted yet keeps the cover up, and there a draft would be wasted.
        if !cover.is_up() {
            show(BoardJob::new(plan, DRAFT_RESOLUTION).paint(), DRAFT_RESOLUTION);
        }
        *wood = Wood { shown: Some((plan, 0.0)), painting: None };
    }
    // During a resize the last picture stretches, and one painting is finished before the next.
    if let Some((resolution, task)) = &mut wood.painting
        && let Some(picture) = check_ready(task)
    {
        show(picture, *resolution);
        *wood = Wood { shown: Some((plan, *resolution)), painting: None };
    }
    if wood.shown != Some((plan, wanted)) || wood.painting.is_some() {
        let start = || (wanted, platform::paint_board(BoardJob::new(plan, wanted)));
        wood.painting.get_or_insert_with(start);
        awake.stay();
        cover.keep();
    }
}
