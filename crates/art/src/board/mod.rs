//! Paints a board a few rows at a time: a carved height field, cut from a log and lit.

mod border;
mod fittings;
mod relief;
mod shading;
mod wood;

use glam::{UVec2, Vec2};

use crate::{BoardPlan, Picture};
use relief::{Relief, Surface};
use shading::Shader;
pub(crate) use wood::Wood;

/// Room around the wood for its shadow.
const MARGIN: f32 = 0.42;

/// A board's picture in the making. The result is the same however the work is sliced.
pub struct BoardPainter {
    plan: BoardPlan,
    /// A pixel's side, in units.
    pixel: f32,
    shader: Shader,
    picture: Picture,
    rows_done: u32,
    /// The surface at the upper corners of the next row's pixels. Neighbouring pixels share
    /// corners, so one sample a pixel gives both a slope and an average.
    above: Vec<Surface>,
}

impl BoardPainter {
    /// Prepares to paint. A scale below 1 counts as 1.
    pub fn new(plan: BoardPlan, pixels_per_unit: f32) -> Self {
        let scale = pixels_per_unit.max(1.0);
        let pixel = scale.recip();
        let size: UVec2 = ((plan.size() + 2.0 * MARGIN) * scale).ceil().as_uvec2();
        let shader = Shader::new(Relief::new(plan, pixel));
        let picture = Picture::clear(size);
        let mut painter = Self { plan, pixel, shader, picture, rows_done: 0, above: Vec::new() };
        painter.above = painter.upper_corners(0);
        painter
    }

    /// The units that the picture covers, centred on the origin, with the shadow.
    pub fn extent(&self) -> Vec2 {
        self.picture.size() * self.pixel
    }

    /// Paints about `pixels` more, and at least a row. Returns whether the picture is finished.
    pub fn paint_some(&mut self, pixels: u32) -> bool {
        let rows = (pixels / self.picture.width).max(1);
        for _ in 0..rows.min(self.picture.height - self.rows_done) {
            self.paint_row();
        }
        self.rows_done == self.picture.height
    }

    /// Paints whatever is left.
    pub fn finish(mut self) -> Picture {
        while !self.paint_some(u32::MAX) {}
        self.picture
    }

    fn paint_row(&mut self) {
        let y = self.rows_done;
        let below = self.upper_corners(y + 1);
        for (x, (upper, lower)) in (0..).zip(self.above.windows(2).zip(below.windows(2))) {
            let at = self.picture.centre_of(x, y) * self.pixel;
            let colour = self.shader.pixel(at, [&upper[0], &upper[1], &lower[0], &lower[1]]);
            self.picture.set(x, y, colour);
        }
        self.above = below;
        self.rows_done += 1;
    }

    fn upper_corners(&self, y: u32) -> Vec<Surface> {
        let corner = |x| (self.picture.centre_of(x, y) + Vec2::new(-0.5, 0.5)) * self.pixel;
        (0..=self.picture.width)
            .map(|x| self.shader.relief.surface(self.plan.to_lying(corner(x))))
            .collect()
    }
}
