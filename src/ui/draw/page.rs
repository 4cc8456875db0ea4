//! The frame of a menu or summary: its title, a body that scrolls, and a footer that does not.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Canvas, Layer, Style, blocks,
    button::{ButtonSize, button, share_row},
    fade::{Cover, Veil},
    label::IconPlace,
    pictures::{Art, filled},
    widgets::{column, covering, prose, row},
};
use crate::{
    frame::Step,
    ui::{
        Block, Control, Home, Kind, Layout, Menus, Page, PageSize, Shape,
        accessibility::labelled,
        theme::{TARGET, strong},
        view::Dialog,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(Step::Draw))
        .add_systems(Update, move_thumb.in_set(Step::Polish));
}

const CORNER: f32 = 20.0;

/// Presses on this go no further.
#[derive(Component)]
pub struct Panel;

#[derive(Component)]
pub struct Scroller;

impl Scroller {
    /// How far it can scroll, in UI pixels.
    pub fn range(node: &ComputedNode) -> f32 {
        let range = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
        // Rounding can leave content a pixel over.
        if range > 1.5 { range } else { 0.0 }
    }
}

/// Shows that there is more to scroll to, and where in it one is.
#[derive(Component)]
struct Thumb;

fn draw_page(
    mut canvas: Canvas,
    dialog: Res<Dialog>,
    menus: Res<Menus>,
    scroller: Option<Single<&ScrollPosition, With<Scroller>>>,
) {
    if !dialog.is_changed() && !canvas.is_restyled() {
        return;
    }
    let scroll =
        scroller.filter(|_| !menus.is_changed()).map(|it| (*it).clone()).unwrap_or_default();
    canvas.redraw(Layer::Page, |root, style| {
        let Some(page) = &dialog.0 else { return };
        let layout = style.layout;
        let whole = Rect::from_corners(Vec2::ZERO, layout.canvas);
        let (area, veil) = match page.is_modal() {
            true => (whole, style.palette.veil),
            false => (
                Rect::new(0.0, 0.0, layout.table_width(), layout.canvas.y - layout.toolbar),
                Color::NONE,
            ),
        };
        // A card lies on the board, under the status. With no room for both, it covers that too.
        let covers_status = !page.is_modal() && layout.shape == Shape::Low;
        let top = if page.is_modal() || covers_status { 0.0 } else { layout.header };
        let align_items = if covers_status { AlignItems::Start } else { AlignItems::Center };
        let margin = if layout.is_small() { 3.0 } else { 14.0 };
        let area = Node {
            align_items,
            padding: UiRect::all(px(margin)).with_top(px(margin + top)),
            ..covering(area)
        };
        let mut area = root.spawn((area, Veil(veil)));
        // What opens from the home screen must not seem to lead back to the table.
        if menus.contains::<Home>() {
            let cloth = filled(Art::Backdrop, 0.0, style.palette.cloth);
            area.with_child((covering(whole), cloth));
        }
        area.with_children(|area| panel(area, page, scroll, style));
    });
}

fn panel_width(page: &Page, layout: &Layout) -> f32 {
    let widest: f32 = match page.size {
        PageSize::Card => 440.0,
        PageSize::Popup | PageSize::Narrow => 420.0,
        PageSize::List => 520.0,
        PageSize::Broad | PageSize::Form => 640.0,
        PageSize::Book => 760.0,
        PageSize::Whole => 1200.0,
    };
    widest.min(layout.canvas.x - 12.0)
}

fn panel(area: &mut ChildSpawnerCommands, page: &Page, scroll: ScrollPosition, style: Style) {
    let Style { layout, palette, .. } = style;
    let small = layout.is_small();
    let is_whole = page.size == PageSize::Whole;
    let (padding, gap) = match (small, is_whole) {
        (true, true) => (4.0, 4.0),
        (true, false) => (12.0, 6.0),
        (false, _) => (24.0, 10.0),
    };
    let width = panel_width(page, layout);
    let node = Node {
        width: px(width),
        height: match page.size {
            PageSize::List => px(640),
            PageSize::Form => px(760),
            PageSize::Book => px(860),
            _ => auto(),
        },
        max_height: percent(100),
        padding: UiRect::vertical(px(padding * 0.8)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(CORNER)),
        ..column(gap)
    };
    let sides = UiRect::horizontal(px(padding));
    let mut dialog = labelled(Role::Dialog, &page.title);
    if page.is_modal() {
        dialog.set_modal();
    }
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.6), px(0), px(10), px(0), px(18));
    let look = (BackgroundColor(palette.panel), BorderColor::all(palette.edge), shadow);
    let mut panel = area.spawn((Panel, node, dialog));
    panel.insert_if(look, || !is_whole).with_children(|panel| {
        let (justify, size, ink) = match page.size {
            PageSize::Card => (Justify::Center, 29.0, palette.accent),
            PageSize::Whole if layout.canvas.y < 600.0 => (Justify::Center, 30.0, palette.text),
            PageSize::Whole => (Justify::Center, 46.0, palette.text),
            _ => (Justify::Left, 25.0, palette.text),
        };
        let frame = blocks::Frame { width: width - 2.0 * (padding + 1.0), justify, style };
        // Without a width, a node's height is measured with its text wrapped at every word.
        let under_title = if is_whole && layout.canvas.y >= 700.0 { 14.0 } else { 0.0 };
        let padding_of_head = sides.with_bottom(px(under_title));
        let head = Node {
            width: px(width - 2.0),
            padding: padding_of_head,
            flex_shrink: 0.0,
            ..column(gap)
        };
        panel.spawn(head).with_children(|head| {
            head.spawn(prose(
                &page.title,
                strong(if small { size * 0.8 } else { size }),
                ink,
                justify,
            ));
            if !page.tabs.is_empty() {
                blocks::spawn(head, &Block::Row(page.tabs.clone()), frame);
            }
        });

        let body = Node { min_height: px(0), flex_grow: 1.0, ..column(0.0) };
        panel.spawn(body).with_children(|body| {
            // The padding leaves room for the focus ring.
            let padding = sides.with_top(px(4)).with_bottom(px(4));
            let list = Node { overflow: Overflow::scroll_y(), min_height: px(0), ..column(0.0) };
            body.spawn((Scroller, list, scroll)).with_children(|list| {
                list.spawn(Node {
                    width: px(width - 2.0),
                    padding,
                    flex_shrink: 0.0,
                    ..column(if is_whole {
                        (layout.canvas.y / 15.0 - 32.0).clamp(6.0, 18.0)
                    } else {
                        8.0
                    })
                })
                .with_children(|list| {
                    for block in &page.blocks {
                        blocks::spawn(list, block, frame);
                    }
                });
            });
            let thumb = Node {
                position_type: PositionType::Absolute,
                right: px(3),
                width: px(4),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            body.spawn((Thumb, thumb, BackgroundColor(palette.disabled)));
        });

        let justify_content = JustifyContent::Center;
        let buttons = Node { margin: sides, flex_shrink: 0.0, justify_content, ..row(gap) };
        panel.spawn(buttons).with_children(|row| footer(row, page, frame.width, gap, style));
    });
    if !is_whole {
        let border_radius = BorderRadius::all(px(CORNER));
        let all = Node {
            width: percent(100),
            height: percent(100),
            border_radius,
            ..covering(default())
        };
        panel.with_child((Cover(palette.panel), all));
    }
}

fn footer(row: &mut ChildSpawnerCommands, page: &Page, width: f32, gap: f32, style: Style) {
    let (width, height, size) = match (page.size, style.layout.is_small()) {
        (PageSize::Whole, true) => (width, 52.0, 18.0),
        (PageSize::Whole, false) => (width.min(320.0 * page.footer.len() as f32), 66.0, 22.0),
        (_, true) => (width, TARGET, 14.0),
        (_, false) => (width, TARGET, 16.0),
    };
    let is_wide = |control: &Control| control.kind == Kind::Primary && page.size == PageSize::Form;
    let shares = || page.footer.iter().map(|control| if is_wide(control) { 2.0 } else { 1.0 });
    let one_share = (width + gap - gap * page.footer.len() as f32) / shares().sum::<f32>();
    let widths = share_row(shares().map(|it| it * one_share).collect(), &page.footer, size, style);
    // A card is too narrow for icons beside its labels.
    let icon = if page.size == PageSize::Card { IconPlace::Above(22.0) } else { IconPlace::Beside };
    let has_icons = page.size == PageSize::Card && page.footer.iter().any(|it| it.icon.is_some());
    let (height, size) =
        if has_icons { (height + size - 12.0, size - 2.0) } else { (height, size) };
    for (control, width) in page.footer.iter().zip(widths) {
        button(
            row,
            control,
            ButtonSize::fixed(width, size).at_least(height).with_icon(icon),
            style,
        );
    }
}

fn move_thumb(
    scroller: Single<&ComputedNode, With<Scroller>>,
    mut thumb: Single<&mut Node, With<Thumb>>,
) {
    let whole = scroller.content_size.y.max(1.0);
    let seen = if Scroller::range(&scroller) > 0.0 { scroller.size.y / whole } else { 0.0 };
    let (top, height) =
        (percent(100.0 * scroller.scroll_position.y / whole), percent(100.0 * seen));
    if (thumb.top, thumb.height) != (top, height) {
        (thumb.top, thumb.height) = (top, height);
    }
}
