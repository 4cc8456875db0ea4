//! Keeps matches, tickets to live ones, settings, the history and what has been solved.

mod backup;
mod file;
mod history;
mod key;
mod matches;
mod progress;
mod restore;
mod settings;
mod solved;
mod store;
mod tickets;
mod trouble;
mod variations;
mod writer;

pub use backup::BackUp;
use bevy::prelude::*;
use file::File;
pub use history::{History, Played};
pub use key::Key;
use mancala_referee::format::Unusable;
pub use matches::{DeleteMatch, RereadMatches, SaveMatch, SavedMatches};
pub use progress::GameTally;
pub use restore::Restore;
pub use solved::{NoteHelp, Solve, Solved};
pub use tickets::{DeleteTicket, KeepTicket, Tickets};
pub use trouble::SavingFault;
use trouble::{Problem, UnusableFile};
pub use variations::KeepVariation;
use writer::{Job, Merged, Writer};

use crate::platform::{Entries, StorageError};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((matches::plugin, tickets::plugin, history::plugin, solved::plugin))
        .add_plugins((
            settings::plugin,
            backup::plugin,
            restore::plugin,
            trouble::plugin,
            variations::plugin,
        ))
        .add_systems(PreStartup, writer::start)
        .add_systems(Startup, (load_at_start, settings::fill_the_screen, matches::tidy).chain())
        .add_observer(load)
        .add_observer(take_what_was_merged);
}

/// What storage held at the start, less the history.
#[derive(Resource)]
pub struct Stored(pub Result<Entries, StorageError>);

/// Entries that were read from storage.
#[derive(Event)]
struct Loaded(Entries);

/// A file that storage holds, for the resource of its kind to take in.
#[derive(Event)]
struct Found(File);

fn load_at_start(world: &mut World) {
    match world.remove_resource::<Stored>().expect("the launch has read them").0 {
        Ok(entries) => world.trigger(Loaded(entries)),
        Err(cause) => {
            world.resource::<Writer>().send(Job::Reread(&Key::AT_START));
            world.trigger(writer::Saving(Err(cause)));
        }
    }
}

fn load(mut loaded: On<Loaded>, mut commands: Commands) {
    for (name, text) in loaded.0.drain(..) {
        let Some(key) = Key::parse(&name) else { continue };
        match Problem::check(text, |text| File::read(key, &text)) {
            Ok(file) => commands.trigger(Found(file)),
            Err(problem) => commands.trigger(UnusableFile(name, problem)),
        }
    }
}

/// Matches and results can be moved to another id as well, so each observes [`Merged`] itself.
fn take_what_was_merged(merged: On<Merged>, mut commands: Commands) {
    if !matches!(merged.now, File::Match(_) | File::Played(_)) {
        commands.trigger(Found(merged.now.clone()));
    }
}
