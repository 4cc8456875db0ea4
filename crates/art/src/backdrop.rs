//! The table under the board: dark green cloth in a pool of light.

use glam::{Vec2, Vec3};

use crate::Picture;
use crate::math::ramp;
use crate::noise::hash;

const SIDE: u32 = 512;
/// In sRGB levels, because the dither must be one level deep.
const CENTRE: Vec3 = Vec3::new(27.0, 52.0, 50.0);
const CORNER: Vec3 = Vec3::new(8.0, 17.0, 17.0);

/// Paints an opaque square to be stretched over the window.
pub fn paint_backdrop() -> Picture {
    let pixel = |index: u32| {
        let (x, y) = ((index % SIDE) as i32, (index / SIDE) as i32);
        let from_pool = Vec2::new(x as f32, y as f32) / SIDE as f32 - Vec2::new(0.47, 0.44);
        let dither = hash(x, y) + hash(y + 999, x) - 0.5;
        let levels = CENTRE.lerp(CORNER, ramp(-0.08, 0.82, from_pool.length())) + dither;
        [levels.x as u8, levels.y as u8, levels.z as u8, 255]
    };
    Picture { width: SIDE, height: SIDE, rgba: (0..SIDE * SIDE).flat_map(pixel).collect() }
}
