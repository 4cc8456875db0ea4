//! Repeatable randomness, by position and in sequence, the same on every platform.

use glam::{FloatExt, Vec2};

use crate::math::split;

/// Noise repeats after this many features.
const PERIOD: usize = 128;

/// Looking a lattice point up is faster than hashing it. The first row and column come again at
/// the end, so that neighbours need no wrapping.
static LATTICE: [[u8; PERIOD + 1]; PERIOD + 1] = {
    let mut lattice = [[0; PERIOD + 1]; PERIOD + 1];
    let mut index = 0;
    while index < (PERIOD + 1) * (PERIOD + 1) {
        let (x, y) = (index % (PERIOD + 1), index / (PERIOD + 1));
        lattice[y][x] = (hash((x % PERIOD) as i32, (y % PERIOD) as i32) * 256.0) as u8;
        index += 1;
    }
    lattice
};

/// A number from 0 to 1 that depends only on a lattice point.
pub const fn hash(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth value noise from -1 to 1, with features about 1 apart.
#[inline]
pub fn noise(x: f32, y: f32) -> f32 {
    let cell = |x: f32| {
        let (whole, t) = split(x);
        (whole as usize % PERIOD, t * t * (3.0 - 2.0 * t))
    };
    let ((column, across), (row, up)) = (cell(x), cell(y));
    let along =
        |row: &[u8; PERIOD + 1]| f32::from(row[column]).lerp(row[column + 1].into(), across);
    along(&LATTICE[row]).lerp(along(&LATTICE[row + 1]), up) * (2.0 / 255.0) - 1.0
}

/// Three octaves of [`noise`], for mottling with no visible lattice.
pub fn clouds(at: Vec2) -> f32 {
    let next = |at: Vec2| at.rotate(Vec2::new(1.6, 1.2)) + 7.3;
    let (fine, finer) = (next(at), next(next(at)));
    0.57 * noise(at.x, at.y) + 0.29 * noise(fine.x, fine.y) + 0.14 * noise(finer.x, finer.y)
}

/// A seeded sequence of random numbers.
pub struct Dice {
    seed: i32,
    rolls: i32,
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self { seed: seed as i32, rolls: 0 }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.rolls += 1;
        low.lerp(high, hash(self.rolls, self.seed))
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }
}
