//! Solid timber: rings grow around a trunk's axis, so they bend wherever the carver cut deeper.

use glam::{FloatExt, Vec2, Vec3};
use mancala_rules::Style;

use crate::colour::rgb;
use crate::math::{ramp, split};
use crate::noise::{hash, noise};

pub struct Wood {
    /// The pale growth of spring, the body of the wood, and the dark growth of autumn.
    tones: [Vec3; 3],
    rings_per_unit: f32,
    /// Where the trunk's axis passes the board's centre: across, and below the top.
    pith: Vec2,
    /// How far the axis sinks for each unit of length. The slant draws arches on the face.
    slant: f32,
    /// The strength of the bands that catch the light along the grain.
    ribbon: f32,
    /// Whether the two halves were sawn from one plank and opened like a book.
    book_matched: bool,
}

/// The wood as seen in one pixel.
#[derive(Default)]
pub struct Grain {
    pub colour: Vec3,
    /// About 1, and lower in the open pores.
    pub gloss: f32,
}

impl Wood {
    pub fn new(style: Style) -> Self {
        let (tones, rings_per_unit, pith, slant, ribbon) = match style {
            Style::Carved => ([0xCB8B4C, 0xA05C2C, 0x5A2A13], 17.0, (0.2, 1.0), 0.06, 0.14),
            Style::Boat => ([0xAE592E, 0x82341A, 0x44160C], 17.0, (-0.4, 1.3), -0.05, 0.24),
            Style::Folding => ([0x8C5830, 0x5E361C, 0x2A160C], 17.0, (0.8, 0.9), 0.055, 0.18),
            Style::Winter => ([0x7C96AE, 0x4E6882, 0x243448], 17.0, (-0.6, 1.1), 0.07, 0.12),
            Style::Tulip => ([0x6A4634, 0x442A20, 0x1A0E0B], 17.0, (0.5, 0.8), -0.06, 0.26),
            Style::Steppe => ([0xD2B486, 0xB8935F, 0x86602F], 11.0, (0.9, 2.2), 0.08, 0.13),
        };
        let book_matched = style == Style::Folding;
        Self {
            tones: tones.map(rgb),
            rings_per_unit,
            pith: pith.into(),
            slant,
            ribbon,
            book_matched,
        }
    }

    /// The age of the wood at a point, in rings.
    pub fn ring(&self, at: Vec2, height: f32) -> f32 {
        let Vec2 { x, y } = self.in_plank(at);
        let sway = noise(x * 0.33 + 3.7, y * 0.7 + 9.2);
        let ripple = noise(x * 1.1 + sway, y * 5.0 + sway);
        let depth = self.pith.y + height * 0.5 + self.slant * x;
        let radius = Vec2::new(y - self.pith.x + 0.2 * sway, depth).length();
        (radius + 0.035 * sway + 0.014 * ripple) * self.rings_per_unit
    }

    /// The look of a pixel that is `pixel` units and `ring_span` rings wide.
    pub fn grain(&self, at: Vec2, height: f32, ring: f32, ring_span: f32, pixel: f32) -> Grain {
        let Vec2 { x, y } = self.in_plank(at);
        // Fibres follow the rings a little, and shift as the surface dips.
        let across = y + 0.3 * height + 0.004 * ring;
        let visible = |frequency: f32| ramp(1.3, 0.5, frequency * pixel);
        let streak = noise(x * 0.9, across * 21.0);
        let fibre = noise(x * 3.5 + 40.0, across * 75.0) * visible(75.0);
        let pores = match visible(230.0) {
            0.0 => 0.0,
            seen => ramp(0.2, 1.0, noise(x * 17.0 + 3.0 * fibre, across * 230.0)) * seen,
        };
        let good_years = noise(ring * 0.31, x * 0.12);
        let ring = ring + 0.9 * good_years + 0.04 * streak + 0.045 * fibre;
        let (year, season) = split(ring);
        // Wood darkens slowly through the year and turns pale at once in spring.
        let thaw = (ring_span * 1.5).clamp(0.17, 0.5);
        let autumn = season * season * ramp(1.0, 1.0 - thaw, season) * (0.5 + hash(year, 7));
        let autumn = autumn.lerp(0.2, ramp(0.3, 0.7, ring_span));
        let dark = 0.31 + 0.46 * autumn + 0.15 * good_years + 0.1 * streak + 0.12 * fibre;
        let dark = (dark + pores * (0.08 + 0.2 * autumn)).clamp(0.0, 1.0) * 2.0;
        let [spring, body, late] = self.tones;
        let colour = if dark < 1.0 { spring.lerp(body, dark) } else { body.lerp(late, dark - 1.0) };
        let band = noise(x * 0.45 + 11.0, across * 4.5);
        // Where the fibres are wavy, oil brings out ripples of light that cross the grain.
        let curl = noise(x * 9.0 + 1.6 * band + 0.35 * streak, y * 1.7) * ramp(-0.6, 0.8, band);
        let shimmer = 1.0 + self.ribbon * (band + 0.6 * curl);
        Grain { colour: colour * shimmer, gloss: 1.0 + 0.22 * fibre + 0.12 * streak - 0.6 * pores }
    }

    fn in_plank(&self, at: Vec2) -> Vec2 {
        if self.book_matched && at.y < 0.0 { Vec2::new(at.x + 0.3, -at.y) } else { at }
    }
}
