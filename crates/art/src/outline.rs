//! A board's edge: straight sides joined by four arcs, which meet in points on a boat.

use glam::Vec2;

/// The edge of a lying board.
#[derive(Clone, Copy)]
pub struct Outline {
    pub half_size: Vec2,
    /// The centre of the top right arc. It lies below the axis when the ends are pointed.
    pivot: Vec2,
    radius: f32,
}

impl Outline {
    pub fn new(half_size: Vec2, radius: f32) -> Self {
        let drop = (radius - half_size.y).max(0.0);
        let run = (radius * radius - drop * drop).sqrt();
        Self { half_size, pivot: Vec2::new(half_size.x - run, half_size.y - radius), radius }
    }

    /// How far inside the edge a point lies (negative outside).
    #[inline]
    pub fn inset(&self, at: Vec2) -> f32 {
        let beyond = at.abs() - self.pivot;
        self.radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)
    }

    /// How many repeats of a border lie between the middle of the nearer long side and `at`,
    /// going clockwise. The border runs `inset` from the edge, and its `pitch` is stretched a
    /// little so that the pattern closes.
    pub fn repeats(&self, at: Vec2, inset: f32, pitch: f32) -> f32 {
        let radius = self.radius - inset;
        let along = |at: Vec2| {
            let beyond = at - self.pivot;
            let turn = beyond.x.max(0.0).atan2(beyond.y.max(0.0));
            at.x.min(self.pivot.x) + turn * radius - beyond.y.min(0.0)
        };
        let quarter = along(Vec2::new(self.half_size.x - inset, 0.0));
        along(at.abs()) / quarter * (quarter / pitch).round() * (at.x * at.y).signum()
    }
}
