//! The hands that carry lifted seeds from bowl to bowl. Each side has one.

use std::ops::Deref;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use mancala_rules::{Bowl, OtherHand, Side};

use super::{ActiveMatch, BoardLayout, Playback, Shown, TableAtRest, motion::Progress};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(put_hands_away).world_mut().spawn_batch(Side::BOTH.map(Hand::at_store));
}

/// Heights are in layers of a pile. A hand travels this high.
pub const HAND_HEIGHT: f32 = 7.0;
/// A hand hovers this far from a pit's centre towards the lane that runs by it.
const HAND_INSET: f32 = 0.8;
/// How quickly a hand opens and closes, per second.
const GRIP: f32 = 18.0;
/// Two hands begin to make way for each other at this many times the distance where they touch.
const ELBOW_ROOM: f32 = 1.7;
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Component)]
#[require(Progress)]
pub struct Hand {
    pub side: Side,
    from: Bowl,
    to: Bowl,
    /// How far it has swerved from its path, to pass the other hand.
    swerve: Vec2,
    /// In board space.
    pub at: Vec2,
    /// It opens and closes round the seeds that it holds.
    pub radius: f32,
}

impl Hand {
    fn over(side: Side, bowl: Bowl) -> Self {
        let (swerve, at) = default();
        Self { side, from: bowl, to: bowl, swerve, at, radius: 0.0 }
    }

    fn at_store(side: Side) -> Self {
        Self::over(side, Bowl::Store(side))
    }

    pub(super) fn set_off(&mut self, from: Bowl, to: Bowl, seconds: f32) -> (Progress, TweenAnim) {
        (self.from, self.to) = (from, to);
        Progress::over(seconds)
    }

    /// Where it holds the seed in a slot, with height as z.
    pub(super) fn holds(&self, slot: u8, seed_radius: f32) -> Vec3 {
        (self.at + in_hand(slot, seed_radius)).extend(HAND_HEIGHT)
    }
}

/// The two hands of a query: South's, then North's.
pub fn in_order<H: Deref<Target = Hand>>(hands: impl IntoIterator<Item = H>) -> Vec<H> {
    let mut hands = Vec::from_iter(hands);
    hands.sort_by_key(|hand| hand.side.index());
    hands
}

fn hover_point(bowl: Bowl, layout: &BoardLayout) -> Vec2 {
    layout.hollow(bowl).centre.lerp(layout.in_lane(bowl), HAND_INSET)
}

/// The last move's bowls may not be on the next board at all. A hand that waits stays out.
fn put_hands_away(_: On<TableAtRest>, active: Res<ActiveMatch>, mut hands: Query<&mut Hand>) {
    let position = active.position();
    for mut hand in &mut hands {
        *hand = match position.other_hand() {
            Some(OtherHand::Holding { over, .. }) if hand.side != position.to_move() => {
                Hand::over(hand.side, over)
            }
            _ => Hand::at_store(hand.side),
        };
    }
}

pub(super) fn place_hands(
    layout: Res<BoardLayout>,
    settings: Res<Settings>,
    shown: Shown,
    playback: Option<Res<Playback>>,
    time: Res<Time>,
    mut hands: Query<(&mut Hand, &Progress)>,
) {
    // No frames are drawn at rest, so a waiting hand must be in its place at once.
    let is_instant = settings.reduced_motion || playback.is_none();
    let grip = if is_instant { 1.0 } else { 1.0 - (-GRIP * time.delta_secs()).exp() };
    let seed_radius = layout.plan.seed_radius();
    for (mut hand, progress) in &mut hands {
        let outermost = shown.in_hand(hand.side).checked_sub(1);
        let wanted =
            outermost.map_or(0.0, |slot| in_hand(slot, seed_radius).length() + 1.6 * seed_radius);
        hand.radius = hand.radius.lerp(wanted, grip);
        let progress = if settings.reduced_motion { 1.0 } else { progress.0 };
        hand.at = hover_point(hand.from, &layout).lerp(hover_point(hand.to, &layout), progress);
    }
    let mut hands = in_order(hands.iter_mut().map(|(hand, _)| hand));
    let both_are_out = Side::BOTH.into_iter().all(|side| shown.in_hand(side) > 0);
    let swerve = if both_are_out { swerve(&hands[0], &hands[1], &layout) } else { Vec2::ZERO };
    for (hand, swerve) in hands.iter_mut().zip([swerve, -swerve]) {
        hand.swerve = hand.swerve.lerp(swerve, grip);
        hand.at = hand.at + hand.swerve;
    }
}

/// How far South's hand moves across the board to clear North's, which moves as far the other way.
fn swerve(south: &Hand, north: &Hand, layout: &BoardLayout) -> Vec2 {
    let (apart, touching) = (south.at - north.at, south.radius + north.radius);
    let outwards = layout.outwards(Side::South);
    // Over one row, each keeps to its own side.
    let away = if apart.dot(outwards) < -0.01 { -outwards } else { outwards };
    let along = apart.dot(layout.along(Side::South)).abs() / (ELBOW_ROOM * touching).max(0.01);
    let nearness = EaseFunction::SmoothStep.sample_clamped(2.0 * (1.0 - along));
    away * (touching - apart.dot(away)).max(0.0) * nearness / 2.0
}

/// A seed's place in the hand: a sunflower spiral that packs tighter as it grows.
fn in_hand(slot: u8, seed_radius: f32) -> Vec2 {
    let slot = f32::from(slot);
    let reach = 2.7 * seed_radius * (1.0 - (-0.5 * slot.sqrt()).exp());
    Vec2::from_angle(slot * GOLDEN_ANGLE) * reach
}
