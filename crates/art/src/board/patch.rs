//! What one small square of the board is like, worked out from its four corners.

use glam::{Vec2, Vec3};

use super::relief::Surface;

/// The board's average over a square, and its slopes across it.
pub struct Patch {
    pub on_screen: Vec2,
    /// The square's side, in units.
    pub side: f32,
    pub mean: Surface,
    pub normal: Vec3,
    /// How many growth rings it crosses.
    pub ring_span: f32,
}

impl Patch {
    /// Takes the corners in reading order.
    #[inline]
    pub fn new(on_screen: Vec2, side: f32, [a, b, c, d]: [&Surface; 4]) -> Self {
        let mean = |of: fn(&Surface) -> f32| (of(a) + of(b) + of(c) + of(d)) / 4.0;
        let change = |of: fn(&Surface) -> f32| {
            Vec2::new(of(b) - of(a) + of(d) - of(c), of(a) - of(c) + of(b) - of(d)) / 2.0
        };
        Self {
            on_screen,
            side,
            mean: Surface {
                height: mean(|corner| corner.height),
                crevice: mean(|corner| corner.crevice),
                inlay: mean(|corner| corner.inlay),
                ring: mean(|corner| corner.ring),
                inset: mean(|corner| corner.inset),
            },
            normal: (-change(|corner| corner.height)).extend(side).normalize(),
            ring_span: change(|corner| corner.ring).length(),
        }
    }

    /// Whether any wood shows here, or lends its colour for filtering.
    pub fn touches_wood(&self) -> bool {
        self.mean.inset > -2.0 * self.side
    }
}
