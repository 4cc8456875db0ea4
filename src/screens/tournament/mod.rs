//! A tournament: making one, joining it by its code, its room, and the organiser's controls.
//!
//! Its matches are live matches, so it needs no mode of its own. [`attendance`] follows the server
//! and opens the player's board, and [`requests`] carries all that is asked of the server.

mod at_table;
mod attendance;
mod create;
mod details;
mod join;
mod look;
mod questions;
mod requests;
mod room;

use bevy::prelude::*;
pub use create::TournamentPage;
pub use join::{OpenTournament, tournament_entry};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((attendance::plugin, requests::plugin, at_table::plugin))
        .add_plugins((create::plugin, join::plugin, room::plugin))
        .add_plugins((details::plugin, questions::plugin));
}
