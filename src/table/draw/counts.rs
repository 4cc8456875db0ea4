//! The pits' controls, each bowl's count, and the hands' counters.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;
use bevy_tweening::{Tween, TweenAnim, lens::UiTransformScaleLens};
use mancala_rules::{Bowl, Side};

use super::count_size;
use crate::{
    frame::Step,
    settings::Settings,
    table::{ActiveMatch, BoardLayout, Hand, Shown, Turn, hand::in_order},
    ui::{
        Accessible, Build, Canvas, Element, Layer, Theme,
        draw::{
            hotspot,
            widgets::{covering, lozenge, pill, pinned, shown_if, text},
        },
        theme::legible,
        view::{BoardView, SideView},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_board.in_set(Step::Draw)).add_systems(
        Update,
        (swell_new_counts.run_if(in_state(Turn::Sowing)), follow_the_hands).in_set(Step::Polish),
    );
}

/// The number on a bowl's badge.
#[derive(Component, PartialEq)]
struct Count(Option<u8>);

#[derive(Component, PartialEq)]
struct HandCounter(Side);

fn draw_board(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    view: Res<BoardView>,
    active: Res<ActiveMatch>,
    shown: Shown,
) {
    let has_changed = view.is_changed() || layout.is_changed() || active.is_changed();
    canvas.draw(Layer::Board, has_changed, |theme| {
        // People who share a device take turns to own it, and computers never do.
        let mover = || Some(shown.position()).filter(|it| active.has_person() && !it.is_over());
        let own = active.lone_person().or(active.own_side()).or_else(|| Some(mover()?.to_move()));
        let palette = theme.palette;
        let counters = Side::BOTH.into_iter().zip(&view.hands).filter_map(|(side, label)| {
            let fill = if view.has_two_hands { palette.of_side(side) } else { palette.accent };
            let counter = pill(label.as_ref()?, count_size(&layout) - 1.0, palette.on_accent, fill);
            Some(pinned(Vec2::ZERO).with(HandCounter(side)).child(counter))
        });
        view.sides
            .iter()
            .map(|side| row(side, own == Some(side.plate.side), &layout, theme))
            .chain(counters)
            .collect()
    });
}

/// A side's pits and store, as one group for screen readers.
fn row(side: &SideView, is_own: bool, layout: &BoardLayout, theme: Theme) -> Element {
    let (store, palette) = (Bowl::Store(side.plate.side), theme.palette);
    let (ink, fill, edge) = match is_own {
        // Neither column of an upright board is the nearer one, so there it takes more to tell.
        true if layout.plan.upright => (palette.on_accent, palette.accent, palette.badge),
        true => (palette.accent, palette.badge, Color::NONE),
        false => (palette.text, palette.badge, Color::NONE),
    };
    let badge = |bowl: Bowl, count: Option<u8>, size: f32| {
        let number = text(count.unwrap_or(0).to_string(), legible(size, ink), ink);
        // Where counts face both ways, a 6 would pass for a 9.
        let number = if layout.across.is_some() { number.once(Underline) } else { number };
        let badge = lozenge(size, fill).with(Outline::new(px(1.5), px(-0.5), edge));
        let badge = badge.with(Count(count)).with(shown_if(count.is_some()));
        pinned(layout.badge(bowl)).with(layout.facing(bowl.side())).child(badge.child(number))
    };
    let store_badge = badge(store, Some(side.store), (layout.unit * 0.22).clamp(15.0, 27.0));
    let pits = || side.pits.iter();
    covering(Rect::from_corners(Vec2::ZERO, layout.canvas))
        .role(Role::Group, &side.plate.name)
        .children(pits().map(|(pit, control, _)| covering(layout.target(*pit)).control(control)))
        .children(side.store_control.iter().map(|it| hotspot(it, layout.bowl_rect(store))))
        .children(pits().map(|&(pit, _, count)| badge(pit.into(), count, count_size(layout))))
        .child(store_badge.role(Role::Label, &side.spoken_store))
}

fn swell_new_counts(
    mut commands: Commands,
    counts: Query<(Entity, Ref<Count>)>,
    settings: Res<Settings>,
) {
    for (badge, count) in counts {
        if count.is_changed() && !count.is_added() && !settings.reduced_motion {
            let swell = UiTransformScaleLens { start: Vec2::splat(1.22), end: Vec2::ONE };
            let tween = Tween::new(EaseFunction::QuadraticOut, Duration::from_millis(220), swell);
            commands.entity(badge).insert(TweenAnim::new(tween));
        }
    }
}

/// Each counter rides on its hand's rim.
fn follow_the_hands(
    layout: Res<BoardLayout>,
    hands: Query<&Hand>,
    counters: Query<(&HandCounter, &mut UiTransform)>,
) {
    let (hands, are_both_full) = (in_order(hands), counters.count() == 2);
    for (&HandCounter(side), mut transform) in counters {
        let hand = hands[side.index()];
        let is_below = match are_both_full {
            // Away from the other hand.
            true => (hand.at.y, side.index()) < (hands[(!side).index()].at.y, (!side).index()),
            // Away from the row that is being sown.
            false => !layout.plan.upright && hand.at.y > 0.05,
        };
        let clearance = layout.unit * hand.radius + count_size(&layout) * 0.7;
        let at = layout.to_ui(hand.at) + Vec2::Y * if is_below { clearance } else { -clearance };
        transform
            .set_if_neq(UiTransform { translation: Val2::px(at.x, at.y), ..layout.facing(side) });
    }
}
