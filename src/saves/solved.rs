//! Which lessons and puzzles have been solved.

use bevy::{platform::collections::HashSet, prelude::*};
use mancala_coach::Exercise;

use super::{Job, Key, Writer, format};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_observer(keep);
}

#[derive(Resource, Default)]
pub struct Solved(HashSet<String>);

impl Solved {
    pub fn contains(&self, exercise: &Exercise) -> bool {
        self.0.contains(exercise.id())
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(super) fn add(&mut self, id: &str) {
        self.0.insert(id.into());
    }
}

#[derive(Event)]
pub struct Solve(pub Exercise);

fn keep(solve: On<Solve>, mut solved: ResMut<Solved>, writer: Res<Writer>) {
    if !solved.contains(&solve.0) {
        let id = solve.0.id();
        solved.add(id);
        writer.send(Job::Put(
            Key::Solved(id).to_string(),
            format::write_solved(platform::unix_millis()),
        ));
    }
}
