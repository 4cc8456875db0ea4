//! Glass stones: dark where the light enters, and glowing where the lens gathers it.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::{Point, Seed};
use crate::colour::rgb;
use crate::light::{SHADOWWARD, glint, window};
use crate::math::{hump, ramp};
use crate::noise::{hash, noise};

/// Each glass in its depths, in its body, and where light pours through it.
static GLASSES: LazyLock<[[Vec3; 3]; 6]> = LazyLock::new(|| {
    [
        [0x4A0410, 0xC8162C, 0xFF866E], // ruby
        [0x051658, 0x145CD8, 0x74D4FF], // cobalt
        [0x8A4602, 0xF2B012, 0xFFF28C], // honey
        [0x023428, 0x089A68, 0x84F8BE], // emerald
        [0x5C7084, 0xC4D6E2, 0xFFFFFA], // opal
        [0x2A0A52, 0x8038C4, 0xECA6FF], // amethyst
    ]
    .map(|tones| tones.map(rgb))
});

fn tones(seed: &Seed) -> [Vec3; 3] {
    GLASSES[seed.variant as usize % GLASSES.len()]
}

/// The colour of light that has passed through the stone.
pub fn glow(seed: &Seed) -> Vec3 {
    let [_, body, bright] = tones(seed);
    body.lerp(bright, 0.3)
}

pub fn shade(seed: &Seed, point: &Point) -> Vec3 {
    let [deep, body, bright] = tones(seed);
    let Point { on_screen, local, normal, pixel } = *point;
    let out = on_screen.length();
    let away = on_screen.dot(SHADOWWARD);

    let mut colour = deep.lerp(body, ramp(-0.95, 0.55, away) * ramp(1.06, 0.62, out));
    let focus = hump((on_screen - SHADOWWARD * 0.5).length(), 0.72);
    let crescent = hump(out - 0.74, 0.2) * ramp(0.2, 0.8, away);
    colour = colour.lerp(bright, (0.42 * focus * focus + 0.5 * crescent).min(1.0));

    // The dome magnifies the middle of whatever lies within.
    let within = local * (1.25 - 0.5 * normal.z);
    colour = colour.lerp(bright, swirl(seed, within) * ramp(0.98, 0.6, out) * (0.5 + 0.25 * away));
    for bubble in 0..3 {
        let roll = |which| hash(seed.variant as i32, bubble * 3 + which) * 2.0 - 1.0;
        let size = 0.035 + 0.015 * roll(2);
        let gap = within.distance(Vec2::new(roll(0), roll(1)) * 0.5);
        colour = colour.lerp(bright, 0.6 * hump(gap - size * 0.7, size * 0.5 + pixel * 0.5));
    }

    let grazing = (1.0 - normal.z).powi(3);
    let sky = Vec3::new(0.8, 0.9, 1.0) * grazing * (0.02 + 0.22 * ramp(0.2, -0.9, away));
    let wood = Vec3::new(0.3, 0.13, 0.04) * grazing * ramp(-0.2, 0.8, away);
    let spark = hump((on_screen - Vec2::new(0.62, -0.42)).length(), 0.1) * 0.4;
    let shine = 1.15 * window(normal, pixel.max(0.018)) + 0.06 * glint(normal, 20.0) + spark;
    (colour + sky + wood).lerp(Vec3::ONE, shine.min(1.0))
}

/// A twisted ribbon of paler glass, drawn out into threads.
fn swirl(seed: &Seed, at: Vec2) -> f32 {
    let twist = (2.0 + noise(seed.markings.x, 0.0)) * if seed.variant % 4 < 2 { 1.0 } else { -1.0 };
    let at = Vec2::from_angle(twist * at.length()).rotate(at);
    let across = at.y + 0.14 * noise(at.x * 1.5 + seed.markings.x, seed.markings.y);
    let threads = 0.7 + 0.3 * noise(across * 22.0, seed.markings.y);
    ramp(-0.04, 0.0, across) * ramp(0.36, 0.0, across) * threads
}
