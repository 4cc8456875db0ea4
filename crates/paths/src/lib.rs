//! Paths in pixels with y down, which `zeno` strokes, fills and smooths.
//!
//! Bevy's text has `zeno` in the download already, through `swash`. A crate reuses generic code from
//! its dependencies only if it is optimised for size, so this one stands apart from the art.

mod svg;

use glam::{UVec2, Vec2};
use swash::zeno::{Cap, Fill, Join, Mask, Point, Scratch, Stroke, Style, Verb};

/// Lines and curves, in any number of pieces.
#[derive(Default)]
pub struct Path {
    points: Vec<Point>,
    verbs: Vec<Verb>,
}

impl Path {
    /// Adds straight lines through the points.
    pub fn add_lines(&mut self, points: &[Vec2]) {
        for (index, &point) in points.iter().enumerate() {
            self.add(if index == 0 { Verb::MoveTo } else { Verb::LineTo }, &[point]);
        }
    }

    /// Adds a closed outline through the points.
    pub fn add_polygon(&mut self, points: &[Vec2]) {
        self.add_lines(points);
        self.add(Verb::Close, &[]);
    }

    /// Adds lines through the points, with each corner rounded off from up to `reach` away.
    pub fn add_curve(&mut self, points: &[Vec2], reach: f32) {
        let &[first, .., last] = points else { return };
        self.add(Verb::MoveTo, &[first]);
        for (index, &[before, corner, after]) in points.array_windows().enumerate() {
            // Two corners share the line between them. The first and last lines have only one.
            let towards = |other: Vec2, is_end: bool| {
                let share = if is_end { 0.95 } else { 0.48 };
                corner + ((other - corner) * share).clamp_length_max(reach)
            };
            self.add(Verb::LineTo, &[towards(before, index == 0)]);
            self.add(Verb::QuadTo, &[corner, towards(after, index + 3 == points.len())]);
        }
        self.add(Verb::LineTo, &[last]);
    }

    /// How much of each pixel a round-ended line along the path covers, top row first.
    pub fn stroke(&self, width: f32, size: UVec2) -> Vec<u8> {
        self.cover(Stroke::new(width).cap(Cap::Round).join(Join::Round).into(), size)
    }

    /// How much of each pixel lies inside the path, top row first.
    pub fn fill(&self, size: UVec2) -> Vec<u8> {
        self.cover(Fill::NonZero.into(), size)
    }

    fn add(&mut self, verb: Verb, points: &[Vec2]) {
        self.verbs.push(verb);
        self.points.extend(points.iter().map(|point| Point::new(point.x, point.y)));
    }

    #[inline(never)]
    fn cover(&self, style: Style, size: UVec2) -> Vec<u8> {
        let mut coverage = vec![0; size.element_product() as usize];
        // The types are those that Bevy's text passes.
        Mask::with_scratch((&self.points[..], &self.verbs[..]), &mut Scratch::new())
            .style(style)
            .size(size.x, size.y)
            .render_into(&mut coverage, None);
        coverage
    }
}
