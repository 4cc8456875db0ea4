//! The app's icon: three glass stones in one wooden bowl.

use glam::{UVec2, Vec2, Vec3};
use mancala_rules::Style;

use crate::Picture;
use crate::board::Wood;
use crate::light::{LAMP, SHADOWWARD, glint};
use crate::math::{coverage, hump, ramp, rounded_box};
use crate::scene::lay_seed;
use crate::seeds::Seed;

/// Lengths are in halves of the icon's side.
const BOWL_RADIUS: f32 = 0.8;
const STONE_RADIUS: f32 = 0.325;
const CORNER_RADIUS: f32 = 0.44;
/// The variant and centre of each stone: red, blue and green stay apart from the wood's colour.
const STONES: [(u32, Vec2); 3] =
    [(0, Vec2::new(-0.07, 0.35)), (1, Vec2::new(-0.27, -0.24)), (3, Vec2::new(0.34, -0.12))];

/// Paints an opaque rounded square.
pub fn paint_icon(size_px: u32) -> Picture {
    let half = size_px.max(1) as f32 / 2.0;
    let pixel = half.recip();
    let wood = Wood::new(Style::Carved);
    let mut picture = Picture::paint(UVec2::splat(size_px), |at| {
        let at = at * pixel;
        let (left, right) = (height(at - Vec2::X * pixel), height(at + Vec2::X * pixel));
        let (below, above) = (height(at - Vec2::Y * pixel), height(at + Vec2::Y * pixel));
        let normal = Vec3::new(left - right, below - above, 2.0 * pixel).normalize();
        let (on_plank, depth) = (at * 0.55 - 0.7, height(at) * 0.3);
        let grain = wood.grain(on_plank, depth, wood.ring(on_plank, depth), 6.0 * pixel, pixel);
        let sunk = ramp(BOWL_RADIUS - 0.02, BOWL_RADIUS - 0.16, at.length());
        let shade = sunk * (0.55 + 0.35 * hump((at + SHADOWWARD * 0.7).length(), 1.3));
        let light = (0.16 + 1.7 * normal.dot(LAMP).max(0.0).powi(2)) * (1.0 - shade);
        let colour = grain.colour * light + Vec3::new(0.2, 0.16, 0.11) * glint(normal, 70.0);
        colour.extend(coverage(rounded_box(at, Vec2::ONE, CORNER_RADIUS), pixel))
    });
    for (variant, centre) in STONES {
        let stone = Seed::new(Style::Carved, variant);
        lay_seed(&mut picture, &stone, centre * half, STONE_RADIUS * half);
    }
    picture
}

fn height(at: Vec2) -> f32 {
    let inside = 1.0 - at.length_squared() / (BOWL_RADIUS * BOWL_RADIUS);
    let bevel = (1.0 + rounded_box(at, Vec2::ONE, CORNER_RADIUS) / 0.1).max(0.0);
    -0.4 * inside.max(0.0) * inside / (inside.abs() + 0.05) - 0.06 * bevel * bevel
}
