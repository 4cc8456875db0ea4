//! The board's picture, painted in a task for each new size.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use mancala_art::{BoardPainter, BoardPlan, Picture};

use super::sprite;
use crate::{
    frame::Step,
    platform::{self, Awake},
    settings::Settings,
    table::{BoardLayout, seeds::BoardRoot},
    ui::draw::to_image,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wood>()
        .init_resource::<BoardPainted>()
        .add_systems(Startup, spawn_wood)
        .add_systems(Update, (paint_wood, dim_for_contrast).in_set(Step::Draw));
}

/// The widest picture that every WebGL2 phone accepts.
const LARGEST_PICTURE: f32 = 4000.0;
/// A new board shows at once at this many pixels a unit, until the sharp one is ready.
const DRAFT_RESOLUTION: f32 = 44.0;
/// The browser paints this many pixels between two frames.
const SLICE: u32 = 20_000;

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
    shown: Option<(BoardPlan, f32)>,
    painting: Option<(f32, Task<(Picture, Vec2)>)>,
}

/// Whether the board has been shown at its full sharpness yet.
#[derive(Resource, Default)]
pub struct BoardPainted(pub bool);

fn paint_wood(
    mut painted: ResMut<BoardPainted>,
    layout: Res<BoardLayout>,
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
                platform::yield_to_frame().await;
            }
            let extent = painter.extent();
            (painter.finish(), extent)
        });
        wood.painting = Some((wanted, painting));
    }
}
