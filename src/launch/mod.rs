//! Starts the game: reads its flags, wires the plugins together, and lays the table.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod flags;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
use flags::Flags;
use mancala_referee::Referee;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use crate::{
    frame::{self, settle_states},
    input, language,
    modes::{self, demo::QuitAfter},
    platform,
    saves::{self, SavedMatches},
    screens::{self, NewMatch},
    settings::{self, Settings},
    table::{self, ActiveMatch, Begin},
    ui::{self, Open},
};

/// What the game was started with.
#[derive(Default)]
pub struct Launch {
    pub flags: Flags,
    /// The match that the flags ask for, which displaces the saved one.
    requested: Option<Referee>,
}

#[derive(Resource)]
struct Requested(Option<Referee>);

/// The whole game, from the bottom layer up. Bevy's own plugins must be there already.
fn add_game(app: &mut App, Launch { flags, requested }: Launch) {
    app.add_plugins((
        frame::plugin,
        settings::plugin,
        language::plugin,
        platform::plugin,
        ui::plugin,
    ))
    .add_plugins((table::plugin, saves::plugin, input::plugin, modes::plugin, screens::plugin))
    .insert_resource(Requested(requested))
    .add_systems(PostStartup, (lay_the_table, settle_states).chain());
    app.world_mut().resource_mut::<Settings>().speed_for_now = flags.speed;
    if let Some(matches) = flags.matches {
        app.insert_resource(QuitAfter(matches));
    }
}

fn lay_the_table(
    mut commands: Commands,
    mut requested: ResMut<Requested>,
    saved: Res<SavedMatches>,
    backdrop: Res<ActiveMatch>,
) {
    match requested.0.take().or_else(|| saved.latest().cloned()) {
        Some(referee) => commands.trigger(Begin(referee)),
        None => {
            commands.trigger(Begin(backdrop.clone()));
            commands.trigger(Open(NewMatch));
        }
    }
}
