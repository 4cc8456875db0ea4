//! Keeps matches, settings, the history and what has been solved.

mod backup;
mod change;
mod format;
mod history;
mod key;
mod matches;
mod solved;
mod trouble;
mod writer;

pub use backup::{BackUp, Restore, is_backup};
use bevy::prelude::*;
pub use history::{History, Played};
pub use key::Key;
use mancala_referee::{Referee, format::Unusable};
pub use matches::{DeleteMatch, RereadMatches, SavedMatches};
pub use solved::{Solve, Solved};
pub use trouble::SavingFault;
use writer::{Job, Writer};

use crate::{
    platform::{Entries, StorageError},
    settings::{SettingChanged, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((matches::plugin, history::plugin, solved::plugin))
        .add_plugins((backup::plugin, trouble::plugin))
        .add_systems(PreStartup, writer::start)
        .add_systems(Startup, (load_at_start, matches::tidy).chain())
        .add_observer(save_settings)
        .add_observer(load);
}

/// What storage held at the start, less the history.
#[derive(Resource)]
pub struct Stored(pub Result<Entries, StorageError>);

/// Entries that were read from storage, for the game to take in.
#[derive(Event)]
struct Loaded(Entries);

fn load_at_start(world: &mut World) {
    match world.remove_resource::<Stored>().expect("the launch has read them").0 {
        Ok(entries) => world.trigger(Loaded(entries)),
        Err(cause) => world.trigger(writer::Saving(Err(cause))),
    }
}

fn load(
    mut loaded: On<Loaded>,
    mut saved: ResMut<SavedMatches>,
    mut settings: ResMut<Settings>,
    mut solved: ResMut<Solved>,
    writer: Res<Writer>,
) {
    for (name, text) in loaded.0.drain(..) {
        let Some(key) = Key::parse(&name) else { continue };
        let read = text.map_err(Unusable::Damaged).and_then(|text| match key {
            Key::Settings => format::read_settings(&text)
                .map(|read| *settings = Settings { speed_for_now: settings.speed_for_now, ..read }),
            Key::Solved(id) => format::read_solved(&text).map(|()| solved.add(id)),
            Key::Match(_) | Key::Played(_) => Referee::from_save(&text).map(|it| saved.take_in(it)),
        });
        if let Err(why) = read {
            writer.send(Job::SetAside(name, why));
        }
    }
}

fn save_settings(_: On<SettingChanged>, settings: Res<Settings>, writer: Res<Writer>) {
    writer.send(Job::Put(Key::Settings.to_string(), format::write_settings(&settings)));
}
