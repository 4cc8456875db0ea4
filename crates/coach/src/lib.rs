//! Lessons, hints, reviews and puzzles, as data, with no screen, clock or wording.
//!
//! Whatever needs a search hands out a [`Question`](mancala_engine::Question), and is given the
//! engine's [`Answer`](mancala_engine::Answer). So the engine can run on another thread or in a worker.
//!
//! The modules `puzzle`, `hint` and `review` each begin with their method.
//!
//! ```
//! use mancala_coach::{Exercise, Response};
//!
//! let lesson = Exercise::find("kalah-extra-move").unwrap();
//! let mut game = lesson.start();
//! assert!(matches!(lesson.respond(&game, None), Response::Prompt(_)));
//!
//! game.play("A".parse()?)?;
//! assert!(matches!(lesson.respond(&game, None), Response::Wrong(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_lines;
mod comment;
mod commentary;
mod exercise;
mod highlight;
mod hint;
mod lesson;
mod line;
mod proofs;
mod puzzle;
mod report;
mod review;
mod values;
mod walkthrough;

pub use best_lines::BestLines;
pub use comment::{Comment, LessonComment, PuzzleComment};
pub use commentary::{BigMoment, Commentator, Deed};
pub use exercise::{Exercise, Response};
pub use highlight::{Feat, Highlight};
pub use hint::{Hint, Point, Reason};
pub use lesson::Lesson;
pub use puzzle::{Flaw, Grade, Miner, Puzzle, PuzzleFilter, PuzzleSeries, Theme};
pub use report::{Extent, MoveReport, RoundResult, Sowing, round_results, rounds_won};
pub use review::{
    KeyMoment, MomentKind, Oversight, Progress, Recap, Remark, Review, Severity, Slip, Swing,
    is_free,
};
pub use values::{PositionValues, Valuer};
pub use walkthrough::Walkthrough;
