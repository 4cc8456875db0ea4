//! Which puzzle comes next.

use std::cmp::Reverse;

use bevy::prelude::*;
use mancala_coach::Puzzle;
use mancala_rules::Ruleset;

use super::list::Filter;
use crate::saves::Solved;

#[derive(Resource, Default)]
pub struct Series {
    /// The grade and theme that the list had when the player left it.
    pub filter: Filter,
    /// The puzzles that have been on the table, solved or passed over, the latest last.
    shown: Vec<Puzzle>,
}

impl Series {
    pub fn note_shown(&mut self, puzzle: Puzzle) {
        self.shown.retain(|&it| it != puzzle);
        self.shown.push(puzzle);
    }

    /// None comes again until all that the filter admits have been shown. If it admits no other,
    /// the series goes on without it.
    pub fn next(&self, game: &Ruleset, solved: &Solved) -> Option<Puzzle> {
        let mut solutions: Vec<_> =
            Puzzle::all().filter_map(|it| Some((it, solved.get(it.id())?))).collect();
        solutions.sort_by_key(|(_, solution)| Reverse(solution.solved_at));
        let latest: Vec<_> = solutions.iter().map(|(puzzle, it)| (*puzzle, it.first_try)).collect();
        let earlier = &self.shown[..self.shown.len().saturating_sub(1)];
        [self.filter, Filter::default()].into_iter().find_map(|filter| {
            let is_new = |it| filter.admits(it) && !self.shown.contains(&it);
            Puzzle::suited(game, &latest, is_new, |it| solved.is_solved(it.id())).or_else(|| {
                earlier.iter().copied().find(|&it| it.rules() == game && filter.admits(it))
            })
        })
    }
}
