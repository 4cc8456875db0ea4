//! White lights for the game to tint: a glow, rays and a spark.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2, Vec3};

use crate::Picture;
use crate::math::{coverage, ramp, wrap};

/// Paints a round glow that fades smoothly to nothing at the edge.
pub fn paint_glow(pixels: u32) -> Picture {
    white(pixels, |at, _| {
        // Blending in linear light lifts faint alphas, so a plain bell curve looks like a ball.
        (1.0 - at.length_squared()).max(0.0).powi(3) / (1.0 + 4.0 * at.length_squared())
    })
}

/// Paints the soft rays behind a large medal. They are faint, and can be shown much enlarged.
pub fn paint_rays(pixels: u32) -> Picture {
    const RAYS: f32 = 18.0;
    white(pixels, |at, _| {
        let ray = ramp(0.29, 0.19, wrap(at.to_angle() / TAU * RAYS).abs());
        let fade = (1.0 - at.length()).max(0.0).powi(2);
        fade * (0.22 * ray + 0.3 * fade)
    })
}

/// Paints a four-pointed sparkle with a faint halo.
pub fn paint_spark(pixels: u32) -> Picture {
    /// Four circles about the corners bite the star out of a square.
    const BITE: f32 = 1.02;
    white(pixels, |at, pixel| {
        let at = at.abs();
        let outside = BITE - at.distance(Vec2::splat(BITE));
        let star = coverage(outside, pixel) * ramp(1.0, 0.7, at.max_element());
        let halo = 0.3 * (1.0 - at.length() / 0.9).max(0.0).powi(3);
        star + halo * (1.0 - star)
    })
}

/// Asks `alpha` about each point and a pixel's width. The outermost pixels lie at 1.
fn white(pixels: u32, alpha: impl Fn(Vec2, f32) -> f32) -> Picture {
    let pixel = 2.0 / (pixels.max(2) - 1) as f32;
    Picture::paint(UVec2::splat(pixels), |at| Vec3::ONE.extend(alpha(at * pixel, pixel)))
}
