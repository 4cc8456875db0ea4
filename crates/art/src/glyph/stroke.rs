//! The kinds of stroke in a glyph, and the points that a pen visits to draw each.

use glam::{FloatExt, Vec2};

/// The side of the square in which glyphs are drawn.
pub const GRID: f32 = 24.0;
/// Straight pieces in a rounded corner, and degrees in a piece of an arc. Both look smooth at
/// 200 pixels.
const CORNER_PIECES: u8 = 6;
const ARC_PIECE: f32 = 9.0;

type Point = (f32, f32);

#[derive(Clone, Copy)]
pub enum Stroke {
    Line(&'static [Point]),
    /// A line that starts to turn this far before each corner.
    Bent(f32, &'static [Point]),
    /// The same, closed.
    Loop(f32, &'static [Point]),
    /// A centre, a radius, and from and to in degrees clockwise from the right.
    Arc(Point, f32, f32, f32),
    Ring(Point, f32),
    /// A filled circle.
    Dot(Point, f32),
    /// The outline of a cog that fills the grid.
    Cog,
}

impl Stroke {
    pub fn points(self) -> Vec<Vec2> {
        let vectors = |points: &[Point]| points.iter().map(|&at| at.into()).collect::<Vec<Vec2>>();
        match self {
            Self::Line(points) => vectors(points),
            Self::Bent(reach, points) => {
                let points = vectors(points);
                let corners = points.windows(3).flat_map(|three| corner(three, reach));
                [points[0]].into_iter().chain(corners).chain(points.last().copied()).collect()
            }
            Self::Loop(reach, points) => closed(&vectors(points), reach),
            Self::Arc(centre, radius, from, to) => {
                let pieces = ((to - from) / ARC_PIECE).ceil();
                let angle = |piece: u8| from.lerp(to, f32::from(piece) / pieces);
                (0..=pieces as u8).map(|piece| around(centre, radius, angle(piece))).collect()
            }
            Self::Ring(centre, radius) => Self::Arc(centre, radius, 0.0, 360.0).points(),
            Self::Dot(centre, _) => vectors(&[centre, centre]),
            Self::Cog => {
                let tooth = |tooth: u8| {
                    let middle = 30.0 + 60.0 * f32::from(tooth);
                    [(6.8, -20.0), (9.8, -12.0), (9.8, 12.0), (6.8, 20.0)]
                        .map(|(out, turn)| around((GRID / 2.0, GRID / 2.0), out, middle + turn))
                };
                closed(&(0..6).flat_map(tooth).collect::<Vec<_>>(), 1.2)
            }
        }
    }
}

fn around(centre: Point, radius: f32, degrees: f32) -> Vec2 {
    Vec2::from(centre) + Vec2::from_angle(degrees.to_radians()) * radius
}

fn closed(corners: &[Vec2], reach: f32) -> Vec<Vec2> {
    let wrapped = [corners, &corners[..2]].concat();
    let mut points: Vec<_> = wrapped.windows(3).flat_map(|three| corner(three, reach)).collect();
    points.push(points[0]);
    points
}

/// A parabola that rounds the middle one of three points.
fn corner(three: &[Vec2], reach: f32) -> impl Iterator<Item = Vec2> + use<> {
    let tip = three[1];
    let towards = |end: Vec2| tip + ((end - tip) / 2.0).clamp_length_max(reach);
    let (from, to) = (towards(three[0]), towards(three[2]));
    (0..=CORNER_PIECES).map(move |piece| {
        let along = f32::from(piece) / f32::from(CORNER_PIECES);
        from.lerp(tip, along).lerp(tip.lerp(to, along), along)
    })
}
