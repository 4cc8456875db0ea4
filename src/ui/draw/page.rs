//! The frame of a menu or summary: its title, a body that scrolls, and a footer that does not.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{
    banner,
    blocks::Frame,
    button::{Button, share_row},
    pictures::{Art, picture},
    toolbar::corner_button,
    widgets::{card, column, covering, prose, row, shadow},
};
use crate::{
    frame::Step,
    ui::{
        Accessible, Action, Back, Block, Build, Canvas, Control, Element, Entrance, Home, Kind,
        Layer, Menus, Notices, Page, PageSize, Panel, Shape, Theme,
        scrolling::scroll_area,
        theme::{TARGET, strong},
        view::Dialog,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(Step::Draw));
}

fn draw_page(
    mut canvas: Canvas,
    dialog: Res<Dialog>,
    menus: Res<Menus>,
    notices: Res<Notices>,
    mut has_drawn: Local<bool>,
) {
    // The first frame of all is complete.
    let entrance =
        |it: Entrance| if *has_drawn { it } else { Entrance { age: it.seconds - 0.001, ..it } };
    let has_changed = dialog.is_changed() || menus.is_changed() || notices.is_changed();
    canvas.draw(Layer::Page, has_changed, |theme| {
        let (Some(page), whole) = (&dialog.0, theme.layout.whole()) else { return vec![] };
        let press = (page.size == PageSize::Popup).then(|| Action::new(Back));
        // What opens from the home screen must not seem to lead back to the table.
        let behind = match menus.contains::<Home>() {
            true => picture(covering(whole), Art::Backdrop, theme.palette.cloth),
            false => covering(whole).with(BackgroundColor(theme.palette.veil)),
        };
        let behind = behind.with(Panel { is_modal: true, press }).once(entrance(Entrance::FADE));
        let front = match page.size {
            PageSize::Whole => {
                let frame = Frame { width: whole.width(), justify: Justify::Center, theme };
                dialog_node(covering(whole).into(), page)
                    .children(page.blocks.iter().map(|block| frame.block(block)))
            }
            _ => area(page, &notices, theme).child(panel(page, &menus.describe_top(), theme)),
        };
        let front = front.keyed(menus.path()).once(entrance(Entrance::RISE));
        page.is_modal().then_some(behind).into_iter().chain([front]).collect()
    });
    *has_drawn = true;
}

fn dialog_node(node: Element, page: &Page) -> Element {
    let is_modal = page.is_modal();
    node.keyed(is_modal).role(Role::Dialog, &page.title).described_by(move |node| {
        if is_modal {
            node.set_modal()
        }
    })
}

/// On a phone, a long page takes the whole window.
fn fills_the_window(page: &Page, theme: Theme) -> bool {
    theme.layout.is_small()
        && matches!(page.size, PageSize::List | PageSize::Broad | PageSize::Form | PageSize::Book)
}

/// What the panel is centred in. A card leaves the buttons in reach, and the plates if it can.
fn area(page: &Page, notices: &Notices, theme: Theme) -> Node {
    let layout = theme.layout;
    let rect = match layout.shape {
        _ if page.is_modal() => layout.whole(),
        Shape::Low => layout.middle.union_point(Vec2::ZERO),
        Shape::Wide | Shape::Tall => layout.middle,
    };
    let margin = match layout.is_small() {
        _ if fills_the_window(page, theme) => 0.0,
        true => 3.0,
        false => 14.0,
    };
    let top = if page.is_modal() { banner::room_for(notices, theme).max(margin) } else { margin };
    Node { padding: UiRect::all(px(margin)).with_top(px(top)), ..covering(rect) }
}

fn panel(page: &Page, screen: &str, theme: Theme) -> Element {
    let (Theme { layout, palette, .. }, fills) = (theme, fills_the_window(page, theme));
    let (padding, gap, title_size) =
        if layout.is_small() { (14.0, 6.0, 21.0) } else { (26.0, 12.0, 26.0) };
    let (widest, height): (f32, _) = match page.size {
        _ if fills => (layout.canvas.x, percent(100)),
        PageSize::Card | PageSize::Popup | PageSize::Narrow | PageSize::Whole => (440.0, auto()),
        PageSize::List => (560.0, px(660)),
        PageSize::Broad => (640.0, auto()),
        PageSize::Form => (660.0, px(760)),
        PageSize::Book => (760.0, px(860)),
    };
    let width = widest.min(layout.canvas.x - if fills { 0.0 } else { 16.0 });
    let justify = if page.size == PageSize::Card { Justify::Center } else { Justify::Left };
    let frame = Frame { width: width - 2.0 * (padding + 1.0), justify, theme };
    // Without a width, a node's height is measured with its text wrapped at every word.
    let part = |gap, ends| Node {
        width: px(width - 2.0),
        padding: UiRect::axes(px(padding), px(ends)),
        flex_shrink: 0.0,
        ..column(gap)
    };
    // A plain Back is an arrow before the title. It comes last in Tab order.
    let is_back =
        |it: &Control| it.action.get::<Back>().is_some() && it.label == say!(theme.words, "back");
    let (back, footer): (Vec<_>, Vec<_>) = page.footer.iter().cloned().partition(is_back);
    let top = padding * 0.55;
    let back = back.into_iter().next().map(|back| {
        let corner = Vec2::new(padding - 12.0, top);
        let arrow = corner_button(&back.of_kind(Kind::Button).with_icon(Glyph::Back), theme);
        covering(Rect::from_corners(corner, corner + TARGET)).child(arrow)
    });
    let indent = UiRect::left(px(if back.is_some() { TARGET - 8.0 } else { 0.0 }));
    let title =
        prose(&page.title, strong(title_size), palette.text, justify).heading(2, &page.title);
    let title_line = Node {
        min_height: px(TARGET),
        padding: indent,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    let tabs = (!page.tabs.is_empty()).then(|| {
        let name = say!(theme.words, "tabs-group");
        frame.block(&Block::Row(page.tabs.clone())).role(Role::Group, &name)
    });
    let body = part(10.0, 4.0).children(page.blocks.iter().map(|block| frame.block(block)));
    let node = Node {
        width: px(width),
        height,
        max_height: percent(100),
        padding: UiRect::top(px(top)).with_bottom(px(padding * 0.8)),
        ..column(gap)
    };
    let panel = card(node, if fills { 0.0 } else { 22.0 }, palette.panel, palette.edge);
    dialog_node(panel.with(shadow()).with(Panel::default()), page)
        .child(part(gap, 0.0).child(title_line.child(title)).children(tabs))
        .child(scroll_area(body, screen, theme))
        .children((!footer.is_empty()).then(|| part(0.0, 0.0).child(buttons(&footer, frame))))
        .children(back)
}

/// The main one is the widest.
fn buttons(controls: &[Control], Frame { width, theme, .. }: Frame) -> Element {
    let (height, size, gap) =
        if theme.layout.canvas.y < 600.0 { (TARGET, 14.0, 6.0) } else { (52.0, 16.0, 8.0) };
    let shares = || controls.iter().map(|it| if it.kind == Kind::Primary { 1.5 } else { 1.0 });
    let one_share = (width + gap - gap * controls.len() as f32) / shares().sum::<f32>();
    let widths = share_row(shares().map(|it| it * one_share).collect(), controls, size, theme);
    let button = |(control, width)| Button::fixed(width, size).at_least(height).of(control, theme);
    row(gap).children(controls.iter().zip(widths).map(button))
}
