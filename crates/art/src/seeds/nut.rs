//! Nickernuts: hard, grey-green and waxy, with faint rings of hairline cracks round a scar.

use glam::Vec3;

use super::{Point, Seed};
use crate::light::{LAMP, SHADOWWARD, glint, window};
use crate::math::{arch, hump, ramp, wrap};
use crate::noise::{clouds, hash};

/// Sage, dove, olive, celadon and straw.
const COATS: [Vec3; 5] = [
    Vec3::new(0.38, 0.48, 0.33),
    Vec3::new(0.53, 0.57, 0.53),
    Vec3::new(0.37, 0.41, 0.2),
    Vec3::new(0.42, 0.55, 0.46),
    Vec3::new(0.58, 0.57, 0.36),
];
const SCAR: Vec3 = Vec3::new(0.16, 0.09, 0.035);

pub fn shade(seed: &Seed, point: &Point) -> Vec3 {
    let Point { on_screen, local, normal, pixel } = *point;
    let lean = hash(seed.variant as i32, 3) * 0.8 - 0.15;
    let pole = Vec3::new(arch(lean), 0.0, lean);
    let latitude = local.extend(arch(local.length())).dot(pole).clamp(-1.0, 1.0).acos();
    let mottle = clouds(local * 2.4 + seed.markings);
    let crack = hump(wrap(latitude * 4.6 + 0.35 * mottle), 0.2) * ramp(0.12, 0.04, pixel);
    let speckle = clouds(local * 13.0 + seed.markings);
    let coat = COATS[seed.variant as usize % COATS.len()]
        * (1.0 + 0.24 * mottle + 0.08 * speckle - 0.11 * crack * (1.0 + mottle));
    let colour = coat.lerp(SCAR, 0.3 * hump(latitude, 0.45) + 0.65 * ramp(0.15, 0.07, latitude));

    let facing = ramp(-0.3, 1.1, normal.dot(LAMP));
    let from_wood = ramp(0.4, 1.0, on_screen.dot(SHADOWWARD)) * Vec3::new(0.16, 0.09, 0.04);
    let light = Vec3::new(0.08, 0.09, 0.09).lerp(Vec3::splat(1.12), facing) + from_wood;
    let shine = 0.55 * window(normal, 0.08) + 0.13 * glint(normal, 26.0);
    (colour * light * (0.65 + 0.35 * ramp(0.0, 0.6, normal.z))).lerp(Vec3::ONE, shine)
}
