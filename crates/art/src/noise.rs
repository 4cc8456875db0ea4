//! Repeatable randomness, by position and in sequence, the same on every platform.

use glam::{FloatExt, Vec2};

use crate::math::floor;

/// A number from 0 to 1 that depends only on a lattice point.
pub fn hash(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth value noise from -1 to 1, with features about 1 apart.
#[inline]
pub fn noise(x: f32, y: f32) -> f32 {
    let (column, row) = (floor(x), floor(y));
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let (across, up) = (ease(x - column as f32), ease(y - row as f32));
    let along = |row| hash(column, row).lerp(hash(column + 1, row), across);
    along(row).lerp(along(row + 1), up) * 2.0 - 1.0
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
