//! Which lessons and puzzles have been solved, and which have had help.

use bevy::{platform::collections::HashMap, prelude::*};
use mancala_referee::format::{self, Unusable, VERSION};
use serde::{Deserialize, Serialize};

use super::{File, Found, Writer};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_observer(solve).add_observer(note_help).add_observer(take_in);
}

/// By the id of a lesson, of a puzzle, or of a day's puzzle.
#[derive(Resource, Default)]
pub struct Solved(HashMap<String, Attempts>);

/// The first time that something was solved.
#[derive(Clone, Copy, PartialEq)]
pub struct Solution {
    /// Milliseconds since 1970.
    pub solved_at: u64,
    /// With no hint and no wrong move.
    pub first_try: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attempts {
    pub solution: Option<Solution>,
    /// When it first had a hint or a wrong move.
    helped_at: Option<u64>,
}

#[derive(Event)]
pub struct Solve {
    pub id: String,
    pub first_try: bool,
}

/// The exercise with this id has had a hint or a wrong move.
#[derive(Event)]
pub struct NoteHelp(pub String);

/// Its key says which lesson or puzzle.
#[derive(Serialize, Deserialize)]
struct SolvedFile {
    version: u32,
    /// 0 until it is solved.
    solved_at: u64,
    #[serde(default)]
    first_try: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    helped_at: Option<u64>,
}

impl Attempts {
    pub fn to_save(self) -> String {
        let Solution { solved_at, first_try } =
            self.solution.unwrap_or(Solution { solved_at: 0, first_try: false });
        let helped_at = self.helped_at;
        format::write(&SolvedFile { version: VERSION, solved_at, first_try, helped_at })
    }

    pub fn from_save(text: &str) -> Result<Self, Unusable> {
        let SolvedFile { solved_at, first_try, helped_at, .. } = format::read(text)?;
        Ok(Self {
            solution: (solved_at > 0).then_some(Solution { solved_at, first_try }),
            helped_at,
        })
    }

    /// The first solution and the first help. A solution that came after help was no first try.
    pub fn merge(self, other: Self) -> Self {
        let helped_at = self.helped_at.into_iter().chain(other.helped_at).min();
        let first = self.solution.into_iter().chain(other.solution).min_by_key(|it| it.solved_at);
        let solution = first.map(|Solution { solved_at, first_try }| Solution {
            solved_at,
            first_try: first_try && helped_at.is_none_or(|at| at > solved_at),
        });
        Self { solution, helped_at }
    }
}

impl Solved {
    pub fn get(&self, id: &str) -> Option<&Solution> {
        self.0.get(id)?.solution.as_ref()
    }

    pub fn contains_key(&self, id: &str) -> bool {
        self.get(id).is_some()
    }

    /// Whether it has ever had a hint or a wrong move.
    pub fn was_helped(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|it| it.helped_at.is_some())
            || self.get(id).is_some_and(|solution| !solution.first_try)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = File> {
        self.0.iter().map(|(id, attempts)| File::Solved(id.clone(), *attempts))
    }

    fn add(&mut self, id: &str, more: Attempts) -> File {
        let known = self.0.entry(id.into()).or_default();
        *known = known.merge(more);
        File::Solved(id.into(), *known)
    }
}

fn solve(solve: On<Solve>, mut solved: ResMut<Solved>, writer: Res<Writer>) {
    if !solved.contains_key(&solve.id) {
        let solution = Solution { solved_at: platform::unix_millis(), first_try: solve.first_try };
        writer.store(solved.add(&solve.id, Attempts { solution: Some(solution), helped_at: None }));
    }
}

fn note_help(help: On<NoteHelp>, mut solved: ResMut<Solved>, writer: Res<Writer>) {
    if !solved.was_helped(&help.0) {
        // The clock can be set back, and a first try that is earned must stay one.
        let after_solving = solved.get(&help.0).map_or(0, |it| it.solved_at.saturating_add(1));
        let helped_at = Some(platform::unix_millis().max(after_solving));
        writer.store(solved.add(&help.0, Attempts { solution: None, helped_at }));
    }
}

fn take_in(found: On<Found>, mut solved: ResMut<Solved>) {
    if let File::Solved(id, attempts) = &found.0 {
        solved.add(id, *attempts);
    }
}
