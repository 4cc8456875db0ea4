//! Which lessons and puzzles have been solved, and which have had help.

use std::collections::BTreeMap;

use mancala_referee::format::{self, Unusable, VERSION};
use serde::{Deserialize, Serialize};

use crate::{File, Writer};

/// By the id of a lesson, of a puzzle, or of a day's puzzle.
#[derive(Default)]
pub struct Solved(BTreeMap<String, Attempts>);

/// The first time that something was solved.
#[derive(Clone, Copy, PartialEq)]
pub struct Solution {
    /// Milliseconds since 1970.
    pub solved_at: u64,
    /// With no hint and no wrong move.
    pub first_try: bool,
}

/// What has come of one lesson or puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attempts {
    pub(crate) solution: Option<Solution>,
    /// When it first had a hint or a wrong move.
    helped_at: Option<u64>,
}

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
    pub(crate) fn to_save(self) -> String {
        let Solution { solved_at, first_try } =
            self.solution.unwrap_or(Solution { solved_at: 0, first_try: false });
        let helped_at = self.helped_at;
        format::write(&SolvedFile { version: VERSION, solved_at, first_try, helped_at })
    }

    pub(crate) fn from_save(text: &str) -> Result<Self, Unusable> {
        let SolvedFile { solved_at, first_try, helped_at, .. } = format::read(text)?;
        Ok(Self {
            solution: (solved_at > 0).then_some(Solution { solved_at, first_try }),
            helped_at,
        })
    }

    /// The first solution and the first help. A solution that came after help was no first try.
    pub(crate) fn merge(self, other: Self) -> Self {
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
    /// `None` until it is solved.
    pub fn get(&self, id: &str) -> Option<&Solution> {
        self.0.get(id)?.solution.as_ref()
    }

    /// At any try.
    pub fn is_solved(&self, id: &str) -> bool {
        self.get(id).is_some()
    }

    /// Whether it has ever had a hint or a wrong move.
    pub fn was_helped(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|it| it.helped_at.is_some())
            || self.get(id).is_some_and(|solution| !solution.first_try)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = File> {
        self.0.iter().map(|(id, attempts)| File::Solved(id.clone(), *attempts))
    }

    /// Keeps the first time that it is solved.
    pub fn solve(&mut self, id: &str, first_try: bool, now: u64, writer: &Writer) {
        if !self.is_solved(id) {
            let solution = Some(Solution { solved_at: now, first_try });
            writer.store(self.take_in(id, Attempts { solution, helped_at: None }));
        }
    }

    /// Keeps the first time that it has a hint or a wrong move.
    pub fn note_help(&mut self, id: &str, now: u64, writer: &Writer) {
        if !self.was_helped(id) {
            // The clock can be set back, and a first try that is earned must stay one.
            let after_solving = self.get(id).map_or(0, |it| it.solved_at.saturating_add(1));
            let helped_at = Some(now.max(after_solving));
            writer.store(self.take_in(id, Attempts { solution: None, helped_at }));
        }
    }

    /// Merges with what is known, and returns the file that has both.
    pub fn take_in(&mut self, id: &str, more: Attempts) -> File {
        let known = self.0.entry(id.into()).or_default();
        *known = known.merge(more);
        File::Solved(id.into(), *known)
    }
}
