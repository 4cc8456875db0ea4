//! The lines above the board.

use bevy::prelude::*;
use mancala_text::shorten;

use super::{
    Canvas, Layer, Style,
    widgets::{column, covering, row},
};
use crate::{
    frame::Step,
    language::Language,
    ui::{
        Shape,
        accessibility::Spoken,
        theme::{Lettering, regular, strong},
        view::Header,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_header.in_set(Step::Draw));
}

/// From the window's edge to the title, and to the corner's buttons.
pub(super) const MARGIN: f32 = 32.0;
const WIDEST_TITLE: f32 = 380.0;
/// A game's name is the player's own text, and can be long.
const TITLE_CHARS: usize = 24;
const GAP: f32 = 12.0;

fn draw_header(mut canvas: Canvas, header: Res<Header>, language: Res<Language>) {
    if !header.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Header, |root, style| {
        let Style { layout, palette, ruler } = style;
        let (words, title) = (language.words(), shorten(&header.title, TITLE_CHARS));
        let caption = words.facts(header.caption.clone());
        let (top, status, detail, gap) = match layout.shape {
            Shape::Wide => (layout.header - 62.0, strong(25.0), regular(16.0), 3.0),
            Shape::Tall if layout.header >= 80.0 => (8.0, strong(21.0), regular(14.0), 2.0),
            Shape::Low if layout.header < 50.0 => (0.0, strong(14.0), regular(12.0), 0.0),
            Shape::Tall | Shape::Low => (1.0, strong(16.0), regular(12.0), 0.0),
        };
        let band = Rect::new(8.0, top, layout.table_width() - 8.0, layout.header + 1.0);
        let (small, mut status_width) = (regular(detail.size - 1.0), band.width());
        if layout.shape == Shape::Wide {
            let corner = title_corner(root, &title, &caption, style);
            status_width -= if corner.max.y > top { 2.0 * corner.max.x } else { 0.0 };
        }
        let lines = Node {
            justify_content: JustifyContent::Start,
            flex_direction: FlexDirection::Column,
            row_gap: px(gap),
            ..covering(band)
        };
        let facing =
            UiTransform::from_rotation(if header.is_turned { Rot2::PI } else { default() });
        root.spawn((lines, facing)).with_children(|lines| {
            let mut height_left = band.height() - status.one_line(0.0).y - gap;
            let mut beside_status = None;
            if layout.header < 50.0 {
                let width = (ruler.width(&caption, small) + 1.0).min(band.width() * 0.55);
                beside_status = Some(line(&caption, small, palette.quiet, width, style));
                status_width -= width + GAP;
            } else if layout.shape != Shape::Wide {
                // The title gives way, if one line cannot hold both.
                let both = words.facts([title, caption.clone()]);
                let print = if ruler.width(&both, small) < band.width() { both } else { caption };
                lines.spawn(line(&print, small, palette.quiet, band.width(), style));
                height_left -= small.one_line(0.0).y + gap;
            }
            lines.spawn(row(GAP)).with_children(|row| {
                if let Some(caption) = beside_status {
                    row.spawn(caption);
                }
                row.spawn(line(&header.status, status, palette.text, status_width, style));
            });
            let (text, ink) = match &header.urgent {
                Some(urgent) => (urgent, palette.accent),
                None => (&header.detail, palette.quiet),
            };
            lines.spawn((
                style.fitted(text, detail, ink, Vec2::new(band.width(), height_left)),
                Spoken,
            ));
        });
    });
}

fn line(
    words: &str,
    lettering: Lettering,
    ink: Color,
    width: f32,
    style: Style,
) -> impl Bundle + use<> {
    (style.fitted(words, lettering, ink, lettering.one_line(width)), Spoken)
}

/// The title over the caption. Returns the room that they take, with some to spare beside them.
fn title_corner(root: &mut ChildSpawnerCommands, title: &str, caption: &str, style: Style) -> Rect {
    let (large, small, palette) = (strong(26.0), regular(15.0), style.palette);
    let width = style.ruler.width(caption, small).min(WIDEST_TITLE);
    let corner = Rect::new(MARGIN, 22.0, MARGIN + width + GAP, 74.0);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.min.x),
        top: px(corner.min.y),
        align_items: AlignItems::Start,
        ..column(2.0)
    };
    let title = line(title, large, palette.text, WIDEST_TITLE, style);
    root.spawn((node, children![title, line(caption, small, palette.quiet, WIDEST_TITLE, style)]));
    corner
}
