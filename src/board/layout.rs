//! Fits the board to the window.
//!
//! There are two spaces. Board space has the pits one unit apart and y up. UI space is the
//! window in logical pixels divided by [`UiScale`], with y down.

use bevy::{prelude::*, window::PrimaryWindow};
use mancala_art::{BoardPlan, Hollow};
use mancala_rules::{Bowl, Pit, Side};

use crate::{
    Step,
    flags::SMALLEST_WINDOW,
    play::{ActiveMatch, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DESIGN_SIZE, 1.0, &default()))
        .add_systems(Update, fit_to_window.in_set(Step::Arrange));
}

/// Larger windows scale everything up from this size, or from its upright counterpart.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const UPRIGHT_DESIGN_SIZE: Vec2 = Vec2::new(520.0, 900.0);
/// Below this many pixels a pit, the board gives up its wide ends to keep the pits large.
const ROOMY_UNIT: f32 = 56.0;
const WIDEST_ASIDE: f32 = 820.0;

/// How the window is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Room for a title and corner buttons.
    Wide,
    /// A phone on its side, or a small window.
    Low,
    /// The board stands upright.
    Tall,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a UI pixel.
    pub scale: f32,
    /// Physical pixels to a UI pixel.
    pub density: f32,
    pub canvas: Vec2,
    pub shape: Shape,
    /// The heights kept for the status lines and for the toolbar.
    pub header: f32,
    pub toolbar: f32,
    /// The strip above the toolbar. It has no height in an ordinary match.
    pub aside: Rect,
    pub plan: BoardPlan,
    /// UI pixels to a board unit.
    pub unit: f32,
    pub centre: Vec2,
    /// The side whose row is drawn at the bottom, or on the left when upright.
    pub near: Side,
}

impl Layout {
    pub fn new(window: Vec2, scale_factor: f32, active: &ActiveMatch) -> Self {
        let (rules, near) = (active.rules(), active.near_side());
        let upright = window.y > window.x;
        let design = if upright { UPRIGHT_DESIGN_SIZE } else { DESIGN_SIZE };
        // In steps, because every font size gets a glyph atlas of its own.
        let in_steps = |scale: f32| (scale * 8.0).floor().max(1.0) / 8.0;
        // A zoomed-in page can be smaller than any window. There everything shrinks to fit.
        let least = in_steps((window / SMALLEST_WINDOW.as_vec2()).min_element()).min(1.0);
        let scale = in_steps((window / design).min_element()).max(least);
        let canvas = window / scale;
        let (shape, header, toolbar, margin) = if upright {
            let (header, toolbar) = if canvas.y < 700.0 { (70.0, 52.0) } else { (96.0, 68.0) };
            (Shape::Tall, header, toolbar, Vec2::new(74.0, 2.0))
        } else if canvas.x >= 640.0 && canvas.y >= 560.0 {
            // With little width, the status goes under the title instead of beside it.
            (
                Shape::Wide,
                if canvas.x < 1100.0 { 146.0 } else { 118.0 },
                84.0,
                Vec2::new(28.0, 42.0),
            )
        } else {
            // The caption gives way, where the strip would leave the pits too small.
            let cramped = canvas.y < 350.0 && !active.is_kept();
            let (header, toolbar) = if cramped { (38.0, 48.0) } else { (54.0, 52.0) };
            (Shape::Low, header, toolbar, Vec2::new(8.0, 21.0))
        };
        let (opinions, card) = match shape {
            Shape::Wide => (42.0, 84.0),
            Shape::Tall if canvas.y >= 700.0 => (34.0, 72.0),
            Shape::Tall => (28.0, 50.0),
            Shape::Low => (14.0, 44.0),
        };
        let height = match active.purpose {
            Purpose::Play if active.is_demo() => opinions,
            Purpose::Play => 0.0,
            _ => card,
        };
        let side = ((canvas.x - WIDEST_ASIDE) / 2.0).max(if canvas.x < 380.0 { 3.0 } else { 8.0 });
        let aside =
            Rect::new(side, canvas.y - toolbar - height, canvas.x - side, canvas.y - toolbar);
        let area = Rect::new(0.0, header, canvas.x, aside.min.y);
        let room = (area.size() - 2.0 * margin).max(Vec2::splat(60.0));
        let fit = |snug| {
            let plan = BoardPlan { look: rules.look, pits: rules.pits, upright, snug };
            (plan, (room / plan.size()).min_element())
        };
        let (plan, unit) =
            Some(fit(false)).filter(|&(_, unit)| unit >= ROOMY_UNIT).unwrap_or(fit(true));
        let (density, centre) = (scale * scale_factor, area.center());
        Self { scale, density, canvas, shape, header, toolbar, aside, plan, unit, centre, near }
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
        let near = if self.plan.upright { Vec2::NEG_Y } else { Vec2::X };
        if side == self.near { near } else { -near }
    }

    /// In board space, from the middle of the board towards a side's row.
    pub fn outwards(&self, side: Side) -> Vec2 {
        -self.along(side).perp()
    }

    /// In board space, the point of the board's middle line that lies level with `point`.
    pub fn on_axis(&self, point: Vec2) -> Vec2 {
        point.project_onto_normalized(self.along(self.near))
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
        let inner = self.on_axis(self.hollow(pit).centre);
        Rect::from_corners(self.to_ui(inner - half), self.to_ui(self.edge_beside(pit) + half))
    }
}

pub(super) fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    active: Res<ActiveMatch>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window reports no size at all.
    let size = window.size().max(SMALLEST_WINDOW.as_vec2() / 8.0);
    if layout.set_if_neq(Layout::new(size, window.scale_factor(), &active)) {
        ui_scale.0 = layout.scale;
    }
}
