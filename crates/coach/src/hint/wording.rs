//! A reason in whole sentences.

use mancala_rules::{Pit, Ruleset};

use super::{Point, Reason};
use crate::words::{count, name};

impl Reason {
    /// Such as "Moves again. Then pit 3 captures 6." It follows a sentence that names the move.
    pub fn words(self, rules: &Ruleset) -> String {
        let contest = contest(rules);
        match self {
            Self::Achieves(point) => point.of_the_move(rules),
            Self::MovesAgain { second, last } => {
                let again = match second {
                    None => "Moves again.".into(),
                    Some(pit) => format!("Moves again. Next, {} moves again.", name(rules, pit)),
                };
                match last {
                    None => again,
                    Some((pit, point)) => format!("{again} {}", point.of_a_later_move(rules, pit)),
                }
            }
            Self::OnlyMove => "It is the only move.".into(),
            Self::Proven(0) => format!("Draws the {contest} with best play."),
            Self::Proven(margin @ 1..) => format!("Wins the {contest} by {margin} with best play."),
            Self::Proven(margin) => format!("Keeps the loss to {} with best play.", -margin),
            Self::Quiet => "A quiet move that looks best in the long run.".into(),
        }
    }
}

impl Point {
    fn of_the_move(self, rules: &Ruleset) -> String {
        let contest = contest(rules);
        match self {
            Self::Ends { own, theirs } if own > theirs => {
                format!("Wins the {contest} {own}–{theirs}.")
            }
            Self::Ends { own, theirs } => format!("Ends the {contest} at {own}–{theirs}."),
            Self::Captures(seeds) => format!("Captures {seeds}."),
            Self::Banks(seeds) => format!("Banks {}.", count(seeds, "seed")),
            Self::Saves { pit, seeds: 1 } => format!("Saves the seed in {}.", name(rules, pit)),
            Self::Saves { pit, seeds } => {
                format!("Saves the {seeds} seeds in {}.", name(rules, pit))
            }
            Self::SetsUp { seeds, risk: 0 } => {
                format!("Sets up a capture of {seeds} or more next turn.")
            }
            Self::SetsUp { seeds, risk } => {
                format!("Risks {risk} to capture {seeds} or more next turn.")
            }
            Self::Threatens(seeds) => format!("Threatens to capture {seeds}."),
            Self::Safe => "Leaves nothing open to capture.".into(),
            Self::Limits(0) => "Leaves no reply that banks a seed.".into(),
            Self::Limits(seeds) => format!("Leaves no reply that banks more than {seeds}."),
        }
    }

    fn of_a_later_move(self, rules: &Ruleset, pit: Pit) -> String {
        let (contest, pit) = (contest(rules), name(rules, pit));
        match self {
            Self::Ends { own, theirs } if own > theirs => {
                format!("Then {pit} wins the {contest} {own}–{theirs}.")
            }
            Self::Ends { own, theirs } => {
                format!("Then {pit} ends the {contest} at {own}–{theirs}.")
            }
            Self::Captures(seeds) => format!("Then {pit} captures {seeds}."),
            Self::Banks(seeds) => format!("Then {pit} banks {}.", count(seeds, "seed")),
            Self::Saves { seeds, .. } => {
                format!("Then {pit} saves {} from capture.", count(seeds, "seed"))
            }
            Self::SetsUp { seeds, risk: 0 } => {
                format!("Then {pit} sets up a capture of {seeds} or more next turn.")
            }
            Self::SetsUp { seeds, risk } => {
                format!("Then {pit} risks {risk} to capture {seeds} or more next turn.")
            }
            Self::Threatens(seeds) => format!("Then {pit} threatens to capture {seeds}."),
            Self::Safe => format!("Then {pit} leaves nothing open to capture."),
            Self::Limits(0) => format!("Then {pit} leaves no reply that banks a seed."),
            Self::Limits(seeds) => {
                format!("Then {pit} leaves no reply that banks more than {seeds}.")
            }
        }
    }
}

/// What a result or a value is about.
fn contest(rules: &Ruleset) -> &'static str {
    if rules.rounds.is_some() { "round" } else { "game" }
}
