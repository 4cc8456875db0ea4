//! The one lamp that lights everything, so that separate sprites look like one scene.

use glam::{Vec2, Vec3};

use crate::math::{ramp, rounded_box};

/// The unit vector towards the lamp: up, left and out of the screen.
pub const LAMP: Vec3 = Vec3::new(-0.44, 0.56, 0.702);
/// The normal that mirrors the lamp into the eye.
pub const MIRROR: Vec3 = Vec3::new(-0.2385, 0.3035, 0.9225);
/// The unit vector along which shadows fall on screen.
pub const SHADOWWARD: Vec2 = Vec2::new(0.618, -0.786);

/// A highlight that is 1 where `normal` mirrors the lamp. It narrows as `polish` rises.
pub fn glint(normal: Vec3, polish: f32) -> f32 {
    let falloff = 1.0 / (1.0 + (1.0 - normal.dot(MIRROR)) * polish * 0.25);
    (falloff * falloff) * (falloff * falloff)
}

/// The reflection of a four-paned window in a glossy surface, with edges `blur` wide.
pub fn window(normal: Vec3, blur: f32) -> f32 {
    let from_centre = normal.truncate() + SHADOWWARD * 0.52;
    let at = Vec2::new(from_centre.perp_dot(SHADOWWARD), from_centre.dot(SHADOWWARD));
    // The sides lean in towards the zenith, as an upright window's do in a ball.
    let at = Vec2::new(at.x * (1.0 + 1.3 * at.y), at.y - 0.8 * at.x * at.x);
    let frame = ramp(blur, -blur, rounded_box(at, Vec2::new(0.22, 0.14), 0.05));
    let bars = ramp(0.012 + blur, 0.0, at.abs().min_element()) * (0.02 / blur).min(0.8);
    frame * (1.0 - bars) * (0.85 + 1.8 * at.y)
}
