//! A reason in plain words.

use mancala_engine::Value;
use mancala_rules::Ruleset;

use super::reason::{Point, Reason};
use crate::words::{count, name};

impl Reason {
    /// Such as "moves again, then captures 6".
    pub(super) fn clause(&self, rules: &Ruleset) -> String {
        let again = match self.extra_moves {
            0 => return self.point.clause(rules),
            1 => "moves again".to_owned(),
            2 => "moves again twice".to_owned(),
            times => format!("moves again {times} times"),
        };
        match self.point {
            Point::Tempo => again,
            Point::Banks(_) => format!("{again} and {}", self.point.clause(rules)),
            _ => format!("{again}, then {}", self.point.clause(rules)),
        }
    }
}

impl Point {
    fn clause(&self, rules: &Ruleset) -> String {
        let contest = if rules.rounds.is_some() { "round" } else { "game" };
        match *self {
            Self::Wins { own, theirs } => format!("wins the {contest} {own}–{theirs}"),
            Self::Captures(seeds) => format!("captures {seeds}"),
            Self::Saves { pit, seeds: 1 } => format!("saves the seed in {}", name(rules, pit)),
            Self::Saves { pit, seeds } => {
                format!("saves the {seeds} seeds in {}", name(rules, pit))
            }
            Self::SetsUp { captures, gives_up: 0 } => {
                format!("sets up a capture of {captures} next turn")
            }
            Self::SetsUp { captures, gives_up } => {
                format!("gives up {gives_up} to capture {captures} next turn")
            }
            Self::Banks(seeds) => format!("banks {seeds} seeds"),
            Self::Tempo => "moves again".into(),
            Self::OnlyMove => "the only move".into(),
            Self::Threatens(seeds) => format!("threatens to capture {seeds}"),
            Self::Safe => "leaves nothing open to capture".into(),
            Self::Gains { seeds, moves: 1 } => format!("gains {}", count(seeds, "seed")),
            Self::Gains { seeds, moves } => {
                format!("gains {} over the next {moves} moves", count(seeds, "seed"))
            }
            Self::Outlook(Value::Proven(0)) => format!("draws the {contest} with best play"),
            Self::Outlook(Value::Proven(margin @ 1..)) => {
                format!("ends the {contest} {margin} ahead with best play")
            }
            Self::Outlook(Value::Proven(margin)) => {
                format!("keeps the loss to {} with best play", -margin)
            }
            Self::Outlook(Value::Estimate(_)) => "a quiet move with the best prospects".into(),
        }
    }
}
