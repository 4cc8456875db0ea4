//! Which puzzle comes next.

use std::cmp::Reverse;

use mancala_rules::Ruleset;

use crate::{Grade, Puzzle, Theme};

/// The puzzles that a player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleFilter {
    /// Any, if `None`.
    pub grade: Option<Grade>,
    /// Any, if `None`.
    pub theme: Option<Theme>,
}

impl PuzzleFilter {
    /// Whether the puzzle is one of them.
    pub fn admits(self, puzzle: Puzzle) -> bool {
        self.grade.is_none_or(|grade| puzzle.grade() == grade)
            && self.theme.is_none_or(|theme| puzzle.themes().contains(&theme))
    }
}

/// One puzzle after another.
#[derive(Default)]
pub struct PuzzleSeries {
    /// What the series keeps to.
    pub filter: PuzzleFilter,
    /// The puzzles that have been shown, solved or passed over, the latest last.
    shown: Vec<Puzzle>,
}

impl PuzzleSeries {
    /// Notes that this one is on show, however it was chosen.
    pub fn note_shown(&mut self, puzzle: Puzzle) {
        self.shown.retain(|&it| it != puzzle);
        self.shown.push(puzzle);
    }

    /// None comes again until all that the filter admits have been shown. If it admits no other,
    /// the series goes on without it.
    ///
    /// `solved` says when a puzzle was solved, and whether at the first try.
    pub fn next(
        &self,
        game: &Ruleset,
        solved: impl Fn(Puzzle) -> Option<(u64, bool)>,
    ) -> Option<Puzzle> {
        let mut solves: Vec<_> = Puzzle::all().filter_map(|it| Some((it, solved(it)?))).collect();
        solves.sort_by_key(|&(_, (at, _))| Reverse(at));
        let latest: Vec<_> = solves.iter().map(|&(it, (_, first_try))| (it, first_try)).collect();
        let earlier = &self.shown[..self.shown.len().saturating_sub(1)];
        [self.filter, PuzzleFilter::default()].into_iter().find_map(|filter| {
            let is_new = |it| filter.admits(it) && !self.shown.contains(&it);
            Puzzle::suited(game, &latest, is_new, |it| solved(it).is_some()).or_else(|| {
                earlier.iter().copied().find(|&it| it.rules() == game && filter.admits(it))
            })
        })
    }
}
