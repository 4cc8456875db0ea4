//! A node that comes, moves, fades and is gone.

use bevy::prelude::*;

use crate::{frame::Step, platform::Awake, settings::Settings, ui::Opacity};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Step::Polish));
}

/// The parts of its life in which it grows to full size, and after which it fades.
const GROWING: f32 = 0.16;
const FADING: f32 = 0.7;
/// The first frame after a rest comes a long time after the last.
const LONGEST_STEP: f32 = 0.25;

/// Lengths are in UI pixels, with y down.
#[derive(Component, Clone, Copy, Default)]
#[require(Opacity)]
pub struct Flourish {
    pub seconds: f32,
    /// Its whole life, as a part. Below 0 it has yet to appear.
    pub progress: f32,
    /// How far it is thrown, slowing as it goes.
    pub throw: Vec2,
    /// How far it falls meanwhile, gathering speed.
    pub fall: f32,
    /// How much larger than at first it ends up, as a part.
    pub swell: f32,
    /// Its angle at first, and how far it turns.
    pub angle: f32,
    pub spin: f32,
}

impl Flourish {
    pub fn lasting(seconds: f32) -> Self {
        Self { seconds, ..default() }
    }

    fn transform(&self) -> UiTransform {
        let part = self.progress.max(0.0);
        let eased = EaseFunction::CubicOut.sample_clamped(part);
        let at = self.throw * eased + Vec2::Y * self.fall * part * part;
        let size =
            EaseFunction::BackOut.sample_clamped(part / GROWING) * (1.0 + self.swell * eased);
        UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: Vec2::splat(size.max(0.01)),
            rotation: Rot2::radians(self.angle + self.spin * part),
        }
    }

    fn opacity(&self) -> f32 {
        if self.progress < 0.0 { 0.0 } else { ((1.0 - self.progress) / (1.0 - FADING)).min(1.0) }
    }
}

/// It runs on real time, so that a pause or a menu leaves nothing hanging over the board.
fn animate(
    mut commands: Commands,
    mut flourishes: Query<(Entity, &mut Flourish, &mut UiTransform, &mut Opacity)>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut awake: ResMut<Awake>,
) {
    for (entity, mut flourish, mut transform, mut opacity) in &mut flourishes {
        awake.stay();
        if !flourish.is_added() {
            let step = time.delta_secs().min(LONGEST_STEP) * settings.speed().max(1.0).sqrt();
            flourish.progress += step / flourish.seconds;
        }
        if flourish.progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        *transform = match settings.reduced_motion {
            true => UiTransform::from_rotation(Rot2::radians(flourish.angle)),
            false => flourish.transform(),
        };
        opacity.0 = flourish.opacity();
    }
}
