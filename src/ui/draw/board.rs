//! What is written on and round the board: counts, names, pit numbers and the hand's counter.

use std::time::Duration;

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};
use bevy_tweening::{Lens, Tween, TweenAnim};
use mancala_rules::{Bowl, Side};

use super::{
    Behind, Canvas, Layer, Style, Widget,
    widgets::{covering, pill, pinned, text},
};
use crate::{
    Step,
    board::{Hand, Layout, Playback, Shape},
    settings::Settings,
    ui::{
        accessibility::{labelled, node},
        theme::{LETTER_WIDTH, regular, strong},
        view::{BoardView, Seat, SideView},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_board, draw_seats).in_set(Step::Draw))
        .add_systems(Update, (show_counts, name_rows, follow_the_hand).in_set(Step::Polish));
}

const PLATE_INSET: f32 = 12.0;
const POP: Duration = Duration::from_millis(220);

/// The pill that shows a bowl's count.
#[derive(Component)]
struct Badge(Bowl);

/// A side's pits and store, as one group for screen readers.
#[derive(Component)]
struct Row(Side);

#[derive(Component)]
struct HandCounter;

pub fn count_size(layout: &Layout) -> f32 {
    (layout.unit * 0.15).clamp(12.0, 19.0)
}

/// These nodes last as long as the layout does, so that a screen reader keeps its place.
fn draw_board(mut canvas: Canvas, view: Res<BoardView>) {
    if !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Board, |root, Style { layout, palette }| {
        let size = count_size(layout);
        let store_size = (layout.unit * 0.22).clamp(15.0, 27.0);
        for SideView { seat, pits, .. } in &view.sides {
            let whole = covering(Rect::from_corners(Vec2::ZERO, layout.canvas));
            root.spawn((Row(seat.side), whole, node(Role::Group))).with_children(|row| {
                for (pit, control, _) in pits {
                    row.spawn((
                        Widget { action: control.action },
                        Behind,
                        covering(layout.target(*pit)),
                    ));
                }
                let store = Bowl::Store(seat.side);
                for bowl in pits.iter().map(|&(pit, ..)| pit.into()).chain([store]) {
                    let size = if bowl == store { store_size } else { size };
                    let badge = (Badge(bowl), pill("", size, palette.text, palette.badge));
                    row.spawn((pinned(layout.badge(bowl)), children![badge]));
                }
            });
        }
        let counter = (HandCounter, pill("", size - 1.0, palette.on_accent, palette.accent));
        root.spawn((pinned(Vec2::ZERO), children![counter]));
    });
}

struct Swell;

impl Lens<UiTransform> for Swell {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.scale = Vec2::splat(1.22.lerp(1.0, ratio));
    }
}

fn show_counts(
    mut commands: Commands,
    view: Res<BoardView>,
    settings: Res<Settings>,
    playback: Option<Res<Playback>>,
    mut badges: Query<(Entity, &Badge, &Children, &mut Visibility)>,
    mut texts: Query<&mut Text>,
) -> Result {
    for (badge, &Badge(bowl), children, mut visibility) in &mut badges {
        let count = view.count(bowl);
        visibility.set_if_neq(if count.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let changed = texts.get_mut(children[0])?.set_if_neq(Text(count.unwrap_or(0).to_string()));
        if changed && playback.is_some() && !settings.reduced_motion {
            commands.entity(badge).insert(TweenAnim::new(Tween::new(
                EaseFunction::QuadraticOut,
                POP,
                Swell,
            )));
        }
    }
    Ok(())
}

fn name_rows(
    view: Res<BoardView>,
    mut rows: Query<(Ref<Row>, &mut AccessibilityNode), Without<Badge>>,
    mut badges: Query<(Ref<Badge>, &mut AccessibilityNode)>,
) {
    for (row, mut node) in rows.iter_mut().filter(|(row, _)| row.is_added() || view.is_changed()) {
        *node = labelled(Role::Group, &view.sides[row.0.index()].seat.name);
    }
    for (badge, mut node) in &mut badges {
        if let Bowl::Store(side) = badge.0
            && (badge.is_added() || view.is_changed())
        {
            node.set_role(Role::Label);
            node.set_value(view.sides[side.index()].spoken_store.as_str());
        }
    }
}

/// The counter rides on the hand's rim.
fn follow_the_hand(
    view: Res<BoardView>,
    layout: Res<Layout>,
    hand: Single<&Hand>,
    counter: Single<(&ChildOf, &Children, &mut Visibility), With<HandCounter>>,
    mut pins: Query<&mut UiTransform>,
    mut texts: Query<&mut Text>,
) -> Result {
    let (pin, children, mut visibility) = counter.into_inner();
    visibility.set_if_neq(if view.hand > 0 { Visibility::Inherited } else { Visibility::Hidden });
    if view.hand > 0 {
        texts.get_mut(children[0])?.set_if_neq(Text(format!("{} in hand", view.hand)));
        let at = layout.to_ui(hand.at);
        // On the side away from the row that is being sown.
        let clearance = layout.unit * hand.radius + count_size(&layout) * 0.7;
        let below = !layout.plan.upright && hand.at.y > 0.05;
        let at = at + Vec2::Y * if below { clearance } else { -clearance };
        pins.get_mut(pin.parent())?.translation = Val2::px(at.x, at.y);
    }
    Ok(())
}

fn draw_seats(mut canvas: Canvas, view: Res<BoardView>, mut drawn: Local<Vec<Seat>>) {
    let seats: Vec<_> = view.sides.iter().map(|side| side.seat.clone()).collect();
    if seats == *drawn && !canvas.is_restyled() {
        return;
    }
    *drawn = seats;
    canvas.redraw(Layer::Seats, |root, style| {
        for side in &view.sides {
            name_plate(root, &side.seat, style);
            if side.seat.numbered {
                let gap = if style.layout.shape == Shape::Wide { 20.0 } else { 11.0 };
                for &(pit, ..) in &side.pits {
                    let outwards = style.layout.outwards(pit.side()) * gap / style.layout.unit;
                    let at = style.layout.to_ui(style.layout.edge_beside(pit) + outwards);
                    let number = text(
                        pit.number().to_string(),
                        regular((count_size(style.layout) - 3.0).max(12.0)),
                        style.palette.quiet,
                    );
                    root.spawn((pinned(at), children![number]));
                }
            }
        }
    });
}

/// A side's name and the arrow of its row, at the corner by its store.
fn name_plate(root: &mut ChildSpawnerCommands, seat: &Seat, Style { layout, palette }: Style) {
    let (near, board) = (seat.side == layout.near, layout.board_rect());
    let ink = if seat.to_move { palette.accent } else { palette.quiet };
    // Weight too tells whose turn it is, for those who cannot tell by colour.
    let font = if seat.to_move { strong } else { regular };
    let parts = || [Some(seat.name.as_str()), seat.level.as_deref()].into_iter().flatten();
    if layout.plan.upright {
        let store = layout.bowl_rect(Bowl::Store(seat.side)).center().y;
        let margin = (board.min.x - 4.0).min(110.0);
        let (x, arrow) = if near {
            (board.min.x - margin / 2.0, "↓")
        } else {
            (board.max.x + margin / 2.0, "↑")
        };
        let plate = Rect::from_center_size(Vec2::new(x, store), Vec2::new(margin, 60.0));
        let name = text(
            parts().collect::<Vec<_>>().join("\n"),
            font(if margin < 80.0 { 12.0 } else { 14.0 }),
            ink,
        );
        let name = (
            name,
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            Node { max_width: px(margin), ..default() },
        );
        root.spawn((covering(plate), children![name]));
        let side = if near { board.min.x - 38.0 } else { board.max.x + 38.0 };
        // At the start of the row, which leaves the margin beside the pits for hints and values.
        let start = layout.bowl_rect(Bowl::Store(!seat.side)).center().y;
        root.spawn((pinned(Vec2::new(side, start)), children![text(arrow, font(22.0), ink)]));
        return;
    }
    let name = parts().collect::<Vec<_>>().join(" · ");
    let (size, height) = if layout.shape == Shape::Wide { (17.0, 40.0) } else { (13.0, 22.0) };
    let label = if near { format!("{name}  →") } else { format!("←  {name}") };
    // It must end before the first pit number. A long name spills into the margin, then shrinks.
    let reach = board.max.x - layout.bowl_rect(Bowl::Store(layout.near)).min.x + layout.unit * 0.2;
    let reach = reach - PLATE_INSET;
    let ems = LETTER_WIDTH * label.chars().count() as f32;
    let spill = (ems * size - reach).clamp(0.0, board.min.x);
    let size = ((reach + spill) / ems).clamp(10.0, size).floor();
    let inset = board.inflate(spill - PLATE_INSET);
    let (plate, justify) = match near {
        true => {
            (Rect::new(0.0, board.max.y, inset.max.x, board.max.y + height), JustifyContent::End)
        }
        false => (
            Rect::new(inset.min.x, board.min.y - height, board.max.x, board.min.y),
            JustifyContent::Start,
        ),
    };
    let label = (text(label, font(size), ink), TextLayout::no_wrap());
    root.spawn((Node { justify_content: justify, ..covering(plate) }, children![label]));
}
