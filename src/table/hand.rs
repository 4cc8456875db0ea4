//! The hand that carries lifted seeds from bowl to bowl.

use bevy::prelude::*;
use bevy_tweening::{Lens, TweenAnim};
use mancala_rules::{Bowl, Side};

use super::{
    BoardLayout, Shown, TableAtRest,
    motion::{Progress, tween},
};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(put_hand_away).world_mut().spawn(Hand::default());
}

/// Heights are in layers of a pile. The hand travels this high.
pub const HAND_HEIGHT: f32 = 7.0;
/// The hand hovers this far from a pit's centre towards the middle of the board.
const HAND_INSET: f32 = 0.8;
/// How quickly the hand opens and closes, per second.
const GRIP: f32 = 18.0;
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Component)]
pub struct Hand {
    from: Bowl,
    to: Bowl,
    progress: f32,
    /// In board space.
    pub at: Vec2,
    /// It opens and closes round the seeds that it holds.
    pub radius: f32,
}

impl Default for Hand {
    fn default() -> Self {
        let store = Bowl::Store(Side::South);
        Self { from: store, to: store, progress: 1.0, at: Vec2::ZERO, radius: 0.0 }
    }
}

impl Hand {
    pub(super) fn set_off(&mut self, from: Bowl, to: Bowl, seconds: f32) -> TweenAnim {
        (self.from, self.to, self.progress) = (from, to, 0.0);
        tween::<Self>(seconds)
    }

    /// Where it holds the seed in a slot, with height as z.
    pub(super) fn holds(&self, slot: u8, seed_radius: f32) -> Vec3 {
        (self.at + in_hand(slot, seed_radius)).extend(HAND_HEIGHT)
    }
}

fn hover_point(bowl: Bowl, layout: &BoardLayout) -> Vec2 {
    let centre = layout.hollow(bowl).centre;
    centre.lerp(layout.on_axis(centre), HAND_INSET)
}

impl Lens<Hand> for Progress {
    fn lerp(&mut self, mut hand: Mut<Hand>, ratio: f32) {
        hand.progress = ratio;
    }
}

/// The last move's bowls may not be on the next board at all.
fn put_hand_away(_: On<TableAtRest>, mut hand: Single<&mut Hand>) {
    **hand = default();
}

pub(super) fn place_hand(
    layout: Res<BoardLayout>,
    settings: Res<Settings>,
    shown: Shown,
    time: Res<Time>,
    mut hand: Single<&mut Hand>,
) {
    let seed_radius = layout.plan.seed_radius();
    let outermost = shown.in_hand().checked_sub(1);
    let wanted =
        outermost.map_or(0.0, |slot| in_hand(slot, seed_radius).length() + 1.6 * seed_radius);
    let grip = if settings.reduced_motion { 1.0 } else { 1.0 - (-GRIP * time.delta_secs()).exp() };
    hand.radius = hand.radius.lerp(wanted, grip);
    let progress = if settings.reduced_motion { 1.0 } else { hand.progress };
    hand.at = hover_point(hand.from, &layout).lerp(hover_point(hand.to, &layout), progress);
}

/// A seed's place in the hand: a sunflower spiral that packs tighter as it grows.
fn in_hand(slot: u8, seed_radius: f32) -> Vec2 {
    let slot = f32::from(slot);
    let reach = 2.7 * seed_radius * (1.0 - (-0.5 * slot.sqrt()).exp());
    Vec2::from_angle(slot * GOLDEN_ANGLE) * reach
}
