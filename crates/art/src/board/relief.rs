//! The shape of a lying board as a height field: edge, bowls and whatever is carved between.

use glam::Vec2;
use mancala_rules::{Bowl, Pit, Side, Style};

use super::{border, fittings, horns, tulips, wood::Wood};
use crate::math::{arch, hump, split, wrap};
use crate::outline::Outline;
use crate::plan::{BoardPlan, Hollow};

pub const BOWL_DEPTH: f32 = 0.29;
/// How softly a bowl's rim is rounded over.
const LIP: f32 = 0.16;
/// The inlay distance of a point that is nowhere near any.
const NO_INLAY: f32 = 1.0;

/// What the board is like at one point.
#[derive(Clone, Copy)]
pub struct Surface {
    /// Above the flat top.
    pub height: f32,
    /// From 0 to 1: how deep in a cut, where light is scarce and old oil has darkened.
    pub crevice: f32,
    /// The signed distance to brass or shell (negative inside).
    pub inlay: f32,
    /// The age of the wood, in growth rings.
    pub ring: f32,
    /// How far inside the edge.
    pub inset: f32,
}

impl Surface {
    /// Cuts a round-bottomed line, whose centre is `distance` away.
    pub fn incise(&mut self, distance: f32, half_width: f32, pixel: f32) {
        // A line finer than a pixel is spread out and weakened, so that it does not break up.
        let spread = half_width.max(pixel);
        let cut = hump(distance, spread) * half_width / spread;
        self.height -= cut * half_width * 0.7;
        self.crevice = self.crevice.max(cut * 0.8);
    }
}

pub struct Relief {
    pub plan: BoardPlan,
    pub outline: Outline,
    pub wood: Wood,
    /// South's store. North's mirrors it.
    pub store: Hollow,
    /// One of South's pits.
    pit: Hollow,
    /// From the axis to the far side of the pits' badges.
    field: f32,
    /// A pixel's side, in units.
    pub pixel: f32,
}

impl Relief {
    pub fn new(plan: BoardPlan, pixel: f32) -> Self {
        let store = plan.lying_bowl(Bowl::Store(Side::South));
        let pit = plan.lying_bowl(Pit::new(Side::South, 0).into());
        Self {
            plan,
            outline: plan.outline(),
            wood: Wood::new(plan.style),
            store,
            pit,
            field: plan.field_half_breadth(),
            pixel,
        }
    }

    pub fn surface(&self, at: Vec2) -> Surface {
        let inset = self.outline.inset(at);
        let mut surface = Surface { height: 0.0, crevice: 0.0, inlay: NO_INLAY, ring: 0.0, inset };
        if inset < -3.0 * self.pixel {
            return surface;
        }
        let bowl = self.nearest_bowl(at);
        let from_rim = bowl.distance(at);
        border::carve(self, at, &mut surface);
        surface.height -= BOWL_DEPTH * scoop(1.0 + from_rim / bowl.half_size.min_element());
        match self.plan.style {
            Style::Carved => fittings::rosettes(self, at, &mut surface),
            Style::Boat => fittings::prows_and_pearl(self, at, &mut surface),
            Style::Folding => fittings::seam_and_hinges(self, at, &mut surface),
            Style::Winter => fittings::snowflakes(self, at, &mut surface),
            Style::Tulip => tulips::inlay(self, at, &mut surface),
            Style::Steppe => horns::inlay(self, at, &mut surface),
        }
        let bevel = if self.plan.snug { 0.07 } else { 0.1 };
        let over = (1.0 - inset / bevel).max(0.0);
        // Past the edge the slope carries on, so that edge pixels have a normal and a colour.
        surface.height -= bevel * (1.0 - arch(over.min(0.92)) + 2.3 * (over - 0.92).max(0.0));
        surface.ring = self.wood.ring(at, surface.height);
        surface
    }

    /// The offset from the nearest gap between two pits' badges, level with their far sides, with
    /// y towards the edge.
    pub fn between_badges(&self, at: Vec2) -> Option<Vec2> {
        let half_row = self.plan.half_row();
        let offset = Vec2::new(wrap(at.x + half_row), at.y.abs() - self.field);
        (at.x.abs() < half_row - 0.5 && offset.x.abs() < 0.35 && offset.y > -0.9).then_some(offset)
    }

    #[inline]
    pub fn nearest_bowl(&self, at: Vec2) -> Hollow {
        let half_row = self.plan.half_row();
        let column = split(at.x + half_row).0.min(i32::from(self.plan.pits) - 1).max(0);
        let centre = Vec2::new(column as f32 + 0.5 - half_row, self.pit.centre.y.copysign(at.y));
        let pit = Hollow { centre, ..self.pit };
        let in_lane = self.plan.has_stores_in_lane();
        if !in_lane && at.x.abs() < half_row - 0.4 {
            return pit;
        }
        let southward = if in_lane { -at.y } else { at.x };
        let store = Hollow { centre: self.store.centre * southward.signum(), ..self.store };
        if store.distance(at) < pit.distance(at) { store } else { pit }
    }
}

/// A bowl's depth from 1 in the middle to 0 at the rim, where `out` is 1.
fn scoop(out: f32) -> f32 {
    let inside = 1.0 - out * out - 0.1 * LIP;
    let rounded = inside.max(0.0) + (LIP - inside.abs()).max(0.0).powi(2) / (4.0 * LIP);
    rounded * (1.45 - 0.45 * rounded)
}
