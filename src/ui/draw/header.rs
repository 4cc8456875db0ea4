//! The lines above the board.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::shorten;

use super::widgets::{column, covering, row};
use crate::ui::{
    Accessible, Build, Element, Shape, Theme,
    theme::{regular, strong},
    view::Header,
};

/// From the window's edge to the title, and to the corner's buttons.
pub(super) const MARGIN: f32 = 32.0;
const WIDEST_TITLE: f32 = 380.0;
/// A game's name is the player's own text, and can be long.
const TITLE_CHARS: usize = 24;
const GAP: f32 = 12.0;

pub fn header(header: &Header, theme: Theme) -> Vec<Element> {
    let Theme { layout, palette, ruler, words } = theme;
    let (title, caption) =
        (shorten(&header.title, TITLE_CHARS), words.facts(header.caption.clone()));
    let (top, status, detail, gap) = match layout.shape {
        Shape::Wide => (layout.header - 62.0, strong(25.0), regular(16.0), 3.0),
        Shape::Tall if layout.header >= 80.0 => (8.0, strong(21.0), regular(14.0), 2.0),
        Shape::Low if layout.header < 50.0 => (0.0, strong(14.0), regular(12.0), 0.0),
        Shape::Tall | Shape::Low => (1.0, strong(16.0), regular(12.0), 0.0),
    };
    let band = Rect::new(8.0, top, layout.table_width() - 8.0, layout.header + 1.0);
    let (small, mut status_width) = (regular(detail.size - 1.0), band.width());
    let mut height_left = band.height() - status.one_line(0.0).y - gap;
    let (mut corner, mut over_status, mut beside_status) = (None, None, None);
    if layout.shape == Shape::Wide {
        let width = ruler.width(&caption, regular(15.0)).min(WIDEST_TITLE);
        status_width -= if top < 74.0 { 2.0 * (MARGIN + width + GAP) } else { 0.0 };
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(MARGIN),
            top: px(22),
            ..column(2.0)
        };
        corner = Some(Node { align_items: AlignItems::Start, ..node }.children([
            theme.line(&title, strong(26.0), palette.text, WIDEST_TITLE).heading(2, &title),
            theme.line(&caption, regular(15.0), palette.quiet, WIDEST_TITLE),
        ]));
    } else if layout.header < 50.0 {
        let width = (ruler.width(&caption, small) + 1.0).min(band.width() * 0.55);
        beside_status = Some(theme.line(&caption, small, palette.quiet, width));
        status_width -= width + GAP;
    } else {
        // The title gives way, if one line cannot hold both.
        let both = words.facts([title, caption.clone()]);
        let print = if ruler.width(&both, small) < band.width() { both } else { caption };
        over_status = Some(theme.line(&print, small, palette.quiet, band.width()));
        height_left -= small.one_line(0.0).y + gap;
    }
    let (text, ink) = match &header.urgent {
        Some(urgent) => (urgent, palette.accent),
        None => (&header.detail, palette.quiet),
    };
    let status = theme.line(&header.status, status, palette.text, status_width);
    let detail = theme.fitted(text, detail, ink, Vec2::new(band.width(), height_left));
    let lines = Node {
        justify_content: JustifyContent::Start,
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..covering(band)
    };
    let lines = lines
        .with(UiTransform::from_rotation(if header.is_turned { Rot2::PI } else { default() }))
        .children(over_status)
        .child(row(GAP).children(beside_status).child(status))
        .child(detail.role(Role::Label, text));
    corner.into_iter().chain([lines]).collect()
}
