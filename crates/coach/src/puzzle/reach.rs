//! Whether a short goal can still be reached, by trying every move.
//!
//! The engine values margins, so it cannot tell that. A puzzle is only kept if its whole tree is
//! small enough to walk between two frames.

use std::cmp::Reverse;

use mancala_rules::{Match, MoveList, Pit, Position, Ruleset};

use super::goal::{self, Goal};
use crate::exercise::LEARNER;

/// The most moves that judging one position of a puzzle may try.
pub(super) const MOST_TRIES: u32 = 100_000;

/// The most moves that any turn of a banking puzzle may have.
const LONGEST_TURN: usize = 10;

/// A match that moves are tried in and taken back from.
pub(super) struct Trial<'a> {
    rules: &'a Ruleset,
    /// The start, then the position after each move. A [`Match`] would hash them all, which
    /// takes far longer than the moves.
    positions: Vec<Position>,
    learner_moves: usize,
    pub tries: u32,
    /// Whether any move that was tried ended the game or the round.
    pub met_an_ending: bool,
    pub met_a_long_turn: bool,
}

impl<'a> Trial<'a> {
    pub fn new(game: &'a Match) -> Self {
        Self {
            rules: game.rules(),
            positions: game.positions().to_vec(),
            learner_moves: goal::learner_moves(game),
            tries: 0,
            met_an_ending: false,
            met_a_long_turn: false,
        }
    }

    fn moves(&self) -> usize {
        self.positions.len() - 1
    }

    fn position(&self) -> &Position {
        &self.positions[self.moves()]
    }

    fn legal_moves(&self) -> MoveList {
        self.rules.legal_moves(self.position())
    }

    fn after(&self, pit: Pit) -> Position {
        let next = self.rules.play_unchecked(self.position(), pit, &mut ());
        let times = || 1 + self.positions.iter().filter(|&earlier| *earlier == next).count();
        if self.rules.repetition_ends && times() >= self.rules.repetition_count.into() {
            return self.rules.end_by_repetition(&next, &mut ());
        }
        next
    }

    fn trying<T>(&mut self, pit: Pit, look: impl FnOnce(&mut Self) -> T) -> T {
        let (next, is_learners) = (self.after(pit), usize::from(pit.side() == LEARNER));
        self.tries += 1;
        self.met_an_ending |= next.is_over() || next.round() != self.position().round();
        self.positions.push(next);
        self.learner_moves += is_learners;
        let found = look(self);
        self.learner_moves -= is_learners;
        self.positions.pop();
        found
    }

    fn is_learners_turn(&self) -> bool {
        self.position().to_move() == LEARNER && !self.position().is_over()
    }

    fn banked(&self) -> u8 {
        goal::banked_between(&self.positions[0], self.position())
    }

    /// The most seeds that the turn can bank, those so far included.
    /// It gives up once it has met an ending or too long a turn, which no puzzle has.
    pub fn most_banked(&mut self) -> u8 {
        let so_far = self.banked();
        self.met_a_long_turn |= self.moves() > LONGEST_TURN;
        if !self.is_learners_turn() || self.met_an_ending || self.met_a_long_turn {
            return so_far;
        }
        let moves = self.legal_moves().into_iter();
        moves.map(|pit| self.trying(pit, Self::most_banked)).fold(so_far, u8::max)
    }

    /// The most that the turn can bank, and the shortest rest of the turn that does so.
    pub fn best_turn(&mut self) -> (u8, Vec<Pit>) {
        let so_far = (self.banked(), Vec::new());
        if !self.is_learners_turn() || self.met_an_ending || self.moves() > LONGEST_TURN {
            return so_far;
        }
        let turns = self.legal_moves().into_iter().map(|pit| {
            let (seeds, mut rest) = self.trying(pit, Self::best_turn);
            rest.insert(0, pit);
            (seeds, rest)
        });
        turns.min_by_key(|(seeds, moves)| (Reverse(*seeds), moves.len())).unwrap_or(so_far)
    }

    /// The fewest further moves in which the learner can force the goal.
    pub fn moves_needed(&mut self, goal: Goal) -> Option<usize> {
        let most = match goal {
            Goal::WinIn(moves) | Goal::TuzdikIn(moves) => {
                usize::from(moves).checked_sub(self.learner_moves)?
            }
            // Each move but the last of a turn banks a seed.
            Goal::Bank(seeds) if self.most_banked() >= seeds => usize::from(seeds),
            Goal::Bank(_) | Goal::Win => return None,
        };
        (0..=most).find(|&moves| self.can_force(goal, moves))
    }

    fn can_force(&mut self, goal: Goal, moves_left: usize) -> bool {
        if goal.is_met(&self.positions[0], self.position(), self.learner_moves) {
            return true;
        }
        let mut moves = self.legal_moves().into_iter();
        if self.is_learners_turn() {
            moves_left > 0
                && moves.any(|pit| self.trying(pit, |trial| trial.can_force(goal, moves_left - 1)))
        } else {
            matches!(goal, Goal::WinIn(_) | Goal::TuzdikIn(_))
                && moves.len() > 0
                && moves.all(|pit| self.trying(pit, |trial| trial.can_force(goal, moves_left)))
        }
    }

    /// Each legal move with its merit for the learner: the more the sooner it forces the goal,
    /// and 0 if it cannot.
    pub fn merits(&mut self, goal: Goal) -> Vec<(Pit, i32)> {
        let merit = |needed: Option<usize>| needed.map_or(0, |moves| i32::MAX - moves as i32);
        let moves = self.legal_moves().into_iter();
        moves.map(|pit| (pit, merit(self.trying(pit, |trial| trial.moves_needed(goal))))).collect()
    }
}

/// The first move of the most merit for the learner, or of the least for the opponent.
pub(super) fn best(merits: &[(Pit, i32)]) -> Option<Pit> {
    let rank = |&&(pit, merit): &&(Pit, i32)| if pit.side() == LEARNER { -merit } else { merit };
    merits.iter().min_by_key(rank).map(|&(pit, _)| pit)
}
