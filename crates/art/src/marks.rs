//! What is laid over the board: the scorch of a burnt pit, a dashed outline, a ghost seed, and the hand.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use glam::{UVec2, Vec2, Vec3};
use mancala_rules::Side;

use crate::Picture;
use crate::colour::{over, rgb};
use crate::light::SHADOWWARD;
use crate::math::{coverage, hump, ramp, rounded_box, wrap};
use crate::noise::clouds;

/// The distance between hatching lines, in pit radii.
const HATCH_PITCH: f32 = 0.2;
/// A dash and its gap, in stroke widths.
const DASH_PITCH: f32 = 5.0;

/// Paints charring that fills a pit, hatched and crossed so that it reads without colour.
pub fn paint_burnt_mark(size_px: UVec2) -> Picture {
    let pixel = 2.0 / size_px.min_element().max(1) as f32;
    let half_size = size_px.as_vec2() * pixel / 2.0;
    let [soot, charcoal, ember, ash] = [0x0B0706, 0x2A1D18, 0x6A321A, 0xD2B8A0].map(rgb);
    Picture::paint(size_px, |at| {
        let at = at * pixel;
        let out = 1.0 + rounded_box(at, half_size, 1.0);
        let slanted = Vec2::new(at.x + at.y, at.x - at.y) * FRAC_1_SQRT_2;
        let lit = ramp(-0.6, 1.0, at.dot(SHADOWWARD));
        let mottle = clouds(at * 4.0);
        let cracks = hump(clouds(at * Vec2::new(5.0, 7.0) + 20.0), 0.07);
        let char = soot.lerp(charcoal, lit * (0.7 + 0.5 * mottle) * (1.0 - 0.8 * cracks));
        let hatch = coverage(wrap(slanted.y / HATCH_PITCH).abs() * HATCH_PITCH - 0.024, pixel);
        let hatched = char.lerp(ember, hatch * (0.3 + 0.45 * lit + 0.25 * mottle));
        let arm = Vec2::new(slanted.abs().max_element(), slanted.abs().min_element());
        let thickness = (0.6 * pixel).max(0.036);
        let cross = rounded_box(arm, Vec2::new(0.56, thickness), thickness);
        let colour = hatched
            .lerp(soot, 0.8 * ramp(0.07, 0.0, cross))
            .lerp(ash * (0.85 + 0.2 * mottle), coverage(cross, pixel));
        colour.extend(0.95 * ramp(1.0, 0.93 + 0.04 * mottle - pixel, out))
    })
}

/// Paints a white, evenly dashed line along a capsule of `half_size_px`. The picture is centred
/// on it and reaches `stroke_px` further on each side.
pub fn paint_dashed_outline(half_size_px: Vec2, stroke_px: f32) -> Picture {
    let (half_size, stroke) = (half_size_px.max(Vec2::ONE), stroke_px.max(0.5));
    let radius = half_size.min_element();
    let straight = half_size.max_element() - radius;
    // A whole number of dashes in each quarter keeps the outline symmetrical.
    let quarter = straight + radius * FRAC_PI_2;
    let pitch = quarter / (quarter / (stroke * DASH_PITCH)).round().max(1.0);
    Picture::paint(((half_size + stroke) * 2.0).ceil().as_uvec2(), |at| {
        let across = rounded_box(at, half_size, radius);
        let at = if half_size.y > half_size.x { at.perp() } else { at }.abs();
        let along = at.x.min(straight) + radius * (at.x - straight).max(0.0).atan2(at.y);
        let in_dash = Vec2::new(wrap(along / pitch) * pitch, across);
        let dash = rounded_box(in_dash, Vec2::new(0.32 * pitch, stroke / 2.0), stroke / 2.0);
        Vec3::ONE.extend(coverage(dash, 1.0))
    })
}

/// Paints a seed that is yet to be sown, for tinting: a white ring round a haze, with a dark edge.
pub fn paint_ghost_seed(pixels: u32) -> Picture {
    let pixel = 2.0 / pixels.max(1) as f32;
    Picture::paint(UVec2::splat(pixels), |at| {
        let out = at.length() * pixel;
        let ring = coverage(0.64 - out, pixel);
        let seed = Vec3::ONE.extend(coverage(out - 0.82, pixel) * (0.12 + 0.88 * ring));
        over(seed, Vec3::ZERO.extend(0.7 * ring * ramp(1.0, 0.8, out)))
    })
}

/// Paints a hand that carries lifted seeds: a felt dish and its shadow, with a brass rim for South
/// and a turquoise one for North. The dish takes up the middle half of the picture's width.
pub fn paint_hand(side: Side, width_px: u32) -> Picture {
    let pixel = 4.0 / width_px.max(1) as f32;
    let [felt, lit_felt, metal, gleam] = match side {
        Side::South => [0x0C1F1E, 0x24504B, 0x8A6220, 0xFFE2A0].map(rgb),
        Side::North => [0x081638, 0x1C4690, 0x1E9AA4, 0xD8FFFC].map(rgb),
    };
    Picture::paint(UVec2::splat(width_px), |at| {
        let at = at * pixel;
        let (out, shadowward) = (at.length(), at.dot(SHADOWWARD));
        let dish = felt.lerp(lit_felt, ramp(-0.9, 1.0, shadowward));
        let rim = metal.lerp(gleam, hump(out - 0.95, 0.07) * ramp(1.6, -1.0, shadowward));
        let colour = rim.lerp(dish, coverage(out - 0.91, pixel));
        let shadow = 0.6 * ramp(1.4, 0.6, (at - SHADOWWARD * 0.45).length());
        over(colour.extend(coverage(out - 1.0, pixel)), Vec3::ZERO.extend(shadow))
    })
}
