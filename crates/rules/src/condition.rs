//! Statements about rules, by which data files choose levels, weights and passages of the help.

use serde::Deserialize;

use crate::{Capture, Ending, Rules, rules_of_play};

/// Something that is true or false of a game's rules.
#[derive(Clone, Debug, Deserialize)]
#[expect(missing_docs, reason = "each names a field of `Rules`")]
pub enum Condition {
    OwnStore,
    SkipsStart,
    FirstSeedStays,
    Relay,
    Captures(Capture),
    Tuzdik,
    MustFeed,
    Ends(Ending),
    Majority,
    /// How often a position must come up to end the game.
    Repetition(u8),
    Rounds,
    TurnLimit,
    Together,
    Not(Box<Condition>),
}

impl Condition {
    /// Whether every one of `conditions` holds.
    pub fn all_hold(conditions: &[Self], rules: &Rules) -> bool {
        conditions.iter().all(|condition| condition.holds(rules))
    }

    fn holds(&self, rules: &Rules) -> bool {
        let rules_of_play! {
            sow_own_store,
            skip_starting_pit,
            first_seed_stays,
            relay,
            capture,
            tuzdik,
            must_feed,
            ending,
            majority_ends,
            repetition_ends,
            repetition_count,
            rounds,
            turn_limit,
            together,
            pits: _,
            seeds: _,
        } = *rules;
        match self {
            Self::OwnStore => sow_own_store,
            Self::SkipsStart => skip_starting_pit,
            Self::FirstSeedStays => first_seed_stays,
            Self::Tuzdik => tuzdik,
            Self::Together => together,
            Self::Relay => relay,
            Self::Captures(wanted) => capture == *wanted,
            Self::MustFeed => must_feed,
            Self::Ends(wanted) => ending == *wanted,
            Self::Majority => majority_ends,
            Self::Repetition(times) => repetition_ends && repetition_count == *times,
            Self::Rounds => rounds.is_some(),
            Self::TurnLimit => turn_limit.is_some(),
            Self::Not(other) => !other.holds(rules),
        }
    }
}
