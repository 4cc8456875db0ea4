//! A seed that lands shoves its neighbours, which roll back into place.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{BoardLayout, Place, clock_runs, motion::Flight};
use crate::{frame::Step, platform::Awake, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(shove).add_systems(Update, roll_back.run_if(clock_runs).in_set(Step::Play));
}

const SECONDS: f32 = 0.26;
/// In seed radii: how far off a landing is felt, and how far it moves a seed that it hits squarely.
const REACH: f32 = 4.0;
const SHOVE: f32 = 1.5;

#[derive(Event)]
pub(super) struct Landed(pub Entity);

#[derive(Component)]
pub(super) struct Nudge {
    push: Vec2,
    progress: f32,
}

impl Nudge {
    /// How far the seed is from its place: out quickly, and back slowly.
    pub fn offset(&self) -> Vec2 {
        self.push * (self.progress * PI).sin() * (1.0 - self.progress)
    }
}

fn shove(
    landed: On<Landed>,
    mut commands: Commands,
    seeds: Query<(Entity, &Place, &Flight, Has<Nudge>)>,
    layout: Res<BoardLayout>,
    settings: Res<Settings>,
) {
    let Ok((_, &Place::In { bowl, .. }, landing, _)) = seeds.get(landed.0) else { return };
    let radius = layout.plan.seed_radius();
    for (seed, place, flight, is_moving) in &seeds {
        let away = (flight.at - landing.at).truncate();
        let force = 1.0 - away.length() / (REACH * radius);
        let is_beside = matches!(*place, Place::In { bowl: its, .. } if its == bowl);
        if is_beside && seed != landed.0 && force > 0.0 && !is_moving && !settings.reduced_motion {
            let push = away.normalize_or_zero() * force * SHOVE * radius;
            commands.entity(seed).insert(Nudge { push, progress: 0.0 });
        }
    }
}

fn roll_back(
    mut commands: Commands,
    mut nudged: Query<(Entity, &mut Nudge)>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    for (seed, mut nudge) in &mut nudged {
        awake.stay();
        nudge.progress += time.delta_secs() / SECONDS;
        if nudge.progress >= 1.0 {
            commands.entity(seed).try_remove::<Nudge>();
        }
    }
}
