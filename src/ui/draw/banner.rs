//! Notices, in a banner over the middle of the window, clear of every title and name.

use bevy::prelude::*;
use mancala_text::say;

use super::{
    button::Button,
    widgets::{card, column, covering, prose, row, shadow},
};
use crate::ui::{
    Build, Control, Element, Entrance, Notices, Panel, Theme, notices::Dismiss, theme::regular,
};

pub fn banner(notices: &Notices, theme: Theme) -> Vec<Element> {
    if notices.banners().is_empty() {
        return vec![];
    }
    let (canvas, palette) = (theme.layout.canvas, theme.palette);
    let width = 560.0_f32.min(canvas.x - 12.0);
    let lines = notices.banners().iter().map(|notice| {
        // A notice can quote a long path.
        let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
        prose(notice, regular(14.0), palette.text, Justify::Left).once(breaks)
    });
    let dismiss = Control::new(say!(theme.words, "dismiss"), Dismiss);
    let node =
        Node { width: px(width), padding: UiRect::all(px(4)).with_left(px(14)), ..row(10.0) };
    let banner = card(node, 16.0, palette.panel, palette.accent)
        .with(shadow())
        .with(Panel { is_modal: false, press: Some(dismiss.action.clone()) })
        .child(Node { width: px(width - 88.0), ..column(6.0) }.children(lines))
        .child(Button::fixed(56.0, 14.0).of(&dismiss, theme));
    vec![covering(theme.layout.whole()).once(Entrance::RISE).child(banner)]
}
