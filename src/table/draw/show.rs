//! What a match that is watched has round it: the lead bar, the commentary and the matches won.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::Side;
use mancala_text::say;

use crate::{
    frame::Step,
    platform::Awake,
    settings::Settings,
    table::BoardLayout,
    ui::{
        Accessible, Build, Control, Element, Entrance, Layout, Shape, Theme,
        draw::{
            button::{Button, roomy_width},
            face,
            pictures::icon,
            widgets::{card, covering, round, row, sized, text},
        },
        theme::{TARGET, regular, strong},
        view::{NamePlate, Show},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ease.in_set(Step::Polish));
}

/// The bar goes about two thirds of the way to its new place in this many seconds.
const EASING: f32 = 0.25;
/// In percent. A side that is far behind keeps this much of the bar.
const LEAST_SHARE: f32 = 4.0;

/// The percent of the bar that this node is on its way to.
#[derive(Component, PartialEq)]
struct Share(f32);

/// The bar over the commentary, as wide as the plates' rows.
pub fn band(
    show: &Show,
    plates: &[NamePlate],
    plate_row: Rect,
    layout: &BoardLayout,
    theme: Theme,
) -> Element {
    let (area, palette) = (layout.show, theme.palette);
    let (left, width) = (plate_row.min.x, plate_row.width());
    let (bar_height, thickness, size) = match area.height() {
        80.0.. => (38.0, 16.0, 30.0),
        50.0.. => (26.0, 10.0, 17.0),
        _ => (12.0, 7.0, 14.0),
    };
    // Each side's end lies by its store.
    let is_near_left = layout.shape == Shape::Tall || layout.plan.clockwise;
    let first = if is_near_left { layout.near } else { !layout.near };
    let has_ends = bar_height > 20.0;
    let end = |side: Side, flex_direction| {
        let seeds = show.stores[side.index()].to_string();
        Node { width: px(bar_height * 2.3), flex_shrink: 0.0, flex_direction, ..row(8.0) }
            .child(face(&plates[side.index()].face, bar_height - 4.0, false, theme))
            .child(text(seeds, strong(bar_height * 0.62), palette.of_side(side)))
    };
    let bar = covering(Rect::new(0.0, 0.0, width, bar_height))
        .role(Role::Image, &show.lead)
        .children(has_ends.then(|| end(first, FlexDirection::Row)))
        .child(bar(show, first, thickness, theme))
        .children(has_ends.then(|| end(!first, FlexDirection::RowReverse)));

    let room = Rect::new(0.0, bar_height, width, area.height() - 2.0);
    let line = match &show.line {
        Some((side, line)) => {
            let ink = side.map_or(palette.text, |side| palette.of_side(side));
            let words = theme.fitted(line, strong(size), ink, room.size());
            words.role(Role::Label, line).keyed(line).once(Entrance::RISE)
        }
        None => theme.fitted(&show.lead, regular(size * 0.8 + 1.0), palette.quiet, room.size()),
    };
    covering(Rect::new(left, area.min.y, left + width, area.max.y))
        .once(Entrance::FADE)
        .child(bar)
        .child(covering(room).child(line))
}

/// It is all one colour at a lead of half of the seeds. A notch marks the middle.
fn bar(show: &Show, first: Side, thickness: f32, theme: Theme) -> Element {
    let [own, other] = [first, !first].map(|side| f32::from(show.stores[side.index()]));
    let share = 50.0 + 100.0 * (own - other) / f32::from(show.seeds);
    let share = share.clamp(LEAST_SHARE, 100.0 - LEAST_SHARE);
    let part = |width| round(Node { width, height: px(thickness), flex_shrink: 0.0, ..default() });
    let colour = |side| BackgroundColor(theme.palette.of_side(side));
    let notch = Node {
        position_type: PositionType::Absolute,
        left: percent(50),
        margin: UiRect::left(px(-1)),
        ..round(sized(Vec2::new(2.0, thickness * 1.7)))
    };
    let eased =
        Element::default().once(part(percent(share))).with(Share(share)).keyed(thickness as u8);
    Node { flex_grow: 1.0, ..row(3.0) }
        .child(eased.with(colour(first)))
        .child(Node { flex_grow: 1.0, ..part(px(0)) }.with(colour(!first)))
        .child(notch.with(BackgroundColor(theme.palette.text)))
}

/// On real time, so that it is as smooth at any speed.
fn ease(
    parts: Query<(&Share, &mut Node)>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut awake: ResMut<Awake>,
) {
    for (&Share(goal), mut node) in parts {
        let Val::Percent(mut share) = node.width else { continue };
        if share != goal {
            share.smooth_nudge(&goal, 1.0 / EASING, time.delta_secs().min(EASING / 5.0));
            let is_there = settings.reduced_motion || (share - goal).abs() < 0.05;
            node.width = percent(if is_there { goal } else { share });
            awake.stay();
        }
    }
}

/// The matches that a side has won, in its colour.
pub fn wins(wins: u32, plate: &NamePlate, size: Vec2, theme: Theme) -> Element {
    let (palette, digits) = (theme.palette, strong(size.y * 0.72));
    let (ink, cup) = (palette.of_side(plate.side), (size.y * 0.42).round());
    let number = theme.fitted(&wins.to_string(), digits, ink, digits.one_line(size.x - cup - 16.0));
    card(Node { column_gap: px(cup * 0.4), ..sized(size) }, 12.0, palette.surface, palette.edge)
        .role(Role::Label, &say!(theme.words, "demo-wins-spoken", name = plate.name, wins))
        .child(icon(Glyph::Trophy, cup, ink))
        .child(number.keyed(wins).once(Entrance::POP))
}

/// Bare buttons that lead up to the menu's, in the top right corner.
pub fn buttons(controls: &[Control], theme: Theme) -> Element {
    let buttons = controls.iter().map(|control| {
        let width = roomy_width(control, 16.0, theme) + 8.0;
        let button =
            if control.is_icon_only { Button::icon(TARGET) } else { Button::fixed(width, 16.0) };
        button.bare().of(control, theme)
    });
    let right = theme.layout.canvas.x - 24.0 - TARGET;
    let area = covering(Rect::new(right / 2.0, 4.0, right, Layout::TITLE_BAR));
    Node { justify_content: JustifyContent::End, column_gap: px(4), ..area }
        .role(Role::Group, &say!(theme.words, "toolbar-group"))
        .children(buttons)
}
