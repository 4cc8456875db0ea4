//! Divides the window between the board and what stands round it.
//!
//! Lengths are in UI pixels: the window's logical pixels divided by [`UiScale`], with y down.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    theme::TARGET,
    view::{Aside, Header, Toolbar},
};
use crate::{frame::Step, platform::SMALLEST_WINDOW};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(DESIGN_SIZE, 1.0).divided(&default(), false, false))
        .add_systems(Update, divide_window.in_set(Step::Arrange));
}

/// Larger windows scale everything up from this size, or from its upright counterpart.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const UPRIGHT_DESIGN_SIZE: Vec2 = Vec2::new(440.0, 860.0);
const SMALLEST_CANVAS: Vec2 = Vec2::new(480.0, 320.0);
/// A narrower window leaves all of its width to the board.
const WIDTH_FOR_COLUMN: f32 = 1000.0;
const WIDTH_FOR_ASIDE: f32 = 1200.0;
const ASIDE_WIDTH: f32 = 196.0;
const COLUMN_WIDTH: f32 = 304.0;
/// A column that has the engine's lines, and the height that they take of it.
const BROAD_COLUMN_WIDTH: f32 = 360.0;
const LINES_HEIGHT: f32 = 216.0;
/// The columns keep this far from the window's edges.
const MARGIN: f32 = 28.0;
/// An upright window has room for no more buttons than this beside the player's plate.
const BUTTONS_BY_A_PLATE: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Room for a title and corner buttons.
    #[default]
    Wide,
    /// A phone on its side, or a small window.
    Low,
    /// The board stands upright.
    Tall,
}

/// A part that is not there has no size.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Logical pixels to a UI pixel.
    pub scale: f32,
    /// Physical pixels to a UI pixel.
    pub density: f32,
    pub canvas: Vec2,
    pub shape: Shape,
    /// What is left for the board.
    pub middle: Rect,
    /// The height of each player's plate. A small window with a card has none.
    pub plate: f32,
    /// Over the board, or else a column beside it that holds the choices and the buttons too.
    pub card: Rect,
    pub has_column: bool,
    pub choices: Rect,
    /// Where it has no size under a card, the graph shares the buttons' row.
    pub graph: Rect,
    /// The row of buttons, where they do not stand beside the near player's plate.
    pub buttons: Rect,
    pub aside: Rect,
    /// The part of a column between the engine's lines and the buttons.
    pub sheet: Rect,
    /// The lead bar and the commentary, under the near player's plate.
    pub show: Rect,
}

impl Layout {
    /// The height of the names over the aside's rows.
    pub const ASIDE_HEADING: f32 = 34.0;
    /// The height of a wide window's title and corner buttons.
    pub const TITLE_BAR: f32 = 68.0;

    fn new(window: Vec2, scale_factor: f32) -> Self {
        let upright = window.y > window.x;
        let design = if upright { UPRIGHT_DESIGN_SIZE } else { DESIGN_SIZE };
        // In steps, because every font size gets a glyph atlas of its own.
        let in_steps = |scale: f32| (scale * 8.0).floor().max(1.0) / 8.0;
        // In a tiny window or a zoomed-in page, everything shrinks to fit.
        let smallest = if upright { SMALLEST_CANVAS.yx() } else { SMALLEST_CANVAS };
        let least = in_steps((window / smallest).min_element()).min(1.0);
        let scale = in_steps((window / design).min_element()).max(least);
        let canvas = window / scale;
        let shape = match canvas {
            _ if upright => Shape::Tall,
            Vec2 { x: 640.0.., y: 560.0.. } => Shape::Wide,
            _ => Shape::Low,
        };
        let middle = Rect::from_corners(Vec2::ZERO, canvas);
        Self { scale, density: scale * scale_factor, canvas, shape, middle, ..default() }
    }

    fn divided(mut self, header: &Header, has_many_buttons: bool, has_aside: bool) -> Self {
        let is_short = self.canvas.y < 700.0;
        let has_show = header.show.is_some() && header.card.is_none();
        if has_aside {
            self.aside = self.take_column(ASIDE_WIDTH);
        }
        match (self.shape, &header.card) {
            (_, Some(card)) if self.has_room_for_column() => {
                let width = if card.lines.is_some() { BROAD_COLUMN_WIDTH } else { COLUMN_WIDTH };
                (self.card, self.has_column) = (self.take_column(width), true);
                if card.lines.is_some() {
                    let Rect { min, max } = self.card;
                    self.sheet = Rect::new(min.x, min.y + LINES_HEIGHT + 10.0, max.x, max.y - 60.0);
                }
                self.take_top(Self::TITLE_BAR - 8.0);
                self.take_bottom(MARGIN);
                if card.graph.is_some() {
                    self.graph = self.take_bottom(if is_short { 64.0 } else { 96.0 });
                    (self.graph.min.x, self.graph.max.x) = (MARGIN, self.card.min.x - MARGIN);
                    self.take_bottom(8.0);
                }
                self.plate = 48.0;
            }
            (shape, Some(card)) => {
                let (top, row) = match shape {
                    Shape::Low => (58.0, 48.0),
                    // Any more would leave the pits too small for a finger.
                    _ if self.canvas.y < 600.0 => (90.0, 48.0),
                    _ if is_short => (96.0, 50.0),
                    _ => (132.0, 60.0),
                };
                (self.card, self.buttons) = (self.take_top(top), self.take_bottom(row));
                if card.graph.is_some() && !is_short {
                    self.graph = self.take_bottom(56.0);
                }
                if card.choices.is_some() && shape != Shape::Low {
                    self.choices = self.take_bottom(row);
                }
            }
            (Shape::Wide, None) => {
                self.take_top(Self::TITLE_BAR - 8.0);
                self.take_bottom(if is_short || has_show { 12.0 } else { Self::TITLE_BAR - 8.0 });
                self.plate = 64.0;
            }
            (Shape::Low, None) => self.plate = 48.0,
            (Shape::Tall, None) => {
                if has_many_buttons {
                    self.buttons = self.take_bottom(if is_short { 48.0 } else { 56.0 });
                }
                self.plate = match (is_short, has_show) {
                    (true, true) => 48.0,
                    (true, false) => 56.0,
                    (false, _) => 68.0,
                };
            }
        }
        if has_show {
            self.show = self.take_bottom(match self.shape {
                Shape::Wide if !is_short => 86.0,
                Shape::Low => 32.0,
                Shape::Tall if is_short => 42.0,
                _ => 64.0,
            });
        }
        self.take_top(self.plate);
        self.take_bottom(self.plate);
        self
    }

    fn take_top(&mut self, height: f32) -> Rect {
        let Rect { min, max } = self.middle;
        self.middle.min.y += height;
        Rect::new(min.x, min.y, max.x, self.middle.min.y)
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let Rect { min, max } = self.middle;
        self.middle.max.y -= height;
        Rect::new(min.x, self.middle.max.y, max.x, max.y)
    }

    fn take_column(&mut self, width: f32) -> Rect {
        let right = self.middle.max.x - MARGIN;
        self.middle.max.x = right - width;
        Rect::new(right - width, Self::TITLE_BAR + 8.0, right, self.canvas.y - MARGIN)
    }

    /// Whether a card would stand beside the board.
    pub fn has_room_for_column(&self) -> bool {
        self.shape == Shape::Wide && self.canvas.x >= WIDTH_FOR_COLUMN
    }

    /// How many rows an aside can have, if there is room for one.
    pub fn aside_rows(&self) -> Option<usize> {
        let has_room = self.shape == Shape::Wide && self.canvas.x >= WIDTH_FOR_ASIDE;
        let height = self.canvas.y - Self::TITLE_BAR - MARGIN - Self::ASIDE_HEADING - 12.0;
        has_room.then_some((height / TARGET) as usize)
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

    pub fn whole(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.canvas)
    }

    pub fn is_small(&self) -> bool {
        self.canvas.min_element() < 500.0
    }
}

pub fn divide_window(
    window: Single<&Window, With<PrimaryWindow>>,
    header: Res<Header>,
    toolbar: Res<Toolbar>,
    aside: Res<Aside>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window reports no size at all.
    let size = window.size().max(SMALLEST_WINDOW.as_vec2() / 8.0);
    let has_many_buttons = toolbar.main.len() > BUTTONS_BY_A_PLATE;
    let whole = Layout::new(size, window.scale_factor());
    if layout.set_if_neq(whole.divided(&header, has_many_buttons, aside.0.is_some())) {
        ui_scale.0 = layout.scale;
    }
}
