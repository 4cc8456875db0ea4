//! The rules by which the data files tell games apart.

use mancala_rules::{Capture, Ruleset};
use serde::Deserialize;

/// A rule that calls for other levels or another evaluation.
#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Feature {
    Relay,
    Rounds,
    TurnLimit,
    NoCapture,
    TwosAndThrees,
}

impl Feature {
    pub fn all_in(features: &[Self], rules: &Ruleset) -> bool {
        features.iter().all(|feature| match feature {
            Self::Relay => rules.relay,
            Self::Rounds => rules.rounds.is_some(),
            Self::TurnLimit => rules.turn_limit.is_some(),
            Self::NoCapture => rules.capture == Capture::Never,
            Self::TwosAndThrees => rules.capture == Capture::TwosAndThrees,
        })
    }
}

/// Whether one turn can go on until most of the board is banked.
pub(crate) fn has_endless_turns(rules: &Ruleset) -> bool {
    rules.relay && rules.turn_limit.is_none()
}
