//! The lines above the board, and the toolbar under it.

use bevy::prelude::*;

use super::{
    Behind, Canvas, Layer, Style,
    widgets::{button, column, covering, prose, row},
};
use crate::{
    Step,
    board::Shape,
    ui::{
        theme::{LETTER_WIDTH, regular, strong},
        view::{Control, Header, Toolbar},
    },
    words::shorten,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_header, draw_toolbar).in_set(Step::Draw));
}

const MARGIN: f32 = 32.0;
const LINE_CHARS: usize = 42;
const TITLE_CHARS: usize = 24;
const SMALLEST_TEXT: f32 = 10.0;

fn draw_header(mut canvas: Canvas, header: Res<Header>) {
    if !header.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Header, |root, Style { layout, palette }| {
        let band = Rect::new(8.0, 0.0, layout.canvas.x - 8.0, layout.header);
        // A game's name can be long, and gives way to the rest of its line.
        let room = LINE_CHARS.saturating_sub(header.caption.chars().count());
        let small_print = match room {
            ..6 => header.caption.clone(),
            _ => format!("{} · {}", shorten(&header.title, room), header.caption),
        };
        let (band, status_size, detail_size) = match layout.shape {
            Shape::Wide => {
                let corner = Node { left: px(MARGIN), top: px(22), ..column(2.0) };
                root.spawn((
                    Node { position_type: PositionType::Absolute, ..corner },
                    children![
                        prose(
                            &shorten(&header.title, TITLE_CHARS),
                            strong(26.0),
                            palette.text,
                            Justify::Left
                        ),
                        prose(&header.caption, regular(15.0), palette.quiet, Justify::Left),
                    ],
                ));
                (Rect { min: band.min.with_y(layout.header - 62.0), ..band }, 25.0, 16.0)
            }
            Shape::Low => (Rect { min: band.min.with_y(2.0), ..band }, 16.0, 12.0),
            Shape::Tall if layout.header < 80.0 => {
                (Rect { min: band.min.with_y(3.0), ..band }, 16.0, 12.0)
            }
            Shape::Tall => (Rect { min: band.min.with_y(10.0), ..band }, 21.0, 14.0),
        };
        let lines = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Start,
            row_gap: px(if layout.header < 80.0 { 0 } else { 3 }),
            overflow: Overflow::clip_y(),
            ..covering(band)
        };
        root.spawn(lines).with_children(|lines| {
            if layout.shape != Shape::Wide && layout.header > 50.0 {
                lines.spawn(prose(
                    &small_print,
                    regular(detail_size - 1.0),
                    palette.quiet,
                    Justify::Center,
                ));
            }
            lines.spawn(prose(&header.status, strong(status_size), palette.text, Justify::Center));
            let ink = if header.detail_stands_out { palette.accent } else { palette.quiet };
            let rows = if layout.shape == Shape::Tall { 2.0 } else { 1.0 };
            let (detail, size) = fit(&header.detail, detail_size, rows * band.width());
            lines.spawn(prose(&detail, regular(size), ink, Justify::Center));
        });
    });
}

/// Text that is longer than `length` shrinks, and at the smallest size is cut short.
fn fit(text: &str, usual_size: f32, length: f32) -> (String, f32) {
    let ems = LETTER_WIDTH * text.chars().count() as f32;
    let size = (length / ems).floor().clamp(SMALLEST_TEXT, usual_size);
    (shorten(text, (length / (LETTER_WIDTH * size)).ceil() as usize), size)
}

fn draw_toolbar(mut canvas: Canvas, toolbar: Res<Toolbar>) {
    if !toolbar.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Toolbar, |root, style| {
        let Vec2 { x: width, y: height } = style.layout.canvas;
        let (gap, size) = if width < 380.0 {
            (3.0, 12.0)
        } else if width < 700.0 {
            (5.0, 14.0)
        } else {
            (10.0, 16.0)
        };
        let mut buttons = |node, controls: &[Control], widest: f32| {
            root.spawn(node).with_children(|bar| {
                for control in controls {
                    let shape = Node { width: px(widest), ..default() };
                    button(bar, control, shape, size, style).insert(Behind);
                }
            });
        };
        let band = Rect::new(gap, height - style.layout.toolbar, width - gap, height);
        buttons(Node { column_gap: px(gap), ..covering(band) }, &toolbar.main, 112.0);
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(MARGIN),
            top: px(24),
            ..row(gap)
        };
        buttons(corner, &toolbar.corner, 84.0);
    });
}
