//! Round emblems: an opponent's face, a medal and its empty socket, and a person's disc.

use glam::{UVec2, Vec2, Vec3};

use crate::colour::rgb;
use crate::light::SHADOWWARD;
use crate::math::{coverage, hump, ramp};
use crate::noise::noise;
use crate::{Glyph, Picture};

/// The share of the disc's width that its drawing spans.
const DRAWING: f32 = 0.6;
/// Where the rim begins, in radii.
const RIM: f32 = 0.93;

/// A disc, by its finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    /// An opponent.
    Wooden(Glyph),
    /// A medal that is won.
    Gold(Glyph),
    /// A medal that is yet to be won.
    Sunk(Glyph),
    /// In this sRGB `0xRRGGBB`, with no drawing, to write an initial on.
    Plain(u32),
}

/// Paints a disc that fills the picture, with no shadow.
pub fn paint_emblem(emblem: Emblem, pixels: u32) -> Picture {
    let pixels = pixels.max(1);
    let pixel = 2.0 / pixels as f32;
    let (glyph, [lit, plain, shaded, ink]) = match emblem {
        Emblem::Wooden(glyph) => (Some(glyph), [0xB87C42, 0x93582A, 0x5E3316, 0xFFE9C4].map(rgb)),
        Emblem::Gold(glyph) => (Some(glyph), [0xFFF0B8, 0xF2C254, 0xC08A22, 0x583808].map(rgb)),
        Emblem::Sunk(glyph) => (Some(glyph), [0x050D0C, 0x0B1817, 0x10201F, 0x647C78].map(rgb)),
        Emblem::Plain(hex) => {
            (None, [rgb(hex).lerp(Vec3::ONE, 0.05) * 1.7, rgb(hex), rgb(hex) * 0.4, Vec3::ZERO])
        }
    };
    let mut drawing = glyph.map(|it| it.coverage(pixels, DRAWING)).unwrap_or_default().into_iter();
    Picture::paint(UVec2::splat(pixels), |at| {
        let at = at * pixel;
        let (out, from_light) = (at.length(), at.distance(SHADOWWARD * -0.5));
        let face = lit.lerp(plain, ramp(-0.2, 0.9, from_light));
        let mut face = face.lerp(shaded, ramp(0.6, 1.6, from_light));
        if let Emblem::Wooden(_) = emblem {
            face *= 1.0 + 0.1 * grain(at) * ramp(0.08, 0.03, pixel);
        }
        // The rim stands proud of a groove, and is brightest towards the lamp.
        let rim = plain * (0.75 - 0.35 * at.dot(SHADOWWARD));
        let rim = if let Emblem::Sunk(_) = emblem { face } else { rim };
        let face = face.lerp(rim, coverage(RIM - out, pixel)) * (1.0 - 0.2 * hump(out - RIM, 0.03));
        let inked = f32::from(drawing.next().unwrap_or(0)) / 255.0;
        // Mixed as the eye sees light, so that dark lines are no thinner than pale ones.
        let colour = face.map(f32::sqrt).lerp(ink.map(f32::sqrt), inked);
        (colour * colour).extend(coverage(out - 1.0 + pixel / 2.0, pixel))
    })
}

fn grain(at: Vec2) -> f32 {
    noise(at.x * 1.2 + 9.0, (at.y + 0.2 * at.x + 0.12 * at.x * at.x) * 13.0 + 30.0)
}
