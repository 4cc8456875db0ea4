//! What a puzzle asks for.

use std::fmt;

use mancala_engine::solver;
use mancala_rules::{Ending, Match, Position, Ruleset};

use crate::exercise::LEARNER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Win against the best defence. Only the solver can tell whether that is still possible.
    Win,
    /// Win within this many of the learner's moves.
    WinIn(u8),
    /// Make a tuzdik within this many of the learner's moves.
    TuzdikIn(u8),
    /// Bank this many seeds in one turn.
    Bank(u8),
}

/// What a puzzle is sought for. Most are a goal without its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Win,
    WinIn,
    /// A win in so many moves, by going out.
    GoingOut,
    TuzdikIn,
    Bank,
}

impl Kind {
    /// The kinds of goal that suit these rules, in the order in which mining tries them.
    pub fn suiting(rules: &Ruleset) -> &'static [Self] {
        // Going out is what there is to learn of such a game, whether or not the solver covers it.
        if solver::covers(rules) && rules.ending != Ending::GoingOut {
            &[Self::Win]
        } else if rules.tuzdik {
            &[Self::TuzdikIn, Self::WinIn]
        } else if !rules.sow_own_store {
            &[Self::WinIn]
        } else if rules.ending == Ending::GoingOut {
            &[Self::GoingOut, Self::WinIn, Self::Bank]
        } else {
            &[Self::Bank]
        }
    }
}

impl Goal {
    pub fn kind(self) -> Kind {
        match self {
            Self::Win => Kind::Win,
            Self::WinIn(_) => Kind::WinIn,
            Self::TuzdikIn(_) => Kind::TuzdikIn,
            Self::Bank(_) => Kind::Bank,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.rsplit_once(' ') {
            None if text == "win" => Some(Self::Win),
            Some(("win in", moves)) => moves.parse().ok().map(Self::WinIn),
            Some(("tuzdik in", moves)) => moves.parse().ok().map(Self::TuzdikIn),
            Some(("bank", seeds)) => seeds.parse().ok().map(Self::Bank),
            _ => None,
        }
    }

    pub fn is_reached(self, game: &Match) -> bool {
        self.is_met(game.start(), game.position(), learner_moves(game))
    }

    /// Whether getting from `start` to `now` with `made` moves of the learner's reaches it.
    pub fn is_met(self, start: &Position, now: &Position, made: usize) -> bool {
        let has_won = || now.score().of(LEARNER) >= start.majority();
        match self {
            Self::Win => has_won(),
            Self::WinIn(moves) => has_won() && made <= moves.into(),
            Self::TuzdikIn(moves) => now.tuzdik(LEARNER).is_some() && made <= moves.into(),
            Self::Bank(seeds) => banked_between(start, now) >= seeds,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => write!(f, "win"),
            Self::WinIn(moves) => write!(f, "win in {moves}"),
            Self::TuzdikIn(moves) => write!(f, "tuzdik in {moves}"),
            Self::Bank(seeds) => write!(f, "bank {seeds}"),
        }
    }
}

/// The seeds that make a win plain: more than half of them all.
pub(super) fn majority(game: &Match) -> u8 {
    game.start().majority()
}

/// By how much the learner's store has grown.
pub(super) fn banked(game: &Match) -> u8 {
    banked_between(game.start(), game.position())
}

pub(super) fn banked_between(start: &Position, now: &Position) -> u8 {
    now.score().of(LEARNER).saturating_sub(start.score().of(LEARNER))
}

pub(super) fn learner_moves(game: &Match) -> usize {
    game.moves().iter().filter(|pit| pit.side() == LEARNER).count()
}
