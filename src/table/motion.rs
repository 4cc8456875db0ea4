//! Where each seed is drawn.
//!
//! A tween drives only the progress of a flight. Its end is looked up every frame, so seeds
//! follow the moving hand, and a resize in mid-move needs no special case.

use std::{f32::consts::PI, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_tweening::{Lens, Tween, TweenAnim};
use mancala_art::{BoardPlan, Rest};
use mancala_rules::Bowl;

use super::{
    BoardLayout, Hand, Place, clock_runs,
    hand::{HAND_HEIGHT, in_order, place_hands},
    layout::fit_board,
    nudge::Nudge,
    seeds::BoardRoot,
};
use crate::{frame::Step, platform::Awake, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rests>().add_systems(
        Update,
        (place_board, place_hands, place_seeds, stay_awake.run_if(clock_runs))
            .chain()
            .after(fit_board)
            .in_set(Step::Arrange),
    );
}

/// How much nearer, and so larger, a seed looks for each layer of height.
const GROWTH: f32 = 0.036;
/// A crowded pit heaps no higher than this to the eye.
const TALLEST_PILE: f32 = 3.0;
/// A seed meets the bowl at this part of its flight, and rolls to rest in the remainder.
const TOUCHDOWN: f32 = 0.74;
const ROLL: f32 = 0.09;
/// How high a seed goes that lands where it took off.
const HOP: f32 = 9.0;

/// A seed's way to its [`Place`]. Points are in board space, with height as z.
#[derive(Component, Default)]
#[require(Progress)]
pub struct Flight {
    from: Vec3,
    pub at: Vec3,
}

impl Flight {
    pub(super) fn take_off(&mut self, to: Place, seconds: f32) -> (Progress, TweenAnim) {
        self.from = self.at;
        // The tween outlasts the cue by the roll, so that the count changes at touchdown.
        Progress::over(if matches!(to, Place::Hand { .. }) { seconds } else { seconds / TOUCHDOWN })
    }

    /// An arc that comes down just short of `end`, then a small bounce into place.
    fn fall_to(&self, end: Vec3, progress: f32) -> Vec3 {
        let way = (end - self.from).truncate();
        let touchdown = end - way.clamp_length_max(ROLL).extend(0.0);
        if progress >= TOUCHDOWN {
            let roll = (progress - TOUCHDOWN) / (1.0 - TOUCHDOWN);
            let bounce = Vec3::Z * 0.9 * (roll * PI).sin();
            return touchdown.lerp(end, EaseFunction::QuadraticOut.sample_clamped(roll)) + bounce;
        }
        let part = progress / TOUCHDOWN;
        let across = EaseFunction::SineInOut.sample_clamped(part).lerp(part, 0.5);
        let peak =
            if way == Vec2::ZERO { HOP } else { (way.length() * 3.5).min(HAND_HEIGHT * 1.4) };
        let arc = peak * 4.0 * part * (1.0 - part);
        let height = self.from.z.lerp(end.z, part * part) + arc;
        self.from.truncate().lerp(touchdown.truncate(), across).extend(height)
    }
}

/// How far along its way a seed or a hand is, from 0 to 1. Tweens drive nothing else.
#[derive(Component)]
pub struct Progress(pub f32);

impl Default for Progress {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Progress {
    pub(super) fn over(seconds: f32) -> (Self, TweenAnim) {
        // A tween may not be of zero length.
        let duration = Duration::from_secs_f32(seconds.max(1e-4));
        (Self(0.0), TweenAnim::new(Tween::new(EaseFunction::Linear, duration, ProgressLens)))
    }
}

struct ProgressLens;

impl Lens<Progress> for ProgressLens {
    fn lerp(&mut self, mut progress: Mut<Progress>, ratio: f32) {
        progress.0 = ratio;
    }
}

/// Where seeds come to rest in each bowl of the plan in use.
#[derive(Resource, Default)]
struct Rests {
    plan: Option<BoardPlan>,
    piles: HashMap<Bowl, Vec<Rest>>,
}

impl Rests {
    fn get(&mut self, layout: &BoardLayout, bowl: Bowl, slot: u8) -> Vec3 {
        if self.plan.replace(layout.plan) != Some(layout.plan) {
            self.piles.clear();
        }
        let bowl = layout.drawn_as(bowl);
        let rest =
            &self.piles.entry(bowl).or_insert_with(|| layout.plan.pile(bowl))[usize::from(slot)];
        rest.at.extend(rest.height.min(TALLEST_PILE))
    }
}

fn place_board(layout: Res<BoardLayout>, mut root: Single<&mut Transform, With<BoardRoot>>) {
    let offset = (layout.centre - layout.canvas / 2.0) * Vec2::new(1.0, -1.0) * layout.scale;
    let scale = Vec2::splat(layout.unit * layout.scale).extend(1.0);
    root.set_if_neq(Transform::from_translation(offset.extend(0.0)).with_scale(scale));
}

fn place_seeds(
    layout: Res<BoardLayout>,
    settings: Res<Settings>,
    mut rests: ResMut<Rests>,
    hands: Query<&Hand>,
    mut seeds: Query<(&Place, &Progress, &mut Flight, Option<&Nudge>, &mut Transform)>,
) {
    let (new_board, hands) = (rests.plan != Some(layout.plan), in_order(hands));
    for (&place, &Progress(progress), mut flight, nudge, mut transform) in &mut seeds {
        let end = match place {
            Place::In { bowl, slot } | Place::Falling { bowl, slot } => {
                rests.get(&layout, bowl, slot)
            }
            Place::Hand { side, slot } => {
                hands[side.index()].holds(slot, layout.plan.seed_radius())
            }
        };
        if new_board {
            // Where it took off from is no longer anywhere.
            flight.from = end;
        }
        let at = match place {
            Place::Falling { .. } if settings.reduced_motion => flight.from,
            _ if settings.reduced_motion || progress >= 1.0 => end,
            Place::Hand { .. } => {
                flight.from.lerp(end, EaseFunction::CubicOut.sample_clamped(progress))
            }
            _ => flight.fall_to(end, progress),
        };
        if flight.at != at {
            flight.at = at;
        }
        let layer = match place {
            Place::In { .. } => 1.0,
            Place::Falling { .. } => 2.0,
            Place::Hand { .. } => 3.0,
        };
        let depth = layer + f32::from(place.slot()) / 256.0;
        let scale = Vec2::splat(1.0 + GROWTH * at.z).extend(1.0);
        let at = at.truncate() + nudge.map_or(Vec2::ZERO, Nudge::offset);
        transform.set_if_neq(Transform::from_translation(at.extend(depth)).with_scale(scale));
    }
}

fn stay_awake(tweens: Query<(), With<TweenAnim>>, mut awake: ResMut<Awake>) {
    if !tweens.is_empty() {
        awake.stay();
    }
}
