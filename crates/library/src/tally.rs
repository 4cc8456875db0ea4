//! How games went, one by one and added up.

use mancala_rules::{MAX_PITS, Pit, Side};
use serde::{Deserialize, Serialize};

/// How a game went for one side. That is South, unless another is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl GameResult {
    /// Those that a game can end with.
    pub const FINISHED: [Self; 3] = [Self::Won, Self::Drawn, Self::Lost];

    /// From who won, which is `Some(None)` after a draw.
    pub fn of(winner: Option<Option<Side>>) -> Self {
        match winner {
            Some(Some(side)) => Self::Won.for_side(side),
            Some(None) => Self::Drawn,
            None => Self::Unfinished,
        }
    }

    /// South's result, as this side sees it.
    pub fn for_side(self, side: Side) -> Self {
        match (self, side) {
            (Self::Won, Side::North) => Self::Lost,
            (Self::Lost, Side::North) => Self::Won,
            _ => self,
        }
    }
}

/// A count of games for each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u32; 4]);

impl Tally {
    pub(crate) fn add(&mut self, result: GameResult) {
        self.0[result as usize] += 1;
    }

    /// The games that were won, drawn and lost.
    pub fn finished(self) -> [u32; 3] {
        GameResult::FINISHED.map(|result| self.0[result as usize])
    }

    /// All of them, finished or not.
    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }
}

/// The games that went on from one position, by the pit that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Continuations(pub(crate) [Tally; MAX_PITS]);

impl Continuations {
    /// The moves that `mover` made, the most often played first.
    pub fn moves(&self, mover: Side) -> Vec<(Pit, Tally)> {
        let all = (0..).zip(self.0).map(|(index, tally)| (Pit::new(mover, index), tally));
        let mut played = Vec::from_iter(all.filter(|(_, it)| it.games() > 0));
        played.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games()));
        played
    }
}
