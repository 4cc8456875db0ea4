//! Lessons, puzzles, hints and reviews, on the real table. `mancala-coach` does the judging.

mod exercise;
mod hint;
mod review;
mod shelf;
mod valuing;

use bevy::prelude::*;

pub use exercise::{Coaching, todays_puzzle};
pub use hint::Hinting;
pub use review::{ReviewAction, Reviewing};
pub use valuing::Valuing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        shelf::plugin,
        exercise::plugin,
        hint::plugin,
        review::plugin,
        valuing::plugin,
    ));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum LearnAction {
    Hint,
    /// Start the lesson at this place in `Lesson::all`.
    Lesson(usize),
    /// Start the puzzle at this place in `Puzzle::all`.
    Puzzle(usize),
    DailyPuzzle,
    NextExercise,
    /// Go back to the match that was on the table.
    Done,
}
