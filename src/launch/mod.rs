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
    modes::{self, analysis::StartAnalysis, demo::QuitAfter, live::EnterLive},
    parts, platform,
    saves::{self, Analyses, CloseAnalysis, SavedMatches, Tickets, Tournaments},
    screens::{self, OpenTournament},
    settings::{self, ForNow, Settings},
    table::{self, ActiveMatch, PlayMatch},
    ui::{self, Home, Open},
};

/// What the game was started with.
#[derive(Default)]
pub struct Launch {
    pub flags: Flags,
    /// The match that the flags ask for, which displaces the saved one.
    requested: Option<Referee>,
    system_languages: Vec<String>,
    #[cfg(not(target_arch = "wasm32"))]
    programs: platform::desktop::Programs,
}

#[derive(Resource)]
struct Requested(Option<Referee>);

/// The whole game, from the bottom layer up. Bevy's own plugins must be there already.
fn add_game(app: &mut App, Launch { flags, requested, system_languages, .. }: Launch) {
    app.add_plugins((
        frame::plugin,
        settings::plugin,
        language::plugin,
        platform::plugin,
        ui::plugin,
    ))
    .add_plugins((table::plugin, saves::plugin, input::plugin))
    .add_plugins((parts::plugin, modes::plugin, screens::plugin))
    .insert_resource(Requested(requested))
    .add_systems(PostStartup, (lay_the_table, settle_states).chain());
    app.world_mut().resource_mut::<Settings>().for_now =
        ForNow { speed: flags.speed, server: flags.server, language: flags.lang, system_languages };
    if let Some(matches) = flags.matches {
        app.insert_resource(QuitAfter(matches));
    }
}

fn lay_the_table(
    mut commands: Commands,
    mut requested: ResMut<Requested>,
    saved: Res<SavedMatches>,
    tickets: Res<Tickets>,
    (analyses, tournaments): (Res<Analyses>, Res<Tournaments>),
    backdrop: Res<ActiveMatch>,
) {
    let latest = saved.latest();
    let room = tournaments.left_open(platform::unix_millis()).filter(|_| requested.0.is_none());
    let live = tickets.left_open_after(latest.map_or(0, Referee::saved_at));
    if let Some(ticket) = live.filter(|_| requested.0.is_none() && room.is_none()) {
        commands.trigger(CloseAnalysis);
        return commands.trigger(EnterLive(ticket.clone()));
    }
    let analysis = analyses.left_open().filter(|_| requested.0.is_none());
    let goes_home = requested.0.is_none() && latest.is_none_or(|it| it.position().is_over());
    commands.trigger(PlayMatch(
        requested.0.take().unwrap_or_else(|| latest.unwrap_or(&backdrop).clone()),
    ));
    if goes_home {
        commands.trigger(Open(Home));
    }
    match analysis {
        Some(open) => commands.trigger(StartAnalysis::Saved(open.id)),
        None => commands.trigger(CloseAnalysis),
    }
    if let Some(room) = room {
        commands.trigger(OpenTournament(room.link().to_string()));
    }
}
