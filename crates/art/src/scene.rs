//! A whole position in one still picture.

use glam::{UVec2, Vec2, Vec4};
use mancala_rules::Bowl;

use crate::colour::over;
use crate::light::SHADOWWARD;
use crate::seeds::Seed;
use crate::{BoardPainter, BoardPlan, Picture, pile};

/// How far a resting seed's shadow falls, in seed radii.
const SHADOW_OFFSET: f32 = 0.3;
/// How far a seed or its shadow reaches from its centre, in seed radii.
const SPRITE_REACH: f32 = 1.45;

/// Paints a board with `count` seeds piled in each bowl. The picture covers the same extent as
/// a [`BoardPainter`]'s.
pub fn paint_scene(plan: BoardPlan, pixels_per_unit: f32, count: impl Fn(Bowl) -> u8) -> Picture {
    let scale = pixels_per_unit.max(1.0);
    let mut picture = BoardPainter::new(plan, scale).finish();
    let rests = plan.bowls().flat_map(|bowl| pile::rests(&plan, bowl).take(count(bowl).into()));
    for (variant, rest) in (0..).zip(rests) {
        let seed = Seed::new(plan.look, variant);
        lay_seed(&mut picture, &seed, rest.at * scale, plan.seed_radius() * scale);
    }
    picture
}

/// Draws a seed and its shadow. `centre` is in pixels from the picture's centre, with y up.
pub(crate) fn lay_seed(picture: &mut Picture, seed: &Seed, centre: Vec2, radius: f32) {
    stamp(picture, centre + SHADOWWARD * SHADOW_OFFSET * radius, radius, |at| seed.shadow(at));
    stamp(picture, centre, radius, |at| seed.colour(at, radius.recip()));
}

fn stamp(picture: &mut Picture, centre: Vec2, radius: f32, sprite: impl Fn(Vec2) -> Vec4) {
    let middle = picture.size() / 2.0 + centre * Vec2::new(1.0, -1.0);
    let first: UVec2 = (middle - radius * SPRITE_REACH).max(Vec2::ZERO).as_uvec2();
    let end = (middle + radius * SPRITE_REACH).ceil().min(picture.size()).as_uvec2();
    for y in first.y..end.y {
        for x in first.x..end.x {
            let colour = sprite((picture.centre_of(x, y) - centre) / radius);
            if colour.w > 0.0 {
                picture.set(x, y, over(colour, picture.get(x, y)));
            }
        }
    }
}
