//! The paths of moves: an arrow for each, and a ghost seed in every bowl that will get one.

use bevy::prelude::*;
use mancala_art::{Arrow, paint_ghost_seed};
use mancala_rules::Bowl;

use super::{at, tinted};
use crate::{
    frame::Step,
    table::{ActiveMatch, BoardLayout, Mark, Marks, Route, seeds::BoardRoot},
    ui::Palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_paths.in_set(Step::Draw));
}

/// An arrow can be as large as the board, and more pixels a unit than this would slow its frame.
const FINEST_ARROW: f32 = 150.0;
/// A ghost's picture, with its dark edge, in seed radii.
const GHOST_WIDTH: f32 = 2.4;

#[derive(Component)]
struct PathSprite;

fn draw_paths(
    mut commands: Commands,
    marks: Res<Marks>,
    layout: Res<BoardLayout>,
    palette: Res<Palette>,
    active: Res<ActiveMatch>,
    mut images: ResMut<Assets<Image>>,
    old: Query<Entity, With<PathSprite>>,
    root: Single<Entity, With<BoardRoot>>,
    mut drawn: Local<Vec<Mark>>,
) {
    // Other marks change many times a second while the computer thinks aloud.
    let paths = || marks.iter().filter(|mark| matches!(mark, Mark::Path(..)));
    if paths().eq(&*drawn) && !layout.is_changed() && !palette.is_changed() && !active.is_changed()
    {
        return;
    }
    *drawn = paths().cloned().collect();
    old.iter().for_each(|sprite| commands.entity(sprite).despawn());
    let mut show = |sprite, place| _ = commands.spawn((PathSprite, sprite, place, ChildOf(*root)));
    let (plan, resolution) = (layout.plan, layout.unit * layout.density);
    for mark in &*drawn {
        let Mark::Path(route, bowls) = mark else { continue };
        let [first, .., last] = bowls[..] else { continue };
        let Bowl::Pit(from) = layout.drawn_as(first) else { continue };
        let is_bold = drawn.len() == 1 || !matches!(route, Route::Mistake | Route::Following);
        let colour = route.colour(&palette);
        let has_ghost = |bowl| is_bold && bowls[1..].contains(&bowl);
        let with_ghost = |bowl| active.position().seeds(bowl) + u8::from(has_ghost(bowl));

        let (arrow, scale) =
            (Arrow { from, to: layout.drawn_as(last), is_bold }, resolution.min(FINEST_ARROW));
        let (arrow, centre) = arrow.paint(plan, scale, |bowl| with_ghost(layout.drawn_as(bowl)));
        show(tinted(arrow, scale, colour, &mut images), at(centre, 6.0 + f32::from(is_bold)));

        let ghost = paint_ghost_seed((GHOST_WIDTH * plan.seed_radius() * resolution) as u32);
        let ghost = tinted(ghost, resolution, colour, &mut images);
        for bowl in active.position().bowls().filter(|&bowl| has_ghost(bowl)) {
            if let Some(rest) =
                plan.first_rests(layout.drawn_as(bowl), with_ghost(bowl).into()).pop()
            {
                show(ghost.clone(), at(rest.at, 5.5));
            }
        }
    }
}
