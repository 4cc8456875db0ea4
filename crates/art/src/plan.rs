//! Where everything is on a board.

use glam::{Vec2, Vec3};
use mancala_rules::{Bowl, Pit, Side, Style};
use serde::{Deserialize, Serialize};

use crate::math::rounded_box;
use crate::outline::Outline;
use crate::pairs::Column;
use crate::pile::{self, Rest};
use crate::shape::Shape;

/// Bare wood between a pit and its badge.
pub(crate) const BADGE_GAP: f32 = 0.02;
/// Below this many pixels a pit, a board gives up its wide ends to keep the pits large.
const ROOMY_UNIT: f32 = 56.0;
/// The least that a finger can hit, in pixels.
const FINGER: f32 = 44.0;

/// The shape of a board, from which its picture and every position on it follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardPlan {
    /// Which board and seeds.
    pub style: Style,
    /// Pits in a row, from 3 to 9.
    pub pits: u8,
    /// Turned a quarter clockwise, so that South's row runs down the left to a store at the bottom.
    pub upright: bool,
    /// Mirrored from side to side on screen, so that sowing runs clockwise.
    pub clockwise: bool,
    /// Shortened at the ends and given larger badges, for small screens.
    pub snug: bool,
    /// With short pits and small seeds, so that stores in the lane fit a phone on its side.
    pub squat: bool,
    /// How much broader each half is, in [`Self::STRETCH_STEP`]s. The pits grow long to fill it.
    pub stretch: u8,
}

/// The mouth of a bowl: a capsule, or a circle when both half sizes are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hollow {
    /// Its centre on the board.
    pub centre: Vec2,
    /// Half its width and height.
    pub half_size: Vec2,
}

impl Hollow {
    /// How far a point lies outside the rim (negative inside).
    pub fn distance(&self, at: Vec2) -> f32 {
        rounded_box(at - self.centre, self.half_size, self.half_size.min_element())
    }
}

impl BoardPlan {
    /// In units.
    pub const STRETCH_STEP: f32 = 0.1;
    /// Past this the pits would look like troughs.
    pub const MOST_STRETCH: u8 = 10;

    /// A lying board of the usual shape.
    pub fn new(style: Style, pits: u8) -> Self {
        Self {
            style,
            pits,
            upright: false,
            clockwise: false,
            snug: false,
            squat: false,
            stretch: 0,
        }
    }

    /// The form of this board that suits a room in pixels, and its pixels a unit there. One that is
    /// already snug stays so.
    pub fn fitted(mut self, room: Vec2) -> (Self, f32) {
        let unit = |plan: Self| (room / plan.size()).min_element();
        self.snug |= unit(self) < ROOMY_UNIT;
        if self.upright {
            let (unit, breadth) = (unit(self), self.size().x);
            let steps = (room.x / unit - breadth) / 2.0 / Self::STRETCH_STEP;
            return (Self { stretch: (steps as u8).min(Self::MOST_STRETCH), ..self }, unit);
        }
        let squat = Self { squat: true, ..self };
        if unit(self) < FINGER && unit(squat) > unit(self) {
            self = squat;
        }
        (self, unit(self))
    }

    /// The wood's bounding box, without its shadow.
    pub fn size(&self) -> Vec2 {
        self.to_screen(self.outline().half_size).abs() * 2.0
    }

    /// Whether the stores are troughs that lie between the rows, each beside its owner's, rather
    /// than bowls at the ends. The seeds of such a board lie in pairs.
    pub fn has_stores_in_lane(&self) -> bool {
        self.style == Style::Steppe
    }

    /// The mouth of a pit or store.
    pub fn bowl(&self, bowl: Bowl) -> Hollow {
        let Hollow { centre, half_size } = self.lying_bowl(bowl);
        Hollow { centre: self.to_screen(centre), half_size: self.to_screen(half_size).abs() }
    }

    /// The centre of a bowl's count badge, on its owner's side of it. An upright store's takes the
    /// other side, so that the owner's name can stand at the end of their own row. A store in
    /// the lane has it at the end towards which its owner sows.
    pub fn badge(&self, bowl: Bowl) -> Vec2 {
        let Hollow { centre, half_size } = self.lying_bowl(bowl);
        let Vec2 { x: reach_along, y: reach } = self.badge_reach(bowl);
        if let Bowl::Store(owner) = bowl
            && self.has_stores_in_lane()
        {
            let along = half_size.x + BADGE_GAP + reach_along;
            return self.to_screen(centre + Vec2::X * along * heading(owner));
        }
        let beside = centre.y.abs() + half_size.y + BADGE_GAP + reach;
        // A store's badge laps over the rim rather than cover the border.
        let out = match (bowl, self.style) {
            (Bowl::Store(_), Style::Boat) => beside - 0.5 * reach,
            _ => beside.min(self.field_half_breadth() - reach),
        };
        let side = match bowl {
            Bowl::Store(owner) if self.upright => !owner,
            _ => bowl.side(),
        };
        self.to_screen(Vec2::new(centre.x, -out * heading(side)))
    }

    /// The largest badge that piles keep clear of: a pill, wider than high on screen.
    pub fn badge_size(&self, bowl: Bowl) -> Vec2 {
        match (bowl, self.snug) {
            (Bowl::Pit(_), false) => Vec2::new(0.36, 0.26),
            (Bowl::Pit(_), true) => Vec2::new(0.5, 0.4),
            (Bowl::Store(_), false) => Vec2::new(0.5, 0.36),
            (Bowl::Store(_), true) => Vec2::new(0.7, 0.5),
        }
    }

    /// Half of a seed's longest dimension.
    pub fn seed_radius(&self) -> f32 {
        let usual = match self.style {
            Style::Carved | Style::Winter | Style::Tulip => 0.122,
            Style::Boat => 0.135,
            Style::Folding => 0.127,
            Style::Steppe if self.squat => 0.07,
            Style::Steppe => 0.114,
        };
        // A store in the lane gets no longer, and must still hold a winning score in one layer.
        let most = if self.has_stores_in_lane() { 0.7 } else { f32::MAX };
        usual * (1.0 + 0.24 * self.added_breadth().min(most))
    }

    /// Where each of 250 seeds comes to rest when they are dropped into a bowl one by one.
    /// Adding a seed never moves the others. Draw later ones over earlier ones.
    pub fn pile(&self, bowl: Bowl) -> Vec<Rest> {
        self.first_rests(bowl, pile::CAPACITY)
    }

    /// What to multiply the linear colour of seed `slot` of a [`Self::pile`] of `count` by. Where
    /// seeds lie in pairs, the layers under the top one are shaded, so that an odd seed shows.
    pub fn seed_tint(&self, bowl: Bowl, slot: u8, count: u8) -> Vec3 {
        if self.has_stores_in_lane() {
            Column::new(self, bowl).tint(slot, count)
        } else {
            Vec3::ONE
        }
    }

    /// The start of a [`Self::pile`], which is quicker to work out than the whole.
    pub fn first_rests(&self, bowl: Bowl, count: usize) -> Vec<Rest> {
        if self.has_stores_in_lane() {
            let column = Column::new(self, bowl);
            (0..count).map(|slot| column.rest(slot)).collect()
        } else {
            pile::rests(self, bowl).take(count).collect()
        }
    }

    pub(crate) fn bowls(&self) -> impl Iterator<Item = Bowl> + use<> {
        let pits = self.pits;
        Side::BOTH.into_iter().flat_map(move |side| {
            (0..pits).map(move |index| Pit::new(side, index).into()).chain([Bowl::Store(side)])
        })
    }

    pub(crate) fn outline(&self) -> Outline {
        let Shape { end, border, corner_radius, .. } = Shape::of(self);
        let half_size = Vec2::new(self.half_row() + end, self.field_half_breadth() + border);
        Outline::new(half_size, corner_radius)
    }

    pub(crate) fn lying_bowl(&self, bowl: Bowl) -> Hollow {
        let Shape { pit, store, .. } = Shape::of(self);
        let Hollow { centre, half_size } = match bowl {
            Bowl::Pit(which) => {
                let along = f32::from(which.index()) + 0.5 - self.half_row();
                Hollow { centre: pit.centre.with_x(along), ..pit }
            }
            Bowl::Store(_) => store,
        };
        Hollow { centre: centre * heading(bowl.side()), half_size }
    }

    pub(crate) fn half_row(&self) -> f32 {
        f32::from(self.pits) / 2.0
    }

    /// Where a point of the lying board appears on screen.
    pub(crate) fn to_screen(self, lying: Vec2) -> Vec2 {
        self.mirror(if self.upright { -lying.perp() } else { lying })
    }

    pub(crate) fn to_lying(self, screen: Vec2) -> Vec2 {
        let screen = self.mirror(screen);
        if self.upright { screen.perp() } else { screen }
    }

    fn mirror(self, screen: Vec2) -> Vec2 {
        if self.clockwise { screen.with_x(-screen.x) } else { screen }
    }

    /// Half of a badge's size along and across the board. Badges do not turn with it.
    pub(crate) fn badge_reach(&self, bowl: Bowl) -> Vec2 {
        self.to_lying(self.badge_size(bowl)).abs() / 2.0
    }

    /// From the axis to the far side of the pits' badges.
    pub(crate) fn field_half_breadth(&self) -> f32 {
        let pit = Pit::new(Side::South, 0).into();
        Shape::of(self).to_badges + BADGE_GAP + 2.0 * self.badge_reach(pit).y
    }

    pub(crate) fn added_breadth(&self) -> f32 {
        f32::from(self.stretch) * Self::STRETCH_STEP
    }
}

/// Which way a side sows along a lying board.
pub(crate) fn heading(side: Side) -> f32 {
    match side {
        Side::South => 1.0,
        Side::North => -1.0,
    }
}
