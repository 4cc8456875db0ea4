//! A page fades in as it opens. Its controls work from the first frame.

use bevy::prelude::*;

use crate::{frame::Step, platform::Awake, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade.in_set(Step::Polish));
}

const SECONDS: f32 = 0.16;

/// A background that goes from the first colour to the second when its node appears.
#[derive(Component, PartialEq)]
#[require(Age)]
pub struct Fade(pub Color, pub Color);

/// On real time, since a menu pauses the virtual clock that tweens run on.
#[derive(Component, Default)]
struct Age(f32);

fn fade(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    nodes: Query<(&Fade, &mut Age, &mut BackgroundColor)>,
    mut awake: ResMut<Awake>,
) {
    for (Fade(from, to), mut age, mut background) in nodes {
        let progress = if settings.reduced_motion { 1.0 } else { age.0 / SECONDS };
        let colour = from.mix(to, EaseFunction::QuadraticOut.sample_clamped(progress));
        if background.set_if_neq(BackgroundColor(colour)) {
            awake.stay();
        }
        age.0 += time.delta_secs().min(SECONDS / 3.0);
    }
}
