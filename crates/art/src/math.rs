//! The small curves and distance functions that every painter uses.

use glam::Vec2;

/// Eases from 0 at `from` to 1 at `to`. `from` may be the greater.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) * (to - from).recip()).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A smooth hump: 1 where `x` is 0, and 0 beyond `reach` on either side.
pub fn hump(x: f32, reach: f32) -> f32 {
    ramp(reach, 0.0, x.abs())
}

/// The height of the unit circle at `x`, and 0 outside it.
pub fn arch(x: f32) -> f32 {
    (1.0 - x * x).max(0.0).sqrt()
}

/// Adding this to a number under four million pushes its fraction out of the mantissa, which
/// rounds it. `f32::round` and `f32::floor` are slow library calls on baseline x86-64.
const ROUNDER: f32 = 12_582_912.0;

/// The whole number below `x`, and the fraction from 0 to 1 that is left.
pub fn split(x: f32) -> (i32, f32) {
    let pushed = x - 0.5 + ROUNDER;
    (pushed.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32, x - (pushed - ROUNDER))
}

/// The signed distance from the nearest whole number, from -0.5 to 0.5.
pub fn wrap(x: f32) -> f32 {
    x - (x + ROUNDER - ROUNDER)
}

/// How much of a pixel lies inside a shape whose edge is `distance` away (negative inside).
pub fn coverage(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

/// The signed distance to a centred rectangle with round corners (negative inside).
pub fn rounded_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half_size + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}
