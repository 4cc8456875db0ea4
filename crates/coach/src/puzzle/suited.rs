//! Choosing a player's next puzzle from how the last ones went.
//!
//! The grade starts at Easy. It goes up one after three clean solves in a row of that grade, or one
//! of a higher grade. It comes down one after three in a row, of that grade or lower, with help.

use mancala_rules::Ruleset;

use super::{Grade, Puzzle};

/// This many solves in a row that go the same way change the grade.
const RUN: i32 = 3;

impl Puzzle {
    /// The next puzzle of a game's family for a player. `latest` is their solves in any game,
    /// newest first, each with whether it was at the first try and without a hint.
    ///
    /// Of those that are wanted, it is an unsolved one as near to their grade as there is. Once all
    /// are solved they come round again, but never the latest.
    pub fn suited(
        game: &Ruleset,
        latest: &[(Self, bool)],
        is_wanted: impl Fn(Self) -> bool,
        is_solved: impl Fn(Self) -> bool,
    ) -> Option<Self> {
        let game = game.family()?;
        let mut puzzles: Vec<_> = Self::all().filter(|puzzle| puzzle.rules() == game).collect();
        // Going on from the last one keeps a player who has solved them all from seeing only two.
        let place = |(last, _): &(Self, bool)| puzzles.iter().position(|puzzle| puzzle == last);
        let next = latest.iter().find_map(place).map_or(0, |place| place + 1);
        puzzles.rotate_left(next);
        puzzles.retain(|puzzle| latest.first().is_none_or(|(last, _)| last != puzzle));

        let wanted = rank_after(latest);
        puzzles.into_iter().filter(|&puzzle| is_wanted(puzzle)).min_by_key(|&puzzle| {
            (is_solved(puzzle), rank(puzzle).abs_diff(wanted), puzzle.grade())
        })
    }
}

/// The place of its grade in [`Grade::ALL`].
fn rank(puzzle: Puzzle) -> usize {
    puzzle.grade() as usize
}

/// The rank that these solves lead to, from the easiest.
fn rank_after(latest: &[(Puzzle, bool)]) -> usize {
    // `run` counts up for solves at the first try, and down for the others.
    let (mut reached, mut run) = (0, 0);
    for &(puzzle, at_first_try) in latest.iter().rev() {
        run = match at_first_try {
            true if rank(puzzle) > reached => RUN,
            true if rank(puzzle) == reached => run.max(0) + 1,
            false if rank(puzzle) <= reached => run.min(0) - 1,
            // Ease with an easier puzzle, or trouble with a harder one, tells nothing.
            _ => run,
        };
        if run == RUN {
            (reached, run) = ((reached + 1).min(Grade::ALL.len() - 1), 0);
        } else if run == -RUN {
            (reached, run) = (reached.saturating_sub(1), 0);
        }
    }
    reached
}
