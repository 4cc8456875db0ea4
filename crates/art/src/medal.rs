//! A level's medal: a struck coin with a star of five seeds, or the socket that waits for it.

use std::f32::consts::TAU;

use glam::{FloatExt, UVec2, Vec2, Vec3, Vec4};

use crate::Picture;
use crate::colour::{over, rgb};
use crate::light::{LAMP, SHADOWWARD, glint};
use crate::math::{arch, coverage, hump, ramp, wrap};
use crate::noise::noise;

/// The coin's radius in halves of the picture's side, which leaves room for its shadow. Other
/// lengths are in coin radii.
const RADIUS: f32 = 0.92;
const RIM: f32 = 0.85;
const BEAD_RING: f32 = 0.765;
const BEAD: f32 = 0.042;
const BEADS: f32 = 30.0;
/// Bronze to gold, each in shadow, in plain light and at its brightest. The two between are
/// given because a plain mix of bronze and silver is pink.
const METALS: [[u32; 3]; 5] = [
    [0x2A1206, 0xA85E2A, 0xFFCC98],
    [0x2E1C0E, 0xB4844C, 0xFFE4BE],
    [0x20262C, 0xB0B9C0, 0xFFFFFF],
    [0x42280C, 0xE4BE74, 0xFFF8DC],
    [0x4A2402, 0xEEB028, 0xFFF8C4],
];

/// Paints a medal that is bronze at `place` 0, silver at 0.5 and gold at 1. One that is not `won`
/// is a dim, empty socket.
pub fn paint_medal(place: f32, won: bool, pixels: u32) -> Picture {
    let pixel = 2.0 / RADIUS / pixels.max(1) as f32;
    let tones = alloy(place);
    // Beads and grooves would be only noise on a small coin.
    let detail = ramp(0.075, 0.04, pixel);
    let shade = |at, side| if won { coin(at, side, detail, tones) } else { socket(at, side) };
    Picture::paint(UVec2::splat(pixels), |at| {
        let at = at * pixel;
        let on_coin = at.clamp_length_max(1.0);
        // Highlights are finer than the pixels of a small coin.
        let colour = if pixel > 0.02 {
            let offsets = [(0.125, 0.375), (0.375, -0.125), (-0.125, -0.375), (-0.375, 0.125)];
            let sample = |offset| shade(on_coin + Vec2::from(offset) * pixel, pixel * 0.6);
            offsets.into_iter().map(sample).sum::<Vec3>() / 4.0
        } else {
            shade(on_coin, pixel)
        };
        let shadow = if won { 0.7 * ramp(1.05, 0.93, at.distance(SHADOWWARD * 0.04)) } else { 0.0 };
        let body = colour.extend(coverage(at.length() - 1.0, pixel));
        if shadow > 0.0 { over(body, Vec4::W * shadow) } else { body }
    })
}

fn alloy(place: f32) -> [Vec3; 3] {
    let place = if place.is_nan() { 0.0 } else { place.clamp(0.0, 1.0) };
    let along = place * (METALS.len() - 1) as f32;
    let below = (along as usize).min(METALS.len() - 2);
    let share = ramp(0.0, 1.0, along - below as f32);
    [0, 1, 2].map(|tone| rgb(METALS[below][tone]).lerp(rgb(METALS[below + 1][tone]), share))
}

fn coin(at: Vec2, side: f32, detail: f32, [dark, plain, bright]: [Vec3; 3]) -> Vec3 {
    let normal = normal(at, side, |at| height(at, detail));
    let (out, from_star) = (at.length(), star(at).0);
    let raised = coverage(from_star, side).max(detail * coverage(bead(at) - BEAD, side));
    let field = coverage(out - RIM, side) * (1.0 - raised);
    // The field is spun, so it catches the lamp in two opposite fans.
    let fans = at.normalize_or_zero().dot(SHADOWWARD).powi(4);
    let spun =
        0.24 + (0.3 + 0.07 * detail * noise(out * 45.0, 0.5)) * fans - 0.1 * at.dot(SHADOWWARD);
    let cast = ramp(0.05, -0.04, star(at - SHADOWWARD * 0.05).0).max(ramp(
        RIM - 0.06,
        RIM + 0.04,
        at.distance(SHADOWWARD * 0.08),
    ));
    let tarnish = hump(from_star, 0.05).max(hump(out - RIM, 0.04));
    let sunk = spun * (1.0 - 0.6 * cast) * (1.0 - 0.4 * tarnish);

    // Polished relief mirrors the lamp on one flank, the dark room past its crest, then the field.
    let facing = ramp(0.3, 1.0, normal.dot(LAMP));
    let bounce = 0.3 * ramp(0.45, 0.9, normal.truncate().dot(SHADOWWARD));
    let polished = 0.16 + 0.95 * facing + bounce - 0.12 * at.dot(SHADOWWARD);
    // A small star reads by its outline, so it is evenly bright on an evenly dark field.
    let flat = (0.92 - 0.2 * at.dot(SHADOWWARD)).lerp(0.2, field);
    let light =
        polished.lerp(sunk, field).lerp(flat, 0.55 * (1.0 - detail) * coverage(out - RIM, side));
    let metal = dark.lerp(plain, ramp(0.0, 0.72, light)).lerp(bright, ramp(0.62, 1.2, light));
    metal.lerp(Vec3::ONE, 0.7 * glint(normal, 120.0) * (1.0 - field))
}

/// The distance to the centre of the nearest bead.
fn bead(at: Vec2) -> f32 {
    let across = at.length() - BEAD_RING;
    if across.abs() > 2.0 * BEAD {
        return across.abs();
    }
    Vec2::new(wrap(at.to_angle() / TAU * BEADS) * TAU / BEADS * BEAD_RING, across).length()
}

fn height(at: Vec2, detail: f32) -> f32 {
    let out = at.length();
    let rim = 0.06 * dome((out - (1.0 + RIM) / 2.0) / ((1.0 - RIM) / 2.0 + 0.01));
    let relief =
        if out > BEAD_RING - 0.06 { detail * 0.03 * dome(bead(at) / BEAD) } else { star(at).1 };
    rim + relief
}

/// Like [`arch`], but not upright at its foot, where a sampled slope would be jagged.
fn dome(x: f32) -> f32 {
    (arch(x * 0.9) - arch(0.9)).max(0.0) / (1.0 - arch(0.9))
}

/// Roughly how far outside the star of seeds a point is, and how high the star stands there.
fn star(at: Vec2) -> (f32, f32) {
    const AXES: [Vec2; 3] = [Vec2::Y, Vec2::new(0.951, 0.309), Vec2::new(0.588, -0.809)];
    const HALF_SEED: Vec2 = Vec2::new(0.265, 0.16);
    const HEART: f32 = 0.1;
    let at = Vec2::new(at.x.abs(), at.y);
    let nearer = |a: Vec2, b: Vec2| if at.dot(a) > at.dot(b) { a } else { b };
    let axis = nearer(nearer(AXES[0], AXES[1]), AXES[2]);
    let local = Vec2::new(at.dot(axis) - 0.41, at.perp_dot(axis)) / HALF_SEED;
    // Each seed narrows to a point at the outer end.
    let seed = Vec2::new(local.x, local.y / (1.0 - 0.42 * local.x.clamp(-0.4, 1.0))).length();
    let heart = at.length() / HEART;
    let distance = ((seed - 1.0) * HALF_SEED.y).min((heart - 1.0) * HEART);
    (distance, 0.1 * dome(seed) + 0.07 * dome(heart))
}

fn socket(at: Vec2, side: f32) -> Vec3 {
    let [pit, floor, lip] = [0.003, 0.014, 0.1].map(|light| Vec3::new(0.5, 1.15, 1.1) * light);
    let (out, away) = (at.length(), at.normalize_or_zero().dot(SHADOWWARD));
    let hollow = pit.lerp(floor, ramp(1.0, 0.62, at.distance(SHADOWWARD * 0.2)));
    let imprint = 0.3 * coverage(star(at).0, side);
    hollow.lerp(lip, imprint).lerp(lip * (0.85 + 0.5 * away), coverage(0.92 - out, side))
}

fn normal(at: Vec2, side: f32, height: impl Fn(Vec2) -> f32) -> Vec3 {
    let fall = |axis: Vec2| height(at - axis * side * 0.6) - height(at + axis * side * 0.6);
    Vec3::new(fall(Vec2::X), fall(Vec2::Y), 1.2 * side).normalize()
}
