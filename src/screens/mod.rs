//! The menus, one file each, with their own actions.

mod backup;
mod entries;
mod games;
mod help;
mod history;
mod main_menu;
mod new_match;
mod open;
mod reports;
mod settings;
mod share;
mod table_buttons;
mod unfinished;

use bevy::prelude::*;
pub use new_match::NewMatch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table_buttons::plugin,
        main_menu::plugin,
        new_match::plugin,
        unfinished::plugin,
    ))
    .add_plugins((history::plugin, help::plugin, settings::plugin, backup::plugin))
    .add_plugins((share::plugin, open::plugin, games::plugin, reports::plugin));
}
