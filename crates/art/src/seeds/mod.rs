//! Sprite sheets of seeds and their shadows, lit once in many orientations.

mod bone;
mod cowrie;
mod glass;
mod nut;
mod stone;

use glam::{UVec2, Vec2, Vec3, Vec4};
use mancala_rules::Style;

use crate::Picture;
use crate::light::SHADOWWARD;
use crate::math::{arch, coverage, hump, ramp};
use crate::noise::Dice;

const VARIANTS: u32 = 30;
const COLUMNS: u32 = 10;
/// A cell's least side in seed radii: room for the blur of a shadow.
const CELL_SIZE: f32 = 2.9;
/// Turning each variant by this much more than the last keeps any few of them unalike.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A grid of square sprites in reading order: `variants` seeds, then the shadow of each.
/// The lighting is painted in, so the sprites must not be rotated.
#[derive(Clone, Debug, PartialEq)]
pub struct SeedSheet {
    /// All the cells.
    pub picture: Picture,
    /// A cell's side in pixels.
    pub cell: u32,
    /// Cells across.
    pub columns: u32,
    /// Cells down.
    pub rows: u32,
    /// How many different seeds there are. Cell `variants + i` is the centred shadow of seed `i`.
    pub variants: u32,
    /// A cell's side in seed radii.
    pub cell_size: f32,
}

/// Paints the seeds of a style, with half their longest dimension `radius_px` (at least 1) long.
pub fn paint_seeds(style: Style, radius_px: f32) -> SeedSheet {
    let radius_px = radius_px.max(1.0);
    let cell = (radius_px * CELL_SIZE).ceil() as u32 + 2;
    let rows = 2 * VARIANTS / COLUMNS;
    let mut picture = Picture::clear(UVec2::new(COLUMNS, rows) * cell);
    let corner = |index: u32| UVec2::new(index % COLUMNS, index / COLUMNS) * cell;
    for variant in 0..VARIANTS {
        let seed = Seed::new(style, variant);
        let (body, shadow) = (corner(variant), corner(VARIANTS + variant));
        for (x, y) in (0..cell).flat_map(|y| (0..cell).map(move |x| (x, y))) {
            let from_centre = UVec2::new(x, y).as_vec2() + 0.5 - cell as f32 / 2.0;
            let at = from_centre * Vec2::new(1.0, -1.0) / radius_px;
            picture.set(body.x + x, body.y + y, seed.colour(at, radius_px.recip()));
            picture.set(shadow.x + x, shadow.y + y, seed.shadow(at));
        }
    }
    let cell_size = cell as f32 / radius_px;
    SeedSheet { picture, cell, columns: COLUMNS, rows, variants: VARIANTS, cell_size }
}

/// One seed: an egg of radius 1 along its axis.
pub(crate) struct Seed {
    style: Style,
    variant: u32,
    /// The unit vector along its length.
    axis: Vec2,
    half_size: Vec2,
    /// How much narrower it is at one end than at the other.
    taper: f32,
    /// Where in the noise its markings come from.
    markings: Vec2,
    tint: Vec3,
}

/// A point on a seed's upper side.
struct Point {
    /// From the centre on screen, scaled so that the outline is the unit circle.
    on_screen: Vec2,
    /// The same along and across the seed.
    local: Vec2,
    normal: Vec3,
    /// A sample's width, in seed radii.
    pixel: f32,
}

impl Seed {
    pub fn new(style: Style, variant: u32) -> Self {
        let variant = variant % VARIANTS;
        let mut dice = Dice::new(variant + 500);
        let (breadth, taper) = match style {
            Style::Carved | Style::Winter => (dice.between(0.9, 0.98), dice.between(0.0, 0.04)),
            Style::Boat => (dice.between(0.66, 0.72), dice.between(0.13, 0.2)),
            Style::Folding => (dice.between(0.82, 0.93), dice.between(0.03, 0.11)),
            Style::Tulip => (dice.between(0.86, 0.97), dice.between(0.0, 0.05)),
            Style::Steppe => (1.0, 0.0),
        };
        let half_size = Vec2::new(1.0, breadth) * dice.between(0.95, 1.0);
        let axis = Vec2::from_angle(variant as f32 * GOLDEN_ANGLE);
        let markings = Vec2::new(dice.between(0.0, 90.0), dice.between(0.0, 90.0));
        Self { style, variant, axis, half_size, taper, markings, tint: Vec3::ONE }
    }

    pub fn tinted(self, tint: Vec3) -> Self {
        Self { tint, ..self }
    }

    /// The colour of the pixel centred on `at`. Both it and `pixel` are in seed radii.
    pub fn colour(&self, at: Vec2, pixel: f32) -> Vec4 {
        let outside = self.distance(at);
        if outside > 3.0 * pixel {
            return Vec4::ZERO;
        }
        // Highlights and teeth are finer than the pixels of a small seed.
        let colour = if pixel > 1.0 / 30.0 {
            let offsets = [(0.125, 0.375), (0.375, -0.125), (-0.125, -0.375), (-0.375, 0.125)];
            let sample = |offset| self.shade(at + Vec2::from(offset) * pixel, pixel * 0.6);
            offsets.into_iter().map(sample).sum::<Vec3>() / 4.0
        } else {
            self.shade(at, pixel)
        };
        (colour * self.tint).extend(coverage(outside, pixel))
    }

    pub fn shadow(&self, at: Vec2) -> Vec4 {
        let outside = self.distance(at);
        let alpha = 0.88 * ramp(0.44, -0.26, outside);
        if alpha == 0.0 {
            return Vec4::ZERO;
        }
        // Glass gathers the lamp into a coloured crescent inside its own shadow.
        let focus = hump(at.length() - 0.62, 0.46) * ramp(0.2, 0.85, at.dot(SHADOWWARD));
        match self.style {
            Style::Carved | Style::Winter => {
                (glass::glow(self) * 0.33 * focus * focus).extend(alpha)
            }
            Style::Boat | Style::Folding | Style::Tulip | Style::Steppe => Vec3::ZERO.extend(alpha),
        }
    }

    fn shade(&self, at: Vec2, pixel: f32) -> Vec3 {
        let local = self.local(at).clamp_length_max(0.995);
        let slope = local * Vec2::new(self.half_size.y / self.half_size.x, 1.0);
        let normal = self.axis.rotate(slope).extend(arch(local.length())).normalize();
        let point = Point { on_screen: self.axis.rotate(local), local, normal, pixel };
        let colour = match self.style {
            Style::Carved | Style::Winter => glass::shade(self, &point),
            Style::Boat => cowrie::shade(self, &point),
            Style::Folding => nut::shade(self, &point),
            Style::Tulip => stone::shade(self, &point),
            Style::Steppe => bone::shade(self, &point),
        };
        colour.min(Vec3::ONE)
    }

    fn local(&self, at: Vec2) -> Vec2 {
        let local = Vec2::new(at.dot(self.axis), self.axis.perp_dot(at)) / self.half_size;
        Vec2::new(local.x, local.y / (1.0 - self.taper * local.x.clamp(-1.0, 1.0)))
    }

    /// Roughly how far outside the outline a point is.
    fn distance(&self, at: Vec2) -> f32 {
        let local = self.local(at);
        let steepness = (local.normalize_or(Vec2::X) / self.half_size).length();
        (local.length() - 1.0) / steepness
    }
}
