//! Mancala on an animated wooden board. docs/architecture.md is the map of this crate.

mod action;
mod board;
mod flags;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod harness;
mod learn;
mod notice;
mod platform;
mod play;
mod players;
mod saves;
mod settings;
mod share;
mod sound;
mod start;
mod thinker;
mod ui;
mod words;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, state::state::StateTransition};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

pub use platform::run;

/// The steps of a frame, in order. Data flows only forwards through them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Pointer, keys, gamepad and assistive tools become [`action::Action`]s.
    Input,
    /// Actions are carried out.
    Act,
    /// The computer answers, and the move on the table plays on.
    Play,
    /// The board is fitted to the window, and seeds are put where they belong.
    Arrange,
    /// What is on screen is described as plain data.
    Describe,
    /// That description becomes widgets.
    Draw,
    /// Widgets show hover, focus and state.
    Polish,
}

/// The whole game, less the window and what else differs between platforms.
fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (Input, Act, Play, AnimationSystem::AnimationUpdate, Arrange, Describe, Draw, Polish)
            .chain(),
    );
    app.add_systems(Update, settle_states.after(Play).before(Arrange));
    // The systems are small and many, so handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app.add_plugins((
        TweeningPlugin,
        action::plugin,
        notice::plugin,
        settings::plugin,
        play::plugin,
        thinker::plugin,
        players::plugin,
        learn::plugin,
        board::plugin,
        ui::plugin,
        sound::plugin,
        saves::plugin,
        share::plugin,
        start::plugin,
        platform::plugin,
    ));
}

/// Applies pending state changes now, so that nothing later in the frame acts on a stale state.
fn settle_states(world: &mut World) {
    world.flush();
    world.run_schedule(StateTransition);
}
