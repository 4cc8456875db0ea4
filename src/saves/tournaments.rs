//! This device's part in tournaments.

use bevy::prelude::*;
use mancala_saves::{File, Tournament};

use super::{Found, Saves};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tournaments>().add_observer(keep).add_observer(take_in);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Tournaments(mancala_saves::Tournaments);

#[derive(Event)]
pub struct KeepTournament(pub Tournament);

fn keep(keep: On<KeepTournament>, mut tournaments: ResMut<Tournaments>, saves: Res<Saves>) {
    tournaments.keep(keep.0.clone(), platform::unix_millis(), &saves);
}

fn take_in(found: On<Found>, mut tournaments: ResMut<Tournaments>) {
    if let File::Tournaments(stored) = &found.0 {
        tournaments.0 = tournaments.merge(stored);
    }
}
