//! The measures that differ between boards.

use glam::Vec2;
use mancala_rules::{Bowl, Side, Style};

use crate::plan::{BADGE_GAP, BoardPlan, Hollow};

const PIT_RADIUS: f32 = 0.44;
/// From the board's axis to the rims of a row.
const HALF_LANE: f32 = 0.12;
/// The shares of a stretch that go to the lane between the rows, and to each end of a store.
const LANE_SHARE: f32 = 0.17;
const STORE_SHARE: f32 = 0.26;

/// How many seeds lie abreast in a store in the lane.
pub const TROUGH_ABREAST: usize = 3;
/// Bare floor on each side of them.
const TROUGH_CLEARANCE: f32 = 0.035;
/// From the end of the rows to such a store, and to its badge at the other end.
const TROUGH_INSET: f32 = 0.07;

/// South's half of a lying board.
pub struct Shape {
    /// A pit in the middle of the row.
    pub pit: Hollow,
    pub store: Hollow,
    /// From the axis to the outer ends of the pits.
    pub to_badges: f32,
    /// From the end of the rows to the edge.
    pub end: f32,
    /// From the pits' badges to the edge.
    pub border: f32,
    pub corner_radius: f32,
}

impl Shape {
    pub fn of(plan: &BoardPlan) -> Self {
        let (end, store_centre, store_half_size, border, corner_radius) =
            match (plan.style, plan.snug) {
                (Style::Carved | Style::Winter, false) => (1.42, 0.555, (0.495, 0.96), 0.3, 0.86),
                (Style::Carved | Style::Winter, true) => (1.25, 0.49, (0.46, 0.96), 0.23, 0.66),
                (Style::Boat, false) => (2.0, 0.57, (0.67, 0.67), 0.38, 3.5),
                (Style::Boat, true) => (1.5, 0.47, (0.58, 0.58), 0.23, 2.1),
                (Style::Folding, false) => (1.42, 0.555, (0.495, 0.96), 0.3, 0.42),
                (Style::Folding, true) => (1.25, 0.49, (0.46, 0.96), 0.23, 0.36),
                (Style::Tulip, false) => (1.45, 0.555, (0.495, 0.96), 0.38, 0.6),
                (Style::Tulip, true) => (1.25, 0.49, (0.46, 0.96), 0.23, 0.5),
                (Style::Steppe, _) => return Self::with_stores_in_lane(plan),
            };
        let added = plan.added_breadth();
        let across = PIT_RADIUS + added * (1.0 - LANE_SHARE) / 2.0;
        let out = HALF_LANE + added * LANE_SHARE + across;
        let pit = Hollow { centre: Vec2::new(0.0, -out), half_size: Vec2::new(PIT_RADIUS, across) };
        let store = Hollow {
            centre: Vec2::new(plan.half_row() + store_centre, 0.0),
            half_size: Vec2::from(store_half_size) + Vec2::Y * added * STORE_SHARE,
        };
        let to_badges = HALF_LANE + 2.0 * PIT_RADIUS + added;
        Self { pit, store, to_badges, end, border, corner_radius }
    }

    fn with_stores_in_lane(plan: &BoardPlan) -> Self {
        // From the axis to the store, from the store to the pits, and from the axis past the pits.
        let (spine, wall, to_badges) = match plan {
            BoardPlan { squat: true, .. } => (0.06, 0.08, 1.42),
            BoardPlan { snug: true, .. } => (0.06, 0.08, 2.22),
            _ => (0.08, 0.11, 2.5),
        };
        let (end, border, corner_radius) =
            if plan.snug { (0.13, 0.1, 0.3) } else { (1.15, 0.32, 0.6) };
        let to_badges = to_badges + plan.added_breadth();
        let radius = TROUGH_ABREAST as f32 * plan.seed_radius() + TROUGH_CLEARANCE;
        let for_badge = plan.badge_reach(Bowl::Store(Side::South)).x + BADGE_GAP / 2.0;
        let store = Hollow {
            centre: -Vec2::new(for_badge, spine + radius),
            half_size: Vec2::new(plan.half_row() - TROUGH_INSET - for_badge, radius),
        };
        let half_length = (to_badges - spine - 2.0 * radius - wall) / 2.0;
        let pit = Hollow {
            centre: Vec2::new(0.0, half_length - to_badges),
            half_size: Vec2::new(radius.min(0.39) - 0.025, half_length),
        };
        Self { pit, store, to_badges, end, border, corner_radius }
    }
}
