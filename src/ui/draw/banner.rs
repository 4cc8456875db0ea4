//! Notices, in a banner that keeps clear of every title and name.

use bevy::prelude::*;
use mancala_text::say;

use super::{
    button::Button,
    widgets::{card, column, covering, prose, row, shadow},
};
use crate::{
    frame::Step,
    ui::{
        Build, Canvas, Control, Entrance, Layer, Notices, PageSize, Panel, Theme,
        notices::Dismiss,
        theme::{TARGET, regular},
        view::Dialog,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(Step::Draw));
}

const TEXT_SIZE: f32 = 14.0;
const GAP: f32 = 6.0;
/// What its button and its margins take of its width.
const BESIDE_TEXT: f32 = 88.0;

fn width(theme: Theme) -> f32 {
    560.0_f32.min(theme.layout.canvas.x - 2.0 * GAP)
}

/// The room that a page leaves for it, at the top of the window.
pub fn room_for(notices: &Notices, theme: Theme) -> f32 {
    let wrap_at = Some(width(theme) - BESIDE_TEXT);
    let height = |it: &String| theme.ruler.size(it, regular(TEXT_SIZE), wrap_at).y + GAP;
    let text = notices.banners().iter().map(height).reduce(|a, b| a + b);
    text.map_or(0.0, |text| text.max(TARGET) + 3.0 * GAP)
}

fn draw_banner(mut canvas: Canvas, notices: Res<Notices>, dialog: Res<Dialog>) {
    canvas.draw(Layer::Banner, notices.is_changed() || dialog.is_changed(), |theme| {
        if notices.banners().is_empty() {
            return vec![];
        }
        let (layout, palette, width) = (theme.layout, theme.palette, width(theme));
        let lines = notices.banners().iter().map(|notice| {
            // A notice can quote a long path.
            let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
            prose(notice, regular(TEXT_SIZE), palette.text, Justify::Left).once(breaks)
        });
        let dismiss = Control::new(say!(theme.words, "dismiss"), Dismiss);
        let padding = UiRect::all(px(4)).with_left(px(14));
        let node = Node { width: px(width), padding, ..row(10.0) };
        let banner = card(node, 16.0, palette.panel, palette.accent)
            .with(shadow())
            .with(Panel { is_modal: false, press: Some(dismiss.action.clone()) })
            .child(Node { width: px(width - BESIDE_TEXT), ..column(GAP) }.children(lines))
            .child(Button::fixed(56.0, TEXT_SIZE).of(&dismiss, theme));
        let (area, align_items) = match dialog.0.as_ref().map(|page| page.size) {
            None => (layout.middle, AlignItems::Center),
            Some(PageSize::Whole) => (layout.whole().inflate(-GAP), AlignItems::End),
            Some(PageSize::Card) if layout.middle.height() > 400.0 => {
                (layout.middle, AlignItems::Start)
            }
            Some(_) => (layout.whole().inflate(-GAP), AlignItems::Start),
        };
        vec![Node { align_items, ..covering(area) }.once(Entrance::RISE).child(banner)]
    });
}
