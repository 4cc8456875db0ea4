//! The small curves and distance functions that every painter uses.

use glam::Vec2;

/// Eases from 0 at `from` to 1 at `to`. `from` may be the greater.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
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

/// Rounds down. `f32::floor` is a slow library call on baseline x86-64.
pub fn floor(x: f32) -> i32 {
    let whole = x as i32;
    whole - i32::from(x < whole as f32)
}

/// The signed distance from the nearest whole number, from -0.5 to 0.5.
pub fn wrap(x: f32) -> f32 {
    x - floor(x + 0.5) as f32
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
