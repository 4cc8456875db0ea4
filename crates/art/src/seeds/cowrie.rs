//! Cowrie shells: a porcelain hump ringed with gold, or the flat side with its toothed slit.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{Point, Seed};
use crate::light::{LAMP, glint, window};
use crate::math::{hump, ramp};
use crate::noise::clouds;

const IVORY: Vec3 = Vec3::new(0.9, 0.83, 0.68);
const GOLD: Vec3 = Vec3::new(0.85, 0.42, 0.07);
const SLIT: Vec3 = Vec3::new(0.04, 0.016, 0.008);
const STAIN: Vec3 = Vec3::new(0.36, 0.18, 0.07);
/// The colours of the hump: butter, slate, fawn and sand.
const BACKS: [Vec3; 4] = [
    Vec3::new(0.85, 0.6, 0.16),
    Vec3::new(0.5, 0.46, 0.4),
    Vec3::new(0.48, 0.24, 0.08),
    Vec3::new(0.78, 0.58, 0.3),
];
/// Teeth along half the slit.
const TEETH: f32 = 5.5;

pub fn shade(seed: &Seed, point: &Point) -> Vec3 {
    let shows_slit = seed.variant % 5 % 2 == 1;
    let (colour, tilt) = if shows_slit { underside(seed, point) } else { back(seed, point) };
    let normal = (point.normal + seed.axis.rotate(tilt).extend(0.0)).normalize();
    // Light seeps through the shell, so its shaded side is warm rather than grey.
    let facing = ramp(-0.35, 1.05, normal.dot(LAMP));
    let light = Vec3::new(0.27, 0.17, 0.11).lerp(Vec3::splat(1.02), facing);
    let shine = 0.95 * window(normal, point.pixel.max(0.04)) + 0.1 * glint(normal, 30.0);
    let gloss = ramp(0.1, 0.5, colour.x);
    (colour * light * (0.62 + 0.38 * ramp(0.0, 0.6, point.normal.z)))
        .lerp(Vec3::ONE, (shine * gloss).min(1.0))
}

/// The colour at a point, and how its normal leans from that of a plain egg.
fn back(seed: &Seed, point: &Point) -> (Vec3, Vec2) {
    let local = point.local;
    let mottle = clouds(local * 2.2 + seed.markings);
    let from_crown = (local + Vec2::new(0.06, 0.0)) / Vec2::new(0.74, 0.68);
    let out = from_crown.length() + 0.06 * mottle;
    let tone = seed.variant as usize % BACKS.len();
    let mut colour = IVORY.lerp(BACKS[tone], ramp(1.12, 0.72, out) * (0.85 + 0.3 * mottle));
    if tone == 2 {
        let spots = clouds(local * Vec2::new(8.0, 5.5) + seed.markings);
        colour = colour.lerp(IVORY, ramp(0.15, 0.4, spots) * 0.8);
    } else {
        let ends_open = ramp(0.05, 0.4, from_crown.y.abs());
        colour = colour.lerp(GOLD, hump(out - 0.95, 0.11) * (0.25 + 0.55 * ends_open));
    }
    let notch = hump(local.y, 0.13) * ramp(0.84, 1.0, local.x.abs());
    // The hump rises from a flatter rim.
    (colour.lerp(STAIN, notch * 0.8), from_crown * -0.25 * hump(out - 1.14, 0.22))
}

fn underside(seed: &Seed, point: &Point) -> (Vec3, Vec2) {
    let local = point.local;
    let across = local.y - 0.13 * (1.0 - local.x * local.x) + 0.06;
    let (side, off) = (across.signum(), across.abs());
    let (flank, tooth) = ((local.x * TEETH + side * 0.2) * TAU).sin_cos();
    let toothed = ramp(0.92, 0.7, local.x.abs());
    let gape = 0.085 + 0.07 * hump(local.x - 0.68, 0.4) - 0.04 * tooth * toothed;
    let furrow = ramp(0.44, 0.1, off) * toothed;
    let blush = ramp(0.55, 1.0, local.length()) * (0.4 + 0.3 * clouds(local + seed.markings));
    let soft = point.pixel.max(0.02);
    let colour = IVORY
        .lerp(BACKS[3], blush)
        .lerp(STAIN, furrow * ramp(0.2, -1.0, tooth) * 0.7 + 0.25 * hump(off, 0.3))
        .lerp(SLIT, ramp(soft, -soft, off - gape));
    // Each lip is a cushion that rolls into the slit.
    let roll = -side * 0.75 * ramp(0.42, 0.05, off);
    (colour, Vec2::new(0.3 * flank * furrow, roll) - local * 0.3 * point.normal.z)
}
