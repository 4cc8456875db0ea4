//! When a section of the help is shown.

use mancala_rules::{Capture, Ending, Ruleset};
use serde::Deserialize;

/// What the help is asked for.
pub(super) struct Setting<'a> {
    pub rules: &'a Ruleset,
    /// The built-in game that the rules are a form of.
    pub built_in: Option<Ruleset>,
    pub in_browser: bool,
}

#[derive(Deserialize)]
pub(super) enum When {
    OwnStore,
    SkipsStart,
    Relay,
    Captures(Capture),
    MustFeed,
    Ends(Ending),
    Majority,
    /// How often a position must come up to end the game.
    Repetition(u8),
    Rounds,
    TurnLimit,
    /// A built-in game, whatever its options.
    Game(String),
    Browser,
    Not(Box<When>),
}

impl<'a> Setting<'a> {
    pub fn new(rules: &'a Ruleset, in_browser: bool) -> Self {
        Self { rules, built_in: rules.as_built_in().map(|(game, _)| game), in_browser }
    }

    pub fn meets(&self, condition: &When) -> bool {
        let rules = self.rules;
        match condition {
            When::OwnStore => rules.sow_own_store,
            When::SkipsStart => rules.skip_starting_pit,
            When::Relay => rules.relay,
            When::Captures(capture) => rules.capture == *capture,
            When::MustFeed => rules.must_feed,
            When::Ends(ending) => rules.ending == *ending,
            When::Majority => rules.majority_ends,
            When::Repetition(times) => rules.repetition_ends && rules.repetition_count == *times,
            When::Rounds => rules.rounds.is_some(),
            When::TurnLimit => rules.turn_limit.is_some(),
            When::Game(name) => self.built_in.as_ref().is_some_and(|game| game.name == *name),
            When::Browser => self.in_browser,
            When::Not(other) => !self.meets(other),
        }
    }
}
