//! The frame of a menu or summary: its title, a body that scrolls, and a footer that does not.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::say;

use super::{
    blocks::Frame,
    button::{Button, share_row},
    fade::Fade,
    label::IconPlace,
    pictures::{Art, picture},
    widgets::{card, column, covering, prose, row},
};
use crate::{
    frame::Step,
    ui::{
        Accessible, Action, Back, Block, Build, Canvas, Control, Element, Home, Kind, Layer, Menus,
        Page, PageSize, Panel, Shape, Theme,
        scrolling::scroll_area,
        theme::{TARGET, strong},
        view::Dialog,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(Step::Draw));
}

const CORNER: f32 = 20.0;

fn draw_page(mut canvas: Canvas, dialog: Res<Dialog>, menus: Res<Menus>) {
    canvas.draw(Layer::Page, dialog.is_changed() || menus.is_changed(), |theme| {
        let (Some(page), layout) = (&dialog.0, theme.layout) else { return vec![] };
        let whole = Rect::from_corners(Vec2::ZERO, layout.canvas);
        let table = Rect::new(0.0, 0.0, layout.table_width(), layout.canvas.y - layout.toolbar);
        // A card lies on the board, under the status. With no room for both, it covers that too.
        let (area, top, align_items) = match layout.shape {
            _ if page.is_modal() => (whole, 0.0, AlignItems::Center),
            Shape::Low => (table, 0.0, AlignItems::Start),
            Shape::Wide | Shape::Tall => (table, layout.header, AlignItems::Center),
        };
        let margin = if layout.is_small() { 3.0 } else { 14.0 };
        let padding = UiRect::all(px(margin)).with_top(px(margin + top));
        let veil = page.is_modal().then(|| {
            let press = (page.size == PageSize::Popup).then(|| Action::new(Back));
            let fade = Fade(theme.palette.veil.with_alpha(0.0), theme.palette.veil);
            covering(whole).with(Panel { is_modal: true, press }).with(fade)
        });
        // What opens from the home screen must not seem to lead back to the table.
        let cloth = menus
            .contains::<Home>()
            .then(|| picture(covering(whole), Art::Backdrop, theme.palette.cloth));
        let panel = panel(page, &menus.describe_top(), theme).keyed(menus.path());
        let area = Node { align_items, padding, ..covering(area) }.child(panel);
        veil.into_iter().chain(cloth).chain([area]).collect()
    });
}

fn panel(page: &Page, screen: &str, theme: Theme) -> Element {
    let Theme { layout, palette, .. } = theme;
    let (small, is_whole) = (layout.is_small(), page.size == PageSize::Whole);
    let (padding, gap) = match (small, is_whole) {
        (true, true) => (4.0, 4.0),
        (true, false) => (12.0, 6.0),
        (false, _) => (24.0, 10.0),
    };
    let (widest, height): (f32, _) = match page.size {
        PageSize::Card => (440.0, auto()),
        PageSize::Popup | PageSize::Narrow => (420.0, auto()),
        PageSize::List => (520.0, px(640)),
        PageSize::Broad => (640.0, auto()),
        PageSize::Form => (640.0, px(760)),
        PageSize::Book => (760.0, px(860)),
        PageSize::Whole => (1200.0, auto()),
    };
    let width = widest.min(layout.canvas.x - 12.0);
    let (justify, size, ink) = match page.size {
        PageSize::Card => (Justify::Center, 29.0, palette.accent),
        PageSize::Whole if layout.canvas.y < 600.0 => (Justify::Center, 30.0, palette.text),
        PageSize::Whole => (Justify::Center, 46.0, palette.text),
        _ => (Justify::Left, 25.0, palette.text),
    };
    let frame = Frame { width: width - 2.0 * (padding + 1.0), justify, theme };
    // Without a width, a node's height is measured with its text wrapped at every word.
    let part = |gap, ends| Node {
        width: px(width - 2.0),
        padding: UiRect::axes(px(padding), px(ends)),
        flex_shrink: 0.0,
        ..column(gap)
    };
    let title = prose(&page.title, strong(if small { size * 0.8 } else { size }), ink, justify);
    let tabs = (!page.tabs.is_empty()).then(|| {
        let name = say!(theme.words, "tabs-group");
        frame.block(&Block::Row(page.tabs.clone())).role(Role::Group, &name)
    });
    let spacing = if is_whole { (layout.canvas.y / 15.0 - 32.0).clamp(6.0, 18.0) } else { 8.0 };
    let body = part(spacing, 4.0).children(page.blocks.iter().map(|block| frame.block(block)));

    let node = Node {
        width: px(width),
        height,
        max_height: percent(100),
        padding: UiRect::vertical(px(padding * 0.8)),
        ..column(gap)
    };
    let (panel, cover) = if is_whole {
        (card(node, CORNER, Color::NONE, Color::NONE), None)
    } else {
        let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.6), px(0), px(10), px(0), px(18));
        let all = Node { width: percent(100), height: percent(100), ..covering(default()) };
        let cover = Node { border_radius: BorderRadius::all(px(CORNER)), ..all }
            .with(Fade(palette.panel, palette.panel.with_alpha(0.0)));
        (card(node, CORNER, palette.panel, palette.edge).with(shadow), Some(cover))
    };
    let is_modal = page.is_modal();
    panel
        .with(Panel::default())
        .role(Role::Dialog, &page.title)
        .described_by(move |node| {
            if is_modal {
                node.set_modal()
            }
        })
        .child(part(gap, 0.0).child(title.heading(2, &page.title)).children(tabs))
        .child(scroll_area(body, screen, theme))
        .child(part(0.0, 0.0).child(footer(page, frame.width, gap, theme)))
        .children(cover)
}

fn footer(page: &Page, width: f32, gap: f32, theme: Theme) -> Element {
    let (width, height, size) = match (page.size, theme.layout.is_small()) {
        (PageSize::Whole, true) => (width, 52.0, 18.0),
        (PageSize::Whole, false) => (width.min(320.0 * page.footer.len() as f32), 66.0, 22.0),
        (_, true) => (width, TARGET, 14.0),
        (_, false) => (width, TARGET, 16.0),
    };
    let is_wide = |control: &Control| control.kind == Kind::Primary && page.size == PageSize::Form;
    let shares = || page.footer.iter().map(|control| if is_wide(control) { 2.0 } else { 1.0 });
    let one_share = (width + gap - gap * page.footer.len() as f32) / shares().sum::<f32>();
    let widths = share_row(shares().map(|it| it * one_share).collect(), &page.footer, size, theme);
    // A card is too narrow for icons beside its labels.
    let (height, size, icon) =
        match page.size == PageSize::Card && page.footer.iter().any(|it| it.icon.is_some()) {
            true => (height + size - 12.0, size - 2.0, IconPlace::Above(22.0)),
            false => (height, size, IconPlace::Beside),
        };
    let button = |(control, width)| {
        Button::fixed(width, size).at_least(height).with_icon(icon).of(control, theme)
    };
    Node { justify_content: JustifyContent::Center, ..row(gap) }
        .children(page.footer.iter().zip(widths).map(button))
}
