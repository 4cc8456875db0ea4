//! Puzzles: positions from self-play with one move that reaches a goal.
//!
//! Exactly one first move of three or more reaches it. After that, any move that keeps the goal
//! within reach is accepted. The solver judges Kalah, where the defence concedes the smallest
//! margin. Elsewhere every move is tried, and the defence holds out longest.
//!
//! A *choice* is a move of the solution where the learner could go wrong. A solution has at most
//! six moves of the learner's, and all but one at most are choices. Their number gives the grade.
//!
//! The daily puzzle is the day's number since 1970, counted round a fixed shuffle of the game's.

mod collection;
mod compose;
mod goal;
mod grade;
mod judge;
mod mine;
mod reach;
mod refute;
mod series;
mod suited;
mod theme;

use std::fmt;

use mancala_engine::solver::Solver;
use mancala_rules::{Match, Pit, Ruleset};

use collection::{CALENDARS, ENTRIES, Entry};
pub use compose::Flaw;
use goal::Kind;
pub use grade::Grade;
pub use mine::Miner;
pub(crate) use refute::refutation;
pub use series::{PuzzleFilter, PuzzleSeries};
pub use theme::Theme;

/// A position and a goal. Play it as an [`Exercise`](crate::Exercise).
#[derive(Clone, Copy)]
pub struct Puzzle(&'static Entry);

impl Puzzle {
    /// Every puzzle, game by game, the easiest first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        ENTRIES.iter().map(Self)
    }

    /// A built-in game's puzzle of a day. None comes again before all of that game's have had
    /// their day. House rules get the puzzles of their [family](Ruleset::family).
    pub fn daily_of(game: &Ruleset, days_since_1970: u32) -> Option<Self> {
        let game = game.family()?;
        let calendar = CALENDARS.iter().find(|calendar| calendar[0].rules == game)?;
        Some(Self(calendar[days_since_1970 as usize % calendar.len()]))
    }

    /// Its lasting name in saves. It follows from the game and the position alone.
    pub fn id(&self) -> &'static str {
        &self.0.id
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.0.row.grade
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &'static Ruleset {
        self.0.rules
    }

    /// The match before the first move.
    pub fn start(&self) -> Match {
        Match::from_position(self.rules().clone(), &self.0.row.position)
            .expect("the tests play every puzzle")
    }

    /// One way to the goal, with the opponent's best defence.
    pub fn solution(&self) -> Vec<Pit> {
        self.0.row.solution.clone()
    }

    /// The ideas in its solution, in the order of [`Theme::ALL`].
    pub fn themes(&self) -> &'static [Theme] {
        self.0.themes.get_or_init(|| Theme::all_in(self.start(), &self.0.row.solution))
    }

    /// Works the puzzle out again from its position and its kind of goal, and checks the rest.
    pub fn prove(&self, solver: &mut Solver) -> Result<(), Flaw> {
        let goes_out = self.themes().contains(&Theme::GoingOut);
        let kind = if goes_out { Kind::GoingOut } else { self.0.row.goal.kind() };
        let row = compose::compose(&self.start(), kind, solver)?;
        if row == self.0.row { Ok(()) } else { Err(Flaw::Differs(row.to_string())) }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Puzzle {}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
