//! A move's arrow. It leaves its pit between the counts, follows the board's border the way that
//! seeds are sown, and turns in where the last one falls.

use glam::{UVec2, Vec2};
use mancala_paths::Path;
use mancala_rules::{Bowl, Pit, Side};

use crate::plan::heading;
use crate::shape::Shape;
use crate::{BoardPlan, Hollow, Picture};

/// Widths of the line, in units.
const BOLD: f32 = 0.075;
const THIN: f32 = 0.042;
/// The head's length and half its breadth, in line widths.
const HEAD: Vec2 = Vec2::new(3.0, 1.6);
/// How far along the row the arrow slants between a bowl's rim and the border.
const SLANT: f32 = 0.3;
/// From how far away a corner is rounded off.
const ROUNDING: f32 = 0.55;
/// The most that an end goes into a bowl, if no seed is in its way.
const DEEPEST: f32 = 0.24;
/// The dark edge that lifts a line off pale wood: its width in units, and its opacity.
const EDGE: f32 = 0.016;
const EDGE_ALPHA: u16 = 235;

/// From where a move starts to where it ends. Whole laps are left out, so that a long relay is as
/// easy to read as a short move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    /// The pit that is lifted.
    pub from: Pit,
    /// Where the last seed falls.
    pub to: Bowl,
    /// A thin arrow runs outside a bold one, so that both can be shown.
    pub is_bold: bool,
}

impl Arrow {
    /// Paints it in white for tinting, with its ends short of the `count` seeds in each bowl.
    /// Gives the picture's centre on the board too.
    pub fn paint(
        self,
        plan: BoardPlan,
        pixels_per_unit: f32,
        count: impl Fn(Bowl) -> u8,
    ) -> (Picture, Vec2) {
        let width = if self.is_bold { BOLD } else { THIN };
        let mut points: Vec<_> = self.corners(plan).map(|it| plan.to_screen(it)).collect();
        let last = points.len() - 1;
        for (end, next, bowl) in [(0, 1, self.from.into()), (last, last - 1, self.to)] {
            let seeds = plan.first_rests(bowl, count(bowl).into());
            let (rim, inwards) = (points[end], (points[end] - points[next]).normalize());
            let clearance = plan.seed_radius() + width;
            let steps = (1..=8u8).map(|step| rim + inwards * DEEPEST * f32::from(step) / 8.0);
            let clear =
                steps.take_while(|&at| seeds.iter().all(|it| it.at.distance(at) > clearance));
            points[end] = clear.last().unwrap_or(rim);
        }
        paint_along(points, width, pixels_per_unit.max(1.0))
    }

    /// On the lying board: the first rim, each corner on the way, and the last rim.
    fn corners(self, plan: BoardPlan) -> impl Iterator<Item = Vec2> {
        let track = self.track(plan);
        let (side, last_side) = (self.from.side(), self.to.side());
        let [start, out] = self.gate(plan, self.from.into(), 1.0);
        let [end, back] = self.gate(plan, self.to, -1.0);
        let pits_ahead = match self.to {
            Bowl::Pit(pit) => i32::from(pit.index()),
            Bowl::Store(_) => i32::from(plan.pits),
        } - i32::from(self.from.index());
        let turns: &[Side] = match (side == last_side, pits_ahead > 0) {
            (true, true) => &[],
            (true, false) => &[side, !side],
            (false, _) => &[side],
        };
        // Each corner of the track is cut off about as much as the board's own.
        let cut = (0.5 * Shape::of(&plan).corner_radius).min(1.0);
        let [beside, across] = [track - Vec2::X * cut, track - Vec2::Y * cut];
        let turn = [beside.with_y(-beside.y), across.with_y(-across.y), across, beside];
        let bends = turns.iter().flat_map(|&side| turn.map(|it| it * heading(side)));
        // A gate takes the place of a bend that is too near to round off, or that it has passed.
        let is_replaced = |bend: Vec2| {
            [out, back].iter().any(|gate| {
                let has_passed = gate.x.abs() == track.x && gate.signum() == bend.signum();
                has_passed || gate.distance(bend) < ROUNDING
            })
        };
        let mut corners = Vec::from_iter(bends.filter(|&bend| !is_replaced(bend)));
        corners.insert(0, out);
        corners.push(back);
        // Neighbours are joined by one hop, which stays inside the counts.
        if turns.is_empty() && pits_ahead == 1 && end.x.abs() < track.x {
            corners = vec![start.midpoint(end).with_y(start.y - 0.24 * heading(side))];
        }
        [start].into_iter().chain(corners).chain([end])
    }

    /// The corner of the rectangle that the arrow follows.
    fn track(self, plan: BoardPlan) -> Vec2 {
        let Shape { store, border, .. } = Shape::of(&plan);
        let inset = border / 2.0 - if self.is_bold { 0.0 } else { 0.11 };
        let mut track = plan.outline().half_size - inset;
        if !plan.has_stores_in_lane() {
            // A boat's prow is cut across.
            track.x = track.x.min(store.centre.x + store.half_size.x + 0.4 - inset);
        }
        track
    }

    /// Where the arrow crosses a bowl's rim, and where it meets the track from there. `way` is 1
    /// on leaving and -1 on arriving.
    fn gate(self, plan: BoardPlan, bowl: Bowl, way: f32) -> [Vec2; 2] {
        let (track, heading) = (self.track(plan), heading(bowl.side()));
        let Hollow { centre, half_size } = plan.lying_bowl(bowl);
        let (centre, radius) = (centre * heading, half_size.min_element());
        let gate = if matches!(bowl, Bowl::Store(_)) && plan.has_stores_in_lane() {
            // Its count stands in the way, so the arrow stops beside that.
            [
                Vec2::new(track.x.min(plan.half_row() + 0.13), centre.y - DEEPEST),
                track.with_y(-track.y),
            ]
        } else {
            // A thin arrow crosses a pit's rim further round. Beside a store there is no room to.
            let is_steep = self.is_bold || matches!(bowl, Bowl::Store(_));
            let slope = if is_steep { Vec2::new(0.74, 0.67) } else { Vec2::new(0.91, 0.41) };
            let outer_end = centre - Vec2::Y * (half_size.y - radius);
            let mut rim = outer_end + slope * radius * Vec2::new(way, -1.0);
            // A narrow pit's count is wider than the pit.
            let clear_of_count = (plan.badge_reach(bowl).x + BOLD - radius * slope.x).max(0.0);
            rim.x += way * clear_of_count.min(radius * (1.0 - slope.x));
            let along = rim.x + way * (SLANT + clear_of_count);
            match along.abs() < track.x - SLANT {
                true => [rim, Vec2::new(along, -track.y)],
                false => [rim, Vec2::new(way * track.x, rim.y - 0.15)],
            }
        };
        gate.map(|point| point * heading)
    }
}

/// Paints a short white arrow, for tinting, that points right and is centred in its picture.
pub fn paint_pointer(pixels_per_unit: f32) -> Picture {
    paint_along(vec![Vec2::ZERO, Vec2::X * 0.36], BOLD, pixels_per_unit.max(1.0)).0
}

/// A line through the points with a head at the last, and the picture's centre among them.
fn paint_along(mut points: Vec<Vec2>, width: f32, scale: f32) -> (Picture, Vec2) {
    let margin = width * HEAD.y + 2.0 * EDGE + scale.recip();
    let low = points.iter().copied().fold(Vec2::MAX, Vec2::min) - margin;
    let high = points.iter().copied().fold(Vec2::MIN, Vec2::max) + margin;
    let (centre, size): (_, UVec2) = (low.midpoint(high), ((high - low) * scale).ceil().as_uvec2());
    for point in &mut points {
        *point = (*point - centre) * Vec2::new(scale, -scale) + size.as_vec2() / 2.0;
    }

    let (width, last) = (width * scale, points.len() - 1);
    let (tip, leg) = (points[last], points[last] - points[last - 1]);
    let (onward, length) = (leg.normalize(), (HEAD.x * width).min(0.85 * leg.length()));
    let (neck, wing) = (tip - onward * length, onward.perp() * HEAD.y * width);
    points[last] = neck;
    let (mut line, mut head) = (Path::default(), Path::default());
    line.add_curve(&points, ROUNDING * scale);
    head.add_polygon(&[neck + wing, tip, neck - wing]);

    let edge = 2.0 * (EDGE * scale).max(1.0);
    let (head_fill, head_edge) = (head.fill(size), head.stroke(edge, size));
    let (line_fill, line_edge) = (line.stroke(width, size), line.stroke(width + edge, size));
    let mut picture = Picture::clear(size);
    for (index, pixel) in picture.rgba.as_chunks_mut().0.iter_mut().enumerate() {
        let outer = line_edge[index].max(head_edge[index].saturating_add(head_fill[index]));
        if outer > 0 {
            let ink = line_fill[index].max(head_fill[index]);
            *pixel = [ink, ink, ink, ink.max((u16::from(outer) * EDGE_ALPHA / 255) as u8)];
        }
    }
    (picture, centre)
}
