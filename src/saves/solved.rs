//! Which lessons and puzzles have been solved, and how.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Job, Key, Writer, format};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_observer(keep);
}

/// By the id of a lesson, of a puzzle, or of a day's puzzle.
#[derive(Resource, Default, Deref)]
pub struct Solved(HashMap<String, Solution>);

/// The first time that something was solved.
#[derive(Clone, Copy)]
pub struct Solution {
    /// Milliseconds since 1970.
    pub solved_at: u64,
    /// With no hint and no wrong move.
    pub first_try: bool,
}

impl Solved {
    pub(super) fn add(&mut self, id: &str, solution: Solution) {
        self.0.insert(id.into(), solution);
    }
}

#[derive(Event)]
pub struct Solve {
    pub id: String,
    pub first_try: bool,
}

fn keep(solve: On<Solve>, mut solved: ResMut<Solved>, writer: Res<Writer>) {
    if !solved.contains_key(&solve.id) {
        let solution = Solution { solved_at: platform::unix_millis(), first_try: solve.first_try };
        solved.add(&solve.id, solution);
        writer.send(Job::Put(Key::Solved(&solve.id).to_string(), format::write_solved(solution)));
    }
}
