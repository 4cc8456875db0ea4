//! What modes are built from. A function that takes an `InMode` is a part, which a mode adds with
//! `with`. Nothing here knows any of the modes above it.

pub mod annotations;
pub mod confirm;
pub mod earlier_move;
pub mod entry;
pub mod exercise;
pub mod game_picker;
pub mod hint;
pub mod ladder;
pub mod line;
pub mod line_player;
pub mod menu_entries;
pub mod move_list;
pub mod opponents;
pub mod players;
pub mod score_bar;
pub mod shelf;
pub mod show;
pub mod toolbar;
pub mod values;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, confirm::plugin, players::plugin)).add_plugins((
        hint::plugin,
        earlier_move::plugin,
        line_player::plugin,
        show::plugin,
    ));
}
