//! The tabs under a column's card, and what the chosen one holds.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::say;

use super::{
    Frame,
    button::{Button, share_row},
    toolbar::corner_button,
    widgets::{card, column, covering, row},
};
use crate::{
    frame::Step,
    ui::{
        Accessible, Build, Canvas, Element, Entrance, Layer, Menus, Theme,
        scrolling::scroll_area,
        theme::TARGET,
        view::{Sheet, SideSheet},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

const PADDING: f32 = 10.0;
const GAP: f32 = 4.0;

fn draw(mut canvas: Canvas, sheet: Res<SideSheet>, menus: Res<Menus>) {
    canvas.draw(Layer::Sheet, sheet.is_changed() || menus.is_changed(), |theme| {
        let shown = sheet.0.iter().filter(|_| !theme.layout.sheet.is_empty());
        // Only one area scrolls at a time, and a menu has its own.
        shown.map(|sheet| panel(sheet, !menus.is_open(), theme)).collect()
    });
}

fn panel(sheet: &Sheet, has_blocks: bool, theme: Theme) -> Element {
    let (area, palette) = (theme.layout.sheet, theme.palette);
    let frame =
        Frame { width: area.width() - 2.0 * (PADDING + 1.0), justify: Justify::Left, theme };
    let part = |node| Node { padding: UiRect::horizontal(px(PADDING)), flex_shrink: 0.0, ..node };
    let room = frame.width + GAP - (TARGET + GAP) * sheet.tools.len() as f32;
    let each = (room / sheet.tabs.len() as f32 - GAP).min(110.0);
    let widths = share_row(vec![each; sheet.tabs.len()], &sheet.tabs, 14.0, theme);
    let tab = |(control, width)| Button::fixed(width, 14.0).bare().of(control, theme);
    let tabs = Node { flex_grow: 1.0, ..row(GAP) }
        .role(Role::Group, &say!(theme.words, "tabs-group"))
        .children(sheet.tabs.iter().zip(widths).map(tab));
    let top = part(row(GAP))
        .child(tabs)
        .children(sheet.tools.iter().map(|control| corner_button(control, theme)));
    let chosen = sheet.tabs.iter().find(|tab| tab.is_chosen()).map_or("", |tab| &tab.label);
    let body = || part(column(10.0)).children(sheet.blocks.iter().map(|block| frame.block(block)));
    let node = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Stretch,
        padding: UiRect::vertical(px(PADDING)),
        row_gap: px(6),
        ..covering(area)
    };
    card(node, 20.0, palette.panel, palette.edge)
        .once(Entrance::RISE)
        .child(top)
        .children(has_blocks.then(|| scroll_area(body(), chosen, theme)))
}
