//! Holds the match that a lesson, puzzle or review has taken off the table.

use bevy::prelude::*;

use super::LearnAction;
use crate::{
    play::{ActiveMatch, Begin, Purpose},
    saves::SavedMatches,
    ui::{Menu, MenuAction},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_observer(study).add_observer(put_back);
}

#[derive(Resource, Default)]
struct Shelf(Option<ActiveMatch>);

/// Puts this on the table until [`LearnAction::Done`].
#[derive(Event)]
pub struct Study(pub ActiveMatch);

fn study(
    study: On<Study>,
    mut commands: Commands,
    mut shelf: ResMut<Shelf>,
    active: Res<ActiveMatch>,
    saved: Res<SavedMatches>,
) {
    if active.purpose == Purpose::Play {
        shelf.0 = (!saved.is_first_start(&active)).then(|| active.clone());
    }
    commands.trigger(Begin(study.0.clone()));
}

fn put_back(
    action: On<LearnAction>,
    mut commands: Commands,
    shelf: Res<Shelf>,
    active: Res<ActiveMatch>,
) {
    if *action == LearnAction::Done && active.purpose != Purpose::Play {
        match &shelf.0 {
            Some(shelved) => commands.trigger(Begin(shelved.clone())),
            None => commands.trigger(MenuAction::Open(Menu::Setup)),
        }
    }
}
