//! A player's way through a review: along the match, off it, and from mistake to mistake.

use mancala_engine::{Answer, Question, Value, Verdict};
use mancala_rules::{Match, Record};

use crate::{PositionValues, Review, Valuer};

/// A review, and the lines that have been explored from it. Its methods take the line on show.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// What is known of the match's own positions.
    pub review: Review,
    /// Each from the start of the match.
    pub variations: Vec<Match>,
    /// For each move, whether the player may try it again.
    can_retry: Vec<bool>,
    explored: PositionValues,
}

impl Walkthrough {
    /// `can_retry` says whether the player may try the move at an index again.
    pub fn new(review: Review, variations: Vec<Match>, can_retry: impl Fn(usize) -> bool) -> Self {
        let can_retry = (0..review.game().moves().len()).map(can_retry).collect();
        Self { review, variations, can_retry, explored: PositionValues::default() }
    }

    /// How many moves `game` shares with the match that was played.
    pub fn shared_moves(&self, game: &Match) -> usize {
        self.review.game().shared_moves(game)
    }

    /// Whether `game` has left the match that was played.
    pub fn is_exploring(&self, game: &Match) -> bool {
        self.shared_moves(game) < game.moves().len()
    }

    /// The match, or else a variation, that goes on from `game`.
    pub fn line_through(&self, game: &Match) -> Option<&Match> {
        let goes_on = |line: &&Match| line.moves().starts_with(game.moves());
        [self.review.game()].into_iter().chain(&self.variations).find(goes_on)
    }

    /// The number that a record gives the last of the first `moves` moves, or 0 at the start.
    pub fn number_after(&self, moves: usize) -> usize {
        self.review.game().move_numbers().take(moves).last().unwrap_or_default()
    }

    /// Whether the move at this index is one.
    pub fn is_mistake(&self, index: usize) -> bool {
        self.review.mistakes().contains(&index)
    }

    /// The mistakes that the player can try again, in order.
    pub fn own_mistakes(&self) -> Vec<usize> {
        self.review.mistakes().into_iter().filter(|&index| self.can_retry[index]).collect()
    }

    /// The first of them after the last of `passed` that is not among those, wrapping round.
    pub fn next_mistake(&self, passed: &[usize]) -> Option<usize> {
        let left = self.own_mistakes().into_iter().filter(|index| !passed.contains(index));
        left.min_by_key(|index| Some(index) < passed.last())
    }

    /// The match's record, with the findings and the variations.
    pub fn annotate(&self, mut record: Record) -> Record {
        for line in &self.variations {
            let after = self.shared_moves(line);
            // It was played on this match, so only a record that is full can refuse it.
            _ = record.add_variation(after, &line.moves()[after..]);
        }
        self.review.annotate(record)
    }
}

/// The position on show comes before all else.
impl Valuer for Walkthrough {
    fn next_question(&self, game: &Match) -> Option<Question> {
        let branch = self.shared_moves(game);
        // A position near one that has been proven is likely to be within reach too.
        let is_provable = self.review.value(branch).is_some_and(Value::is_proven);
        let explored = self.is_exploring(game).then_some(&self.explored);
        let about_it = explored.and_then(|it| it.deeper_question(game, is_provable));
        about_it.or_else(|| self.review.next_question(branch))
    }

    fn learn(&mut self, question: Question, answer: Answer) {
        match &question {
            Question::Appraise { game, .. } if self.is_exploring(game) => {
                self.explored.learn(question, answer)
            }
            _ => self.review.learn(&question, &answer),
        }
    }

    fn verdicts(&self, game: &Match) -> &[Verdict] {
        match self.is_exploring(game) {
            true => self.explored.verdicts(game),
            false => self.review.move_values(game.moves().len()),
        }
    }

    fn value(&self, game: &Match) -> Option<Value> {
        match self.is_exploring(game) {
            true => self.explored.value(game),
            false => self.review.value(game.moves().len()),
        }
    }
}
