//! Divides the window between the header, the board, the strip and the toolbar.
//!
//! Lengths are in UI pixels: the window's logical pixels divided by [`UiScale`], with y down.

use bevy::{prelude::*, window::PrimaryWindow};

use super::view::Strip;
use crate::{frame::Step, platform::SMALLEST_WINDOW};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DESIGN_SIZE, 1.0, &Strip::Empty))
        .add_systems(Update, divide_window.in_set(Step::Arrange));
}

/// Larger windows scale everything up from this size, or from its upright counterpart.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const UPRIGHT_DESIGN_SIZE: Vec2 = Vec2::new(520.0, 900.0);
const WIDEST_STRIP: f32 = 820.0;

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
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, strip: &Strip) -> Self {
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
        let (columns, card) = match shape {
            Shape::Wide => (42.0, 84.0),
            Shape::Tall if canvas.y >= 700.0 => (34.0, 72.0),
            Shape::Tall => (28.0, 50.0),
            Shape::Low => (14.0, 44.0),
        };
        let height = match strip {
            Strip::Empty => 0.0,
            Strip::Columns(_) => columns,
            Strip::Advice(..) | Strip::Graph(_) => card,
        };
        let side = ((canvas.x - WIDEST_STRIP) / 2.0).max(if canvas.x < 380.0 { 3.0 } else { 8.0 });
        let strip =
            Rect::new(side, canvas.y - toolbar - height, canvas.x - side, canvas.y - toolbar);
        Self { scale, density: scale * scale_factor, canvas, shape, header, toolbar, strip }
    }

    /// What is left for the board.
    pub fn middle(&self) -> Rect {
        Rect::new(0.0, self.header, self.canvas.x, self.strip.min.y)
    }

    /// From physical pixels to the window's logical ones.
    pub fn logical(&self, physical: Rect) -> Rect {
        let factor = self.density / self.scale;
        Rect { min: physical.min / factor, max: physical.max / factor }
    }

    pub fn is_small(&self) -> bool {
        self.canvas.min_element() < 500.0
    }
}

pub fn divide_window(
    window: Single<&Window, With<PrimaryWindow>>,
    strip: Res<Strip>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window reports no size at all.
    let size = window.size().max(SMALLEST_WINDOW.as_vec2() / 8.0);
    if layout.set_if_neq(Layout::new(size, window.scale_factor(), &strip)) {
        ui_scale.0 = layout.scale;
    }
}
