//! What is on the table when the game opens.

use bevy::prelude::*;

use crate::{
    board::SnapTable,
    play::{ActiveMatch, Begin},
    saves::SavedMatches,
    settle_states,
    ui::{Menu, MenuAction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, (open_table, settle_states).chain());
}

/// The match that the flags ask for, which displaces the saved one.
#[derive(Resource, Default)]
pub struct Requested(pub Option<ActiveMatch>);

fn open_table(mut commands: Commands, mut requested: ResMut<Requested>, saved: Res<SavedMatches>) {
    match requested.0.take().or_else(|| saved.latest().cloned()) {
        Some(active) => commands.trigger(Begin(active)),
        None => {
            // The default match is only a backdrop so far, and is not saved.
            commands.trigger(SnapTable { after_move: false });
            commands.trigger(MenuAction::Open(Menu::Setup));
        }
    }
}
