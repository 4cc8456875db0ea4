//! Where each seed and the hand are drawn.
//!
//! A tween drives only the progress of a flight. Its end is looked up every frame, so seeds
//! follow the moving hand, and a resize in mid-move needs no special case.

use std::{f32::consts::PI, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_tweening::{Lens, Tween, TweenAnim};
use mancala_art::{BoardPlan, Rest};
use mancala_rules::{Bowl, Side};

use super::{Layout, Place, Shown, TableAtRest, layout::fit_to_window, table::BoardRoot};
use crate::{Step, platform::Awake, play::clock_runs, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rests>().add_observer(put_hand_away).add_systems(
        Update,
        (place_board, place_hand, place_seeds, stay_awake.run_if(clock_runs))
            .chain()
            .after(fit_to_window)
            .in_set(Step::Arrange),
    );
    app.world_mut().spawn(Hand::default());
}

/// Heights are in layers of a pile. The hand travels this high.
pub const HAND_HEIGHT: f32 = 7.0;
/// How much nearer, and so larger, a seed looks for each layer of height.
const GROWTH: f32 = 0.036;
/// A crowded pit heaps no higher than this to the eye.
const TALLEST_PILE: f32 = 3.0;
/// The hand hovers this far from a pit's centre towards the middle of the board.
const HAND_INSET: f32 = 0.8;
/// How quickly the hand opens and closes, per second.
const GRIP: f32 = 18.0;
/// A seed meets the bowl at this part of its flight, and rolls to rest in the remainder.
const TOUCHDOWN: f32 = 0.74;
const ROLL: f32 = 0.09;
/// How high a seed goes that lands where it took off.
const HOP: f32 = 9.0;
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The hand that carries lifted seeds from bowl to bowl.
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
}

fn hover_point(bowl: Bowl, layout: &Layout) -> Vec2 {
    let centre = layout.hollow(bowl).centre;
    centre.lerp(layout.on_axis(centre), HAND_INSET)
}

/// A seed's way to its [`Place`]. Points are in board space, with height as z.
#[derive(Component)]
pub struct Flight {
    from: Vec3,
    progress: f32,
    pub at: Vec3,
}

impl Default for Flight {
    fn default() -> Self {
        Self { from: Vec3::ZERO, progress: 1.0, at: Vec3::ZERO }
    }
}

impl Flight {
    pub(super) fn take_off(&mut self, to: Place, seconds: f32) -> TweenAnim {
        (self.from, self.progress) = (self.at, 0.0);
        // The tween outlasts the cue by the roll, so that the count changes at touchdown.
        tween::<Self>(if matches!(to, Place::Hand { .. }) { seconds } else { seconds / TOUCHDOWN })
    }

    fn rise_to(&self, end: Vec3) -> Vec3 {
        self.from.lerp(end, EaseFunction::CubicOut.sample_clamped(self.progress))
    }

    /// An arc that comes down just short of `end`, then a small bounce into place.
    fn fall_to(&self, end: Vec3) -> Vec3 {
        let way = (end - self.from).truncate();
        let touchdown = end - way.clamp_length_max(ROLL).extend(0.0);
        if self.progress >= TOUCHDOWN {
            let roll = (self.progress - TOUCHDOWN) / (1.0 - TOUCHDOWN);
            let bounce = Vec3::Z * 0.9 * (roll * PI).sin();
            return touchdown.lerp(end, EaseFunction::QuadraticOut.sample_clamped(roll)) + bounce;
        }
        let part = self.progress / TOUCHDOWN;
        let across = EaseFunction::SineInOut.sample_clamped(part).lerp(part, 0.5);
        let peak =
            if way == Vec2::ZERO { HOP } else { (way.length() * 3.5).min(HAND_HEIGHT * 1.4) };
        let arc = peak * 4.0 * part * (1.0 - part);
        let height = self.from.z.lerp(end.z, part * part) + arc;
        self.from.truncate().lerp(touchdown.truncate(), across).extend(height)
    }
}

struct Progress;

impl Lens<Hand> for Progress {
    fn lerp(&mut self, mut hand: Mut<Hand>, ratio: f32) {
        hand.progress = ratio;
    }
}

impl Lens<Flight> for Progress {
    fn lerp(&mut self, mut flight: Mut<Flight>, ratio: f32) {
        flight.progress = ratio;
    }
}

fn tween<T: Component>(seconds: f32) -> TweenAnim
where
    Progress: Lens<T>,
{
    // A tween may not be of zero length.
    let duration = Duration::from_secs_f32(seconds.max(1e-4));
    TweenAnim::new(Tween::new::<T, _>(EaseFunction::Linear, duration, Progress))
}

/// Where seeds come to rest in each bowl of the plan in use.
#[derive(Resource, Default)]
struct Rests(HashMap<Bowl, Vec<Rest>>, Option<BoardPlan>);

impl Rests {
    fn get(&mut self, layout: &Layout, bowl: Bowl, slot: u8) -> Vec3 {
        if self.1.replace(layout.plan) != Some(layout.plan) {
            self.0.clear();
        }
        let bowl = layout.drawn_as(bowl);
        let rest = &self.0.entry(bowl).or_insert_with(|| layout.plan.pile(bowl))[usize::from(slot)];
        rest.at.extend(rest.height.min(TALLEST_PILE))
    }
}

fn place_board(layout: Res<Layout>, mut root: Single<&mut Transform, With<BoardRoot>>) {
    let offset = (layout.centre - layout.canvas / 2.0) * Vec2::new(1.0, -1.0) * layout.scale;
    let scale = Vec2::splat(layout.unit * layout.scale).extend(1.0);
    root.set_if_neq(Transform::from_translation(offset.extend(0.0)).with_scale(scale));
}

/// The last move's bowls may not be on the next board at all.
fn put_hand_away(_: On<TableAtRest>, mut hand: Single<&mut Hand>) {
    **hand = default();
}

fn place_hand(
    layout: Res<Layout>,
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

fn place_seeds(
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut rests: ResMut<Rests>,
    hand: Single<&Hand>,
    mut seeds: Query<(&Place, &mut Flight, &mut Transform)>,
) {
    let new_board = rests.1 != Some(layout.plan);
    for (&place, mut flight, mut transform) in &mut seeds {
        let (end, slot) = match place {
            Place::In { bowl, slot } | Place::Falling { bowl, slot } => {
                (rests.get(&layout, bowl, slot), slot)
            }
            Place::Hand { slot } => {
                ((hand.at + in_hand(slot, layout.plan.seed_radius())).extend(HAND_HEIGHT), slot)
            }
        };
        if new_board {
            // Where it took off from is no longer anywhere.
            flight.from = end;
        }
        let at = match place {
            Place::Falling { .. } if settings.reduced_motion => flight.from,
            _ if settings.reduced_motion || flight.progress >= 1.0 => end,
            Place::Hand { .. } => flight.rise_to(end),
            _ => flight.fall_to(end),
        };
        if flight.at != at {
            flight.at = at;
        }
        let layer = match place {
            Place::In { .. } => 1.0,
            Place::Falling { .. } => 2.0,
            Place::Hand { .. } => 3.0,
        };
        let depth = layer + f32::from(slot) / 256.0;
        let scale = Vec2::splat(1.0 + GROWTH * at.z).extend(1.0);
        transform.set_if_neq(Transform::from_translation(at.with_z(depth)).with_scale(scale));
    }
}

fn stay_awake(tweens: Query<(), With<TweenAnim>>, mut awake: ResMut<Awake>) {
    if !tweens.is_empty() {
        awake.stay();
    }
}
