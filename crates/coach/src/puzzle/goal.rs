//! What a puzzle asks for.

use std::fmt;

use mancala_rules::Match;

use crate::exercise::LEARNER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Win against the best defence. Only the solver can tell whether that is still possible.
    Win,
    /// Win within this many of the learner's moves.
    WinIn(u8),
    /// Bank this many seeds in one turn.
    Bank(u8),
}

impl Goal {
    pub fn parse(text: &str) -> Option<Self> {
        match text.rsplit_once(' ') {
            None if text == "win" => Some(Self::Win),
            Some(("win in", moves)) => moves.parse().ok().map(Self::WinIn),
            Some(("bank", seeds)) => seeds.parse().ok().map(Self::Bank),
            _ => None,
        }
    }

    pub fn is_reached(self, game: &Match) -> bool {
        match self {
            Self::Win => has_won(game),
            Self::WinIn(moves) => has_won(game) && learner_moves(game) <= usize::from(moves),
            Self::Bank(seeds) => banked(game) >= seeds,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => write!(f, "win"),
            Self::WinIn(moves) => write!(f, "win in {moves}"),
            Self::Bank(seeds) => write!(f, "bank {seeds}"),
        }
    }
}

/// The seeds that make a win plain: more than half of them all.
pub(super) fn majority(game: &Match) -> u8 {
    game.start().majority()
}

pub(super) fn has_won(game: &Match) -> bool {
    game.position().score().of(LEARNER) >= majority(game)
}

/// By how much the learner's store has grown.
pub(super) fn banked(game: &Match) -> u8 {
    game.position().score().of(LEARNER).saturating_sub(game.start().score().of(LEARNER))
}

pub(super) fn learner_moves(game: &Match) -> usize {
    game.moves().iter().filter(|pit| pit.side() == LEARNER).count()
}
