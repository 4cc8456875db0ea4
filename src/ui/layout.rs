//! Divides the window between the header, the board, the strip, the toolbar and the aside.
//!
//! Lengths are in UI pixels: the window's logical pixels divided by [`UiScale`], with y down.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    theme::TARGET,
    view::{Aside, Strip},
};
use crate::{frame::Step, platform::SMALLEST_WINDOW};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DESIGN_SIZE, 1.0, &Strip::Empty, false))
        .add_systems(Update, divide_window.in_set(Step::Arrange));
}

/// Larger windows scale everything up from this size, or from its upright counterpart.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const UPRIGHT_DESIGN_SIZE: Vec2 = Vec2::new(520.0, 900.0);
const WIDEST_STRIP: f32 = 900.0;
/// A narrower window leaves all of its width to the board.
const WIDTH_FOR_ASIDE: f32 = 1200.0;
const ASIDE_WIDTH: f32 = 196.0;
/// The aside starts under the corner's buttons, and keeps this far from the window's edges.
const ASIDE_TOP: f32 = 84.0;
const ASIDE_MARGIN: f32 = 20.0;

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
    /// It has no height while it is empty.
    pub strip: Rect,
    /// It has no width while it is empty.
    pub aside: Rect,
}

impl Layout {
    /// The height of the names over the aside's rows.
    pub const ASIDE_HEADING: f32 = 34.0;

    fn new(window: Vec2, scale_factor: f32, strip: &Strip, has_aside: bool) -> Self {
        let upright = window.y > window.x;
        let design = if upright { UPRIGHT_DESIGN_SIZE } else { DESIGN_SIZE };
        // In steps, because every font size gets a glyph atlas of its own.
        let in_steps = |scale: f32| (scale * 8.0).floor().max(1.0) / 8.0;
        // A zoomed-in page can be smaller than any window. There everything shrinks to fit.
        let least = in_steps((window / SMALLEST_WINDOW.as_vec2()).min_element()).min(1.0);
        let scale = in_steps((window / design).min_element()).max(least);
        let canvas = window / scale;
        let (shape, header, toolbar) = match canvas {
            Vec2 { y: ..700.0, .. } if upright => (Shape::Tall, 70.0, 52.0),
            _ if upright => (Shape::Tall, 96.0, 68.0),
            Vec2 { x: 1100.0.., y: 560.0.. } => (Shape::Wide, 118.0, 84.0),
            // With little width, the status goes under the title instead of beside it.
            Vec2 { x: 640.0.., y: 560.0.. } => (Shape::Wide, 146.0, 84.0),
            // The caption shares the status's line, where the strip would leave the pits too small.
            Vec2 { y: ..350.0, .. } if *strip != Strip::Empty => (Shape::Low, 40.0, 48.0),
            _ => (Shape::Low, 54.0, 52.0),
        };
        let height = match shape {
            _ if *strip == Strip::Empty => 0.0,
            Shape::Wide => 84.0,
            Shape::Tall if canvas.y >= 700.0 => 72.0,
            Shape::Tall => 50.0,
            Shape::Low => 44.0,
        };
        let (right, width) =
            if has_aside { (canvas.x - ASIDE_MARGIN, ASIDE_WIDTH) } else { (canvas.x, 0.0) };
        let aside = Rect::new(right - width, ASIDE_TOP, right, canvas.y - ASIDE_MARGIN);
        let least_side = if canvas.x < 380.0 { 3.0 } else { 8.0 };
        let side = ((aside.min.x - WIDEST_STRIP) / 2.0).max(least_side);
        let strip =
            Rect::new(side, canvas.y - toolbar - height, aside.min.x - side, canvas.y - toolbar);
        Self { scale, density: scale * scale_factor, canvas, shape, header, toolbar, strip, aside }
    }

    /// The width that the status, the board and the toolbar are centred in.
    pub fn table_width(&self) -> f32 {
        self.aside.min.x
    }

    /// What is left for the board.
    pub fn middle(&self) -> Rect {
        Rect::new(0.0, self.header, self.table_width(), self.strip.min.y)
    }

    /// How many rows an aside can have, if there is room for one.
    pub fn aside_rows(&self) -> Option<usize> {
        let has_room = self.shape == Shape::Wide && self.canvas.x >= WIDTH_FOR_ASIDE;
        has_room.then(|| ((self.aside.height() - Self::ASIDE_HEADING - 4.0) / TARGET) as usize)
    }

    /// From physical pixels to the window's logical ones.
    pub fn logical(&self, physical: Rect) -> Rect {
        let factor = self.density / self.scale;
        Rect { min: physical.min / factor, max: physical.max / factor }
    }

    /// A node's rectangle in the window's logical pixels.
    pub fn rect_of(&self, node: &ComputedNode, at: &UiGlobalTransform) -> Rect {
        self.logical(Rect::from_center_size(at.translation, node.size))
    }

    pub fn is_small(&self) -> bool {
        self.canvas.min_element() < 500.0
    }
}

pub fn divide_window(
    window: Single<&Window, With<PrimaryWindow>>,
    strip: Res<Strip>,
    aside: Res<Aside>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window reports no size at all.
    let size = window.size().max(SMALLEST_WINDOW.as_vec2() / 8.0);
    if layout.set_if_neq(Layout::new(size, window.scale_factor(), &strip, aside.0.is_some())) {
        ui_scale.0 = layout.scale;
    }
}
