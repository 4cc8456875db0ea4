//! Who has how many: seeds, rounds, or matches of a series.

use mancala_coach::{RoundResult, rounds_won};
use mancala_rules::Side;

use crate::{Argument, Words, say};

impl Words<'_> {
    /// "Ana 3, Bo 1".
    pub fn named_scores(self, scores: [(String, impl Argument); 2]) -> String {
        self.commas(scores.map(|(name, score)| say!(self, "name-and-score", name, score)))
    }

    /// The same, of this match's players, in this order.
    pub fn scores<N: Argument>(self, sides: [Side; 2], score_of: impl Fn(Side) -> N) -> String {
        self.named_scores(sides.map(|side| (self.name_of(side), score_of(side))))
    }

    /// "Round 2 of 7" after this many of the match's moves, in a game that has rounds.
    pub fn round_after(self, moves: usize) -> Option<String> {
        let round = self.referee().game().positions()[moves].round()?;
        Some(say!(self, "which-round", round, rounds = self.rules().rounds?))
    }

    /// "Rounds won: You 2, Rookie 1", once a round has ended.
    pub fn rounds_won(self, results: &[RoundResult]) -> Option<String> {
        let near = self.referee().near_side();
        let scores = || self.scores([near, !near], |side| rounds_won(results, side));
        (!results.is_empty()).then(|| say!(self, "rounds-won", scores = scores()))
    }

    /// The score of a series, from the near side's wins and losses and the draws.
    pub fn series(self, [won, lost, drawn]: [usize; 3]) -> String {
        let near = self.referee().near_side();
        let scores = self.scores([near, !near], |side| if side == near { won } else { lost });
        say!(self, "series", scores, drawn)
    }
}
