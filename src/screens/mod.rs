//! The menus, one file each, with their own actions.

mod arrival;
mod backup;
mod boards;
mod friends;
mod help;
mod here;
mod history;
mod home;
mod invitation;
mod invite;
mod learn;
mod library;
mod live_fields;
mod lobby;
mod main_menu;
mod medal_case;
#[cfg(target_arch = "wasm32")]
mod moving_in;
mod new_match;
mod open;
mod options;
mod own_name;
mod reports;
mod settings;
mod setup;
mod share;
mod table_buttons;
mod tournament;
mod unfinished;

use bevy::prelude::*;
#[cfg(target_arch = "wasm32")]
pub use moving_in::MovingIn;
pub use tournament::OpenTournament;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table_buttons::plugin,
        main_menu::plugin,
        setup::plugin,
        home::plugin,
        friends::plugin,
        here::plugin,
        options::plugin,
        new_match::plugin,
        unfinished::plugin,
    ))
    .add_plugins((history::plugin, learn::plugin, help::plugin, settings::plugin, backup::plugin))
    .add_plugins((share::plugin, open::plugin, arrival::plugin, library::plugin, reports::plugin))
    .add_plugins((invite::plugin, invitation::plugin, live_fields::plugin, own_name::plugin))
    .add_plugins((lobby::plugin, tournament::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(moving_in::plugin);
}
