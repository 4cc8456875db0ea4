//! A whole position in one still picture.

use glam::{UVec2, Vec2, Vec4};
use mancala_rules::{Bowl, Pit, Position, Side};
use serde::{Deserialize, Serialize};

use crate::board::picture_size;
use crate::colour::over;
use crate::light::SHADOWWARD;
use crate::seeds::Seed;
use crate::{BoardPainter, BoardPlan, Picture, tuzdik};

/// How far a resting seed's shadow falls, in seed radii.
const SHADOW_OFFSET: f32 = 0.3;
/// How far a seed or its shadow reaches from its centre, in seed radii.
const SPRITE_REACH: f32 = 1.45;

/// Paints a board with `count` seeds piled in each bowl. The picture covers the same extent as
/// a [`BoardPainter`]'s.
pub fn paint_scene(plan: BoardPlan, pixels_per_unit: f32, count: impl Fn(Bowl) -> u8) -> Picture {
    let scale = pixels_per_unit.max(1.0);
    let mut picture = BoardPainter::new(plan, scale).finish();
    let mut variants = 0..;
    for bowl in plan.bowls() {
        let count = count(bowl);
        let rests = (0..count).zip(plan.first_rests(bowl, count.into()));
        for ((slot, rest), variant) in rests.zip(&mut variants) {
            let seed = Seed::new(plan.style, variant).tinted(plan.seed_tint(bowl, slot, count));
            lay_seed(&mut picture, &seed, rest.at * scale, plan.seed_radius() * scale);
        }
    }
    picture
}

/// All that a board's picture depends on, so that a worker can paint it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardJob {
    plan: BoardPlan,
    scale: f32,
    /// In the order of [`BoardPlan::bowls`].
    seeds: Vec<u8>,
    tuzdiks: [Option<Pit>; 2],
}

impl BoardJob {
    /// A board with nothing on it.
    pub fn new(plan: BoardPlan, pixels_per_unit: f32) -> Self {
        Self { plan, scale: pixels_per_unit.max(1.0), seeds: Vec::new(), tuzdiks: [None; 2] }
    }

    /// With a position's seeds, and a mark in each tuzdik.
    pub fn showing(self, position: &Position) -> Self {
        let seeds = self.plan.bowls().map(|bowl| position.seeds(bowl)).collect();
        Self { seeds, tuzdiks: Side::BOTH.map(|owner| position.tuzdik(owner)), ..self }
    }

    /// The picture's size in pixels, with the board's shadow.
    pub fn size(&self) -> UVec2 {
        picture_size(self.plan, self.scale)
    }

    /// Takes about a tenth of a second for a board that fills a laptop's window.
    pub fn paint(&self) -> Picture {
        let Self { plan, scale, .. } = *self;
        let count = |bowl| plan.bowls().zip(&self.seeds).find(|(it, _)| *it == bowl);
        let mut picture = paint_scene(plan, scale, |bowl| count(bowl).map_or(0, |(_, &it)| it));
        for (owner, pit) in Side::BOTH.into_iter().zip(self.tuzdiks) {
            let Some(pit) = pit else { continue };
            let hollow = plan.bowl(pit.into());
            let radius = hollow.half_size.min_element();
            let half_size = hollow.half_size / radius;
            let mark = |at| tuzdik::colour(owner, at, half_size, (radius * scale).recip());
            stamp(&mut picture, hollow.centre * scale, radius * scale, half_size, mark);
        }
        picture
    }
}

/// Draws a seed and its shadow. `centre` is in pixels from the picture's centre, with y up.
pub(crate) fn lay_seed(picture: &mut Picture, seed: &Seed, centre: Vec2, radius: f32) {
    let (shadow, reach) = (centre + SHADOWWARD * SHADOW_OFFSET * radius, Vec2::splat(SPRITE_REACH));
    stamp(picture, shadow, radius, reach, |at| seed.shadow(at));
    stamp(picture, centre, radius, reach, |at| seed.colour(at, radius.recip()));
}

/// Draws a sprite whose unit is `radius` pixels, as far as `reach` of those units each way.
fn stamp(
    picture: &mut Picture,
    centre: Vec2,
    radius: f32,
    reach: Vec2,
    sprite: impl Fn(Vec2) -> Vec4,
) {
    let middle = picture.size() / 2.0 + centre * Vec2::new(1.0, -1.0);
    let first: UVec2 = (middle - radius * reach).max(Vec2::ZERO).as_uvec2();
    let end = (middle + radius * reach).ceil().min(picture.size()).as_uvec2();
    for y in first.y..end.y {
        for x in first.x..end.x {
            let colour = sprite((picture.centre_of(x, y) - centre) / radius);
            if colour.w > 0.0 {
                picture.set(x, y, over(colour, picture.get(x, y)));
            }
        }
    }
}
