//! The clock that all play runs on.

use bevy::prelude::*;

use super::{TableAtRest, turn::Skipping};
use crate::{frame::Step, settings::Settings, ui::Menus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pause>()
        .add_observer(end_the_step)
        .add_systems(Update, end_the_skip.run_if(resource_changed::<Pause>).in_set(Step::Hear))
        .add_systems(Update, set_the_clock.in_set(Step::Play));
}

/// Stops play with no menu open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Pause {
    #[default]
    Off,
    On,
    /// Play goes on until one move has come to rest.
    AfterMove,
}

pub fn clock_runs(menus: Res<Menus>, pause: Res<Pause>) -> bool {
    !menus.is_open() && *pause != Pause::On
}

fn end_the_step(rest: On<TableAtRest>, mut pause: ResMut<Pause>) {
    if rest.after_move && *pause == Pause::AfterMove {
        *pause = Pause::On;
    }
}

fn end_the_skip(mut skipping: ResMut<Skipping>) {
    skipping.0 = false;
}

/// Tweens and playback both run on virtual time, so this alone pauses or hurries everything.
fn set_the_clock(
    mut time: ResMut<Time<Virtual>>,
    menus: Res<Menus>,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    time.set_relative_speed(settings.speed());
    if clock_runs(menus, pause) { time.unpause() } else { time.pause() }
}
