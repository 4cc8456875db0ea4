//! Fits the board into the middle of the window.
//!
//! Board space has the pits one unit apart and y up. [`BoardLayout::to_ui`] leads from it to UI pixels.

use bevy::prelude::*;
use mancala_art::{BoardPlan, Hollow};
use mancala_rules::{Bowl, Pit, Side};

use super::ActiveMatch;
use crate::{
    frame::Step,
    settings::Settings,
    ui::{Layout, Shape, divide_window},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let layout = BoardLayout::new(world.resource(), world.resource(), world.resource());
    app.insert_resource(layout)
        .add_systems(Update, fit_board.after(divide_window).in_set(Step::Arrange));
}

/// Where the stores take up the middle, a row's lane runs this far from its pits' ends.
const LANE_GAP: f32 = 0.06;
/// In UI pixels, from the board's edge to the far side of the values, which lie past the numbers.
pub const VALUE_ROW: f32 = 68.0;
/// A board gives up room for that row only if it keeps this many pixels a pit.
const UNIT_WITH_VALUE_ROW: f32 = 72.0;

#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub struct BoardLayout {
    #[deref]
    window: Layout,
    pub plan: BoardPlan,
    /// UI pixels to a board unit.
    pub unit: f32,
    pub centre: Vec2,
    /// The side whose row is drawn at the bottom, or that sows downwards when upright.
    pub near: Side,
    /// The side of someone who sits across the device, and so reads it upside down.
    pub across: Option<Side>,
    /// Whether there is room for the pits' values beside the board.
    pub has_value_row: bool,
}

impl BoardLayout {
    fn new(window: &Layout, active: &ActiveMatch, settings: &Settings) -> Self {
        // Pit numbers go here.
        let margin = match window.shape {
            Shape::Wide if window.has_column => Vec2::new(28.0, 28.0),
            Shape::Wide => Vec2::new(window.middle.width() * 0.05, 34.0),
            Shape::Low => Vec2::new(8.0, 15.0),
            Shape::Tall => Vec2::new(16.0, 2.0),
        };
        let (rules, upright) = (active.rules(), window.shape == Shape::Tall);
        let plan = BoardPlan {
            upright,
            clockwise: settings.clockwise,
            // A phone has no length to spare for wide ends.
            snug: upright && window.is_small(),
            ..BoardPlan::new(rules.style(), rules.pits)
        };
        let middle = window.middle;
        let fit = |margin: Vec2| plan.fitted((middle.size() - 2.0 * margin).max(Vec2::splat(60.0)));
        let with_values = fit(margin.with_y(VALUE_ROW));
        let has_value_row = window.has_column && with_values.1 >= UNIT_WITH_VALUE_ROW;
        let (plan, unit) = if has_value_row { with_values } else { fit(margin) };
        let (centre, near) = (middle.center(), active.near_side());
        let across = (settings.face_to_face && active.shares_a_device()).then_some(!near);
        Self { window: window.clone(), plan, unit, centre, near, across, has_value_row }
    }

    /// Turns what is written for a side so that its player can read it.
    pub fn facing(&self, side: Side) -> UiTransform {
        UiTransform::from_rotation(if self.across == Some(side) {
            Rot2::PI
        } else {
            Rot2::IDENTITY
        })
    }

    /// The plan's bowl that shows this one. The plan always has South nearest.
    pub fn drawn_as(&self, bowl: Bowl) -> Bowl {
        match bowl {
            _ if self.near == Side::South => bowl,
            Bowl::Pit(pit) => Pit::new(!pit.side(), pit.index()).into(),
            Bowl::Store(side) => Bowl::Store(!side),
        }
    }

    pub fn hollow(&self, bowl: impl Into<Bowl>) -> Hollow {
        self.plan.bowl(self.drawn_as(bowl.into()))
    }

    /// In board space, the way that a side sows along its row.
    pub fn along(&self, side: Side) -> Vec2 {
        let near = if self.plan.upright { Vec2::NEG_Y } else { Vec2::X * self.handedness() };
        if side == self.near { near } else { -near }
    }

    /// In board space, from the middle of the board towards a side's row.
    pub fn outwards(&self, side: Side) -> Vec2 {
        -self.along(side).perp() * self.handedness()
    }

    /// 1, or -1 where the board is mirrored.
    pub fn handedness(&self) -> f32 {
        if self.plan.clockwise { -1.0 } else { 1.0 }
    }

    /// In board space, the point level with a bowl on the lane that hands follow.
    pub fn in_lane(&self, bowl: impl Into<Bowl>) -> Vec2 {
        let bowl = bowl.into();
        let Hollow { centre, half_size } = self.hollow(bowl);
        match bowl {
            _ if !self.plan.has_stores_in_lane() => self.on_axis(centre),
            Bowl::Pit(pit) => centre - self.outwards(pit.side()) * (half_size + LANE_GAP),
            Bowl::Store(_) => centre,
        }
    }

    /// In board space, the point of the board's middle line that lies level with `point`.
    pub fn on_axis(&self, point: Vec2) -> Vec2 {
        point.project_onto_normalized(self.along(self.near))
    }

    /// In board space, from the middle of the board towards a bowl.
    pub fn towards(&self, bowl: Bowl) -> Vec2 {
        match bowl {
            Bowl::Store(side) if !self.plan.has_stores_in_lane() => self.along(side),
            _ => self.outwards(bowl.side()),
        }
    }

    /// In board space, the point of a bowl that is nearest to the middle of the board.
    pub fn inner_rim(&self, bowl: impl Into<Bowl>) -> Vec2 {
        let bowl = bowl.into();
        let Hollow { centre, half_size } = self.hollow(bowl);
        centre - self.towards(bowl) * half_size
    }

    pub fn to_ui(&self, point: Vec2) -> Vec2 {
        self.centre + point * Vec2::new(1.0, -1.0) * self.unit
    }

    pub fn board_rect(&self) -> Rect {
        Rect::from_center_size(self.centre, self.plan.size() * self.unit)
    }

    pub fn bowl_rect(&self, bowl: impl Into<Bowl>) -> Rect {
        let hollow = self.hollow(bowl);
        Rect::from_center_half_size(self.to_ui(hollow.centre), hollow.half_size * self.unit)
    }

    pub fn badge(&self, bowl: Bowl) -> Vec2 {
        self.to_ui(self.plan.badge(self.drawn_as(bowl)))
    }

    /// In board space, the board's edge beside a pit.
    pub fn edge_beside(&self, pit: Pit) -> Vec2 {
        let outwards = self.outwards(pit.side());
        self.on_axis(self.hollow(pit).centre) + outwards * self.plan.size() / 2.0
    }

    /// What a press on a pit can hit: its whole slice of the board, count included.
    pub fn target(&self, pit: Pit) -> Rect {
        let half = self.along(pit.side()) / 2.0;
        let inner = self.in_lane(pit);
        Rect::from_corners(self.to_ui(inner - half), self.to_ui(self.edge_beside(pit) + half))
    }
}

pub(super) fn fit_board(
    window: Res<Layout>,
    active: Res<ActiveMatch>,
    settings: Res<Settings>,
    mut layout: ResMut<BoardLayout>,
) {
    layout.set_if_neq(BoardLayout::new(&window, &active, &settings));
}
