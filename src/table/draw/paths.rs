//! Arrows across the board: the paths of moves, and a lesson's pointer.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit};

use crate::{
    table::{BoardLayout, Route},
    ui::{
        Build, Element, Palette,
        draw::widgets::{ring, segment},
    },
};

/// A preview runs this part of the way from the middle of the board to the row that it follows.
pub const LANE: f32 = 0.62;
/// Two paths run through the pits side by side, this far outside their centres.
const TRACKS: [f32; 2] = [-0.02, 0.22];

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub layout: &'a BoardLayout,
    pub palette: &'a Palette,
    pub stroke: f32,
}

impl Route {
    pub(super) fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Mistake => palette.bad,
            Self::Better => palette.good,
            Self::Expected => palette.accent_lit,
            Self::Following => palette.text,
        }
    }
}

impl Pen<'_> {
    /// One step of a preview.
    pub fn step(self, root: &mut Vec<Element>, bowls: [Bowl; 2]) {
        let ends = bowls.map(|bowl| passing(bowl, LANE, self.layout));
        self.arrow(root, ends, Some(0.82), self.palette.accent_lit);
    }

    /// A ring round its pit, then a bold line with a dot for each seed and a head at its end.
    pub fn path(self, root: &mut Vec<Element>, route: Route, bowls: &[Bowl]) {
        let (layout, ink) = (self.layout, route.colour(self.palette));
        let track = TRACKS[usize::from(matches!(route, Route::Mistake | Route::Following))];
        let point = |bowl: Bowl| match bowl {
            Bowl::Pit(pit) => layout.hollow(pit).centre + layout.outwards(pit.side()) * track,
            Bowl::Store(side) => layout.hollow(bowl).centre + layout.along(side) * track,
        };
        let pen = Self { stroke: (layout.unit * 0.045).max(3.0), ..self };
        let steps: Vec<_> = bowls.array_windows::<2>().collect();
        for (index, step) in steps.iter().enumerate() {
            let is_last = index + 1 == steps.len();
            // Laps and relays cover the same ground again.
            if is_last || !steps[..index].contains(step) {
                pen.arrow(root, step.map(point), is_last.then_some(1.0), ink);
                let dot = Self { stroke: pen.stroke * 2.0, ..pen };
                dot.line(root, [layout.to_ui(point(step[0])); 2], ink);
            }
        }
        root.push(ring(layout.bowl_rect(bowls[0]), self.stroke * 1.4, ink));
    }

    /// A ring round the bowl, and an arrow to it from the middle of the board.
    pub fn pointer(self, root: &mut Vec<Element>, bowl: Bowl) {
        let (layout, ink) = (self.layout, self.palette.accent_lit);
        root.push(ring(layout.bowl_rect(bowl), self.stroke * 4.5, ink.with_alpha(0.25)));
        root.push(ring(layout.bowl_rect(bowl), self.stroke * 1.6, ink));
        let towards = match bowl {
            Bowl::Pit(pit) => layout.outwards(pit.side()),
            Bowl::Store(side) => layout.along(side),
        };
        let tip = passing(bowl, 1.0, layout) - towards * 0.08;
        Self { stroke: self.stroke * 1.8, ..self }.arrow(
            root,
            [tip - towards * 0.3, tip],
            Some(1.0),
            ink,
        );
    }

    /// Between two points of board space, with any head this part of the way.
    fn arrow(self, root: &mut Vec<Element>, ends: [Vec2; 2], head: Option<f32>, ink: Color) {
        let [from, to] = ends.map(|end| self.layout.to_ui(end));
        self.line(root, [from, to], ink);
        let Some(tip) = head.map(|part| from.lerp(to, part)) else { return };
        let back = (from - to).normalize_or_zero() * self.stroke * 2.4;
        for side in [0.7, -0.7] {
            self.line(root, [tip, tip + back + back.perp() * side], ink);
        }
    }

    /// A dark edge, under every line, lifts them off pale wood.
    fn line(self, root: &mut Vec<Element>, ends: [Vec2; 2], ink: Color) {
        root.push(segment(ends, self.stroke + 2.0, self.palette.badge).with(ZIndex(-2)));
        root.push(segment(ends, self.stroke, ink).with(ZIndex(-1)));
    }
}

/// In board space, where a preview passes a bowl.
pub fn passing(bowl: Bowl, lane: f32, layout: &BoardLayout) -> Vec2 {
    let (hollow, along) = (layout.hollow(bowl), layout.along(bowl.side()));
    match bowl {
        Bowl::Pit(pit) => layout.in_lane(pit).lerp(inner_rim(pit, layout), lane),
        Bowl::Store(_) if layout.plan.has_stores_in_lane() => hollow.centre,
        Bowl::Store(_) => hollow.centre - along * hollow.half_size,
    }
}

/// In board space, the point of a pit that is nearest to the other row.
pub fn inner_rim(pit: Pit, layout: &BoardLayout) -> Vec2 {
    let hollow = layout.hollow(pit);
    hollow.centre - layout.outwards(pit.side()) * hollow.half_size
}
