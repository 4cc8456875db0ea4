//! The way in: the QR code, and the short code to type.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::say;

use super::Look;
use crate::ui::{
    Accessible, Build, Element,
    draw::{
        pictures::qr_code,
        widgets::{centred, column, covering},
    },
    theme::{regular, strong},
};

#[derive(PartialEq)]
pub struct Door {
    pub link: String,
    /// In two groups of three.
    pub code: String,
    /// Where to type it.
    pub site: String,
}

impl Door {
    pub(super) fn draw(&self, rect: Rect, look: Look) -> Element {
        let (theme, size) = (look.theme, rect.size());
        let gap = (size.y * 0.045).clamp(8.0, 20.0).round();
        let is_broad = size.x > 1.45 * size.y;
        let letters = if is_broad { (size.y * 0.3).min(42.0) } else { size.y * 0.14 };
        let (code, small) = (strong(letters), regular((letters * 0.33).max(14.0)));
        let (flex_direction, square, width) = match is_broad {
            true => {
                let square = (size.y - 3.0 * gap).min(size.x * 0.42);
                (FlexDirection::Row, square, size.x - square - 6.0 * gap)
            }
            false => {
                let words = 1.2 * (code.size + 2.0 * small.size);
                (FlexDirection::Column, size.y - words - 3.6 * gap, size.x - 2.0 * gap)
            }
        };
        let (palette, invitation) = (theme.palette, say!(theme.words, "join-with-code"));
        let way =
            [self.site.clone(), say!(theme.words, "friends"), say!(theme.words, "tournament")];
        let way = way[..if is_broad { 1 } else { 3 }].join(" → ");
        let words = Node { width: px(width), align_items: AlignItems::Center, ..column(0.0) }
            .child(theme.line(&invitation, small, palette.quiet, width))
            .child(theme.line(&self.code, code, palette.accent, width))
            .child(theme.line(&way, small, palette.text, width));
        let picture = centred()
            .role(Role::Image, &say!(theme.words, "invitation-code-spoken"))
            .children(qr_code(&self.link, square, theme.layout));
        let node =
            Node { flex_direction, row_gap: px(gap * 0.8), column_gap: px(gap), ..covering(rect) };
        look.panel(node).child(picture).child(words)
    }
}
