//! The latest analyses.

use bevy::prelude::*;
use mancala_rules::Record;
use mancala_saves::File;

use super::{Found, Saves};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analyses>().add_observer(keep).add_observer(close).add_observer(take_in);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Analyses(mancala_saves::Analyses);

/// Saves the analysis that has this id. The next start opens it, unless it is closed first.
#[derive(Event)]
pub struct KeepAnalysis(pub u64, pub Record);

#[derive(Event)]
pub struct CloseAnalysis;

fn keep(keep: On<KeepAnalysis>, mut analyses: ResMut<Analyses>, saves: Res<Saves>) {
    analyses.keep(keep.0, keep.1.clone(), platform::unix_millis(), &saves);
}

fn close(_: On<CloseAnalysis>, mut analyses: ResMut<Analyses>, saves: Res<Saves>) {
    analyses.close(&saves);
}

fn take_in(found: On<Found>, mut analyses: ResMut<Analyses>) {
    if let File::Analyses(stored) = &found.0 {
        analyses.0 = analyses.merge(stored);
    }
}
