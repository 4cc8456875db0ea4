//! Paints a board a row at a time: a carved height field, cut from a log and lit.

mod border;
mod fittings;
mod horns;
mod patch;
mod relief;
mod shading;
mod tulips;
mod wood;

use std::ops::Range;

use glam::{UVec2, Vec2, Vec4};

use crate::{BoardPlan, Picture};
use patch::Patch;
use relief::{Relief, Surface};
use shading::{grain, shade};
use wood::Grain;
pub(crate) use wood::Wood;

/// Room around the wood for its shadow.
const MARGIN: f32 = 0.42;
/// With pixels larger than this, the border's carving would sparkle, so it is lit four times each.
const COARSE_PIXEL: f32 = 1.0 / 120.0;
/// How far from the edge that carving lies.
const BORDER: Range<f32> = 0.06..0.29;

pub(crate) fn picture_size(plan: BoardPlan, pixels_per_unit: f32) -> UVec2 {
    ((plan.size() + 2.0 * MARGIN) * pixels_per_unit).ceil().as_uvec2()
}

/// A board's picture in the making.
pub struct BoardPainter {
    relief: Relief,
    picture: Picture,
    /// The surface at the upper corners of the next row's pixels. Neighbouring pixels share
    /// corners, so one sample a pixel gives both a slope and an average.
    above: Vec<Surface>,
}

impl BoardPainter {
    /// Prepares to paint. A scale below 1 counts as 1.
    pub fn new(plan: BoardPlan, pixels_per_unit: f32) -> Self {
        let scale = pixels_per_unit.max(1.0);
        let relief = Relief::new(plan, scale.recip());
        let picture = Picture::clear(picture_size(plan, scale));
        let mut painter = Self { relief, picture, above: Vec::new() };
        painter.above = painter.upper_corners(0);
        painter
    }

    /// The units that the picture covers, centred on the origin, with the shadow.
    pub fn extent(&self) -> Vec2 {
        self.picture.size() * self.relief.pixel
    }

    /// Paints the picture.
    pub fn finish(mut self) -> Picture {
        (0..self.picture.height).for_each(|y| self.paint_row(y));
        self.picture
    }

    /// Works in several short passes, which a processor overlaps better than one long one.
    // A browser optimises a function between calls, and never in the middle of one.
    #[inline(never)]
    fn paint_row(&mut self, y: u32) {
        let relief = &self.relief;
        let below = self.upper_corners(y + 1);
        let patches: Vec<_> = (0..self.picture.width)
            .zip(self.above.windows(2).zip(below.windows(2)))
            .map(|(x, (upper, lower))| {
                let at = self.picture.centre_of(x, y) * relief.pixel;
                Patch::new(at, relief.pixel, [&upper[0], &upper[1], &lower[0], &lower[1]])
            })
            .collect();
        let grains: Vec<_> = patches.iter().map(|patch| grain(relief, patch)).collect();
        let colours: Vec<_> =
            patches.iter().zip(&grains).map(|(patch, grain)| self.colour(patch, grain)).collect();
        for (x, colour) in (0..).zip(colours) {
            self.picture.set(x, y, colour);
        }
        self.above = below;
    }

    fn colour(&self, patch: &Patch, grain: &Grain) -> Vec4 {
        let on_border = BORDER.contains(&patch.mean.inset);
        if patch.side < COARSE_PIXEL || !on_border {
            return shade(&self.relief, patch, grain);
        }
        let half = patch.side / 2.0;
        let point = |column: f32, row: f32| patch.on_screen + Vec2::new(column, -row) * half;
        let grid = [-1.0, 0.0, 1.0]
            .map(|row| [-1.0, 0.0, 1.0].map(|column| self.surface(point(column, row))));
        let quarter = |x: usize, y: usize| {
            let corners = [&grid[y][x], &grid[y][x + 1], &grid[y + 1][x], &grid[y + 1][x + 1]];
            let patch = Patch::new(point(x as f32 - 0.5, y as f32 - 0.5), half, corners);
            shade(&self.relief, &patch, grain).min(Vec4::ONE)
        };
        (quarter(0, 0) + quarter(1, 0) + quarter(0, 1) + quarter(1, 1)) / 4.0
    }

    fn upper_corners(&self, y: u32) -> Vec<Surface> {
        let corner = |x| (self.picture.centre_of(x, y) + Vec2::new(-0.5, 0.5)) * self.relief.pixel;
        (0..self.picture.width + 1).map(|x| self.surface(corner(x))).collect()
    }

    fn surface(&self, on_screen: Vec2) -> Surface {
        self.relief.surface(self.relief.plan.to_lying(on_screen))
    }
}
