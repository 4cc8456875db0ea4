//! Conversion between the linear light that painters mix and the sRGB that pictures hold.

use std::sync::LazyLock;

use glam::{Vec3, Vec4};

/// Entries in the encoding table: enough that no step is a whole sRGB level.
const STEPS: usize = 8192;

static ENCODED: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let encode = |light: f32| {
        if light < 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
    };
    (0..=STEPS).map(|step| 255.0 * encode(step as f32 / STEPS as f32)).collect()
});

/// The linear colour of sRGB `0xRRGGBB`.
pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    decode([red, green, blue, 255]).truncate()
}

/// The linear colour and alpha of a stored pixel.
pub fn decode([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    let light = |level: u8| {
        let level = f32::from(level) / 255.0;
        if level < 0.040_45 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    };
    Vec4::new(light(red), light(green), light(blue), f32::from(alpha) / 255.0)
}

/// The stored pixel for a linear colour and alpha.
#[inline]
pub fn encode(colour: Vec4) -> [u8; 4] {
    let table = &*ENCODED;
    let colour = colour.clamp(Vec4::ZERO, Vec4::ONE);
    let level = |light: f32| (table[(light * STEPS as f32 + 0.5) as u32 as usize] + 0.5) as u8;
    [level(colour.x), level(colour.y), level(colour.z), (colour.w * 255.0 + 0.5) as u8]
}

/// Lays `top` over `under`, both with straight alpha. Where both are clear, `under` is kept.
pub fn over(top: Vec4, under: Vec4) -> Vec4 {
    let alpha = top.w + under.w * (1.0 - top.w);
    if alpha <= 0.0 {
        return under;
    }
    under.truncate().lerp(top.truncate(), top.w / alpha).extend(alpha)
}
