//! Arrows across the board: the paths of moves, and a lesson's pointer.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit};

use crate::{
    table::{BoardLayout, Route},
    ui::{
        Palette,
        draw::widgets::{ring, segment},
    },
};

/// A path runs this part of the way from the middle of the board to the row that it follows.
pub const LANE: f32 = 0.62;
/// The same, for a second path beside it.
const INNER_LANE: f32 = 0.2;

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
    /// From one bowl to the next.
    pub fn step(self, root: &mut ChildSpawnerCommands, bowls: [Bowl; 2], lane: f32, ink: Color) {
        self.arrow(root, bowls.map(|bowl| passing(bowl, lane, self.layout)), 0.82, ink);
    }

    /// A ring round its pit, the steps, and a dot where it ends.
    pub fn path(self, root: &mut ChildSpawnerCommands, route: Route, bowls: &[Bowl]) {
        let (layout, ink) = (self.layout, route.colour(self.palette));
        let (lane, pen) = match route {
            Route::Better | Route::Expected => (LANE, Self { stroke: self.stroke * 1.3, ..self }),
            Route::Mistake | Route::Following => (INNER_LANE, self),
        };
        let steps: Vec<_> = bowls.array_windows::<2>().collect();
        // Laps and relays cover the same ground again.
        for (_, &&step) in steps.iter().enumerate().filter(|(at, it)| !steps[..*at].contains(it)) {
            pen.step(root, step, lane, ink);
        }
        let [first, .., last] = *bowls else { return };
        root.spawn(ring(layout.bowl_rect(first), pen.stroke * 1.3, ink));
        let end = [layout.to_ui(passing(last, lane, layout)); 2];
        root.spawn(segment(end, pen.stroke * 4.0 + 2.0, self.palette.badge));
        root.spawn(segment(end, pen.stroke * 4.0, ink));
    }

    /// A ring round the bowl, and an arrow to it from the middle of the board.
    pub fn pointer(self, root: &mut ChildSpawnerCommands, bowl: Bowl) {
        let (layout, ink) = (self.layout, self.palette.accent_lit);
        root.spawn(ring(layout.bowl_rect(bowl), self.stroke * 4.5, ink.with_alpha(0.25)));
        root.spawn(ring(layout.bowl_rect(bowl), self.stroke * 1.6, ink));
        let towards = match bowl {
            Bowl::Pit(pit) => layout.outwards(pit.side()),
            Bowl::Store(side) => layout.along(side),
        };
        let tip = passing(bowl, 1.0, layout) - towards * 0.08;
        Self { stroke: self.stroke * 1.8, ..self }.arrow(
            root,
            [tip - towards * 0.3, tip],
            1.0,
            ink,
        );
    }

    /// Between two points of board space, with its head this part of the way.
    fn arrow(self, root: &mut ChildSpawnerCommands, ends: [Vec2; 2], head: f32, ink: Color) {
        let [from, to] = ends.map(|end| self.layout.to_ui(end));
        let tip = from.lerp(to, head);
        let back = (from - to).normalize_or_zero() * self.stroke * 2.4;
        let barb = |side: f32| [tip, tip + back + back.perp() * side];
        for line in [[from, to], barb(0.7), barb(-0.7)] {
            // A dark edge, under every line, lifts them off pale wood.
            root.spawn((segment(line, self.stroke + 2.0, self.palette.badge), ZIndex(-2)));
            root.spawn((segment(line, self.stroke, ink), ZIndex(-1)));
        }
    }
}

/// In board space, where a path passes a bowl.
pub fn passing(bowl: Bowl, lane: f32, layout: &BoardLayout) -> Vec2 {
    let (hollow, along) = (layout.hollow(bowl), layout.along(bowl.side()));
    match bowl {
        Bowl::Pit(pit) => layout.on_axis(hollow.centre).lerp(inner_rim(pit, layout), lane),
        Bowl::Store(_) => hollow.centre - along * hollow.half_size,
    }
}

/// In board space, the point of a pit that is nearest to the other row.
pub fn inner_rim(pit: Pit, layout: &BoardLayout) -> Vec2 {
    let hollow = layout.hollow(pit);
    hollow.centre - layout.outwards(pit.side()) * hollow.half_size
}
