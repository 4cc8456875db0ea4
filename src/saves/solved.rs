//! Which lessons and puzzles have been solved, and which have had help.

use bevy::prelude::*;
use mancala_saves::File;

use super::{Found, Saves};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_observer(solve).add_observer(note_help).add_observer(take_in);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Solved(mancala_saves::Solved);

#[derive(Event)]
pub struct Solve {
    pub id: String,
    pub first_try: bool,
}

/// The exercise with this id has had a hint or a wrong move.
#[derive(Event)]
pub struct NoteHelp(pub String);

fn solve(solve: On<Solve>, mut solved: ResMut<Solved>, saves: Res<Saves>) {
    solved.solve(&solve.id, solve.first_try, platform::unix_millis(), &saves);
}

fn note_help(help: On<NoteHelp>, mut solved: ResMut<Solved>, saves: Res<Saves>) {
    solved.note_help(&help.0, platform::unix_millis(), &saves);
}

fn take_in(found: On<Found>, mut solved: ResMut<Solved>) {
    if let File::Solved(id, attempts) = &found.0 {
        solved.take_in(id, *attempts);
    }
}
