//! The checks that make rules safe to play.

use std::ops::RangeInclusive;

use crate::{
    Capture, Ending, MAX_PITS, MAX_SEEDS, Rules, RulesError, Ruleset,
    ruleset::{SECOND_TIME, THIRD_TIME},
};

const PIT_COUNTS: RangeInclusive<u8> = 3..=MAX_PITS as u8;
const MAX_NAME_CHARS: usize = 40;
const MAX_WORD_CHARS: usize = 12;

fn require(holds: bool, field: &'static str, reason: impl Into<String>) -> Result<(), RulesError> {
    if holds { Ok(()) } else { Err(RulesError::Field { field, reason: reason.into() }) }
}

fn require_in(value: u8, range: RangeInclusive<u8>, field: &'static str) -> Result<(), RulesError> {
    let reason = format!("must be from {} to {}, not {value}", range.start(), range.end());
    require(range.contains(&value), field, reason)
}

pub(crate) fn sizes(rules: &Rules) -> Result<(), RulesError> {
    for (field, text, most) in [
        ("name", &rules.name, MAX_NAME_CHARS),
        ("pit_word", &rules.pit_word, MAX_WORD_CHARS),
        ("store_word", &rules.store_word, MAX_WORD_CHARS),
    ] {
        let fits = text.chars().count() <= most && !text.trim().is_empty();
        let reason = format!("must be one line of 1 to {most} characters");
        require(fits && !text.contains(char::is_control), field, reason)?;
    }
    require_in(rules.pits, PIT_COUNTS, "pits")?;
    let choices = rules.seed_choices.iter().map(|seeds| ("seed_choices", seeds));
    for (field, &seeds) in [("seeds", &rules.seeds)].into_iter().chain(choices) {
        let total = 2 * u32::from(rules.pits) * u32::from(seeds);
        let reason = format!("puts {total} seeds on the board, which holds 1 to {MAX_SEEDS}");
        require((1..=MAX_SEEDS).contains(&total), field, reason)?;
    }
    let rising = rules.seed_choices.is_sorted_by(|a, b| a < b);
    require(rising, "seed_choices", "must rise, with no number twice")?;
    require_in(rules.repetition_count, SECOND_TIME..=THIRD_TIME, "repetition_count")?;
    if let Some(rounds) = rules.rounds {
        require_in(rounds, Ruleset::ROUNDS, "rounds")?;
    }
    if let Some(moves) = rules.turn_limit {
        require_in(moves, Ruleset::TURN_LIMITS, "turn_limit")?;
    }
    Ok(())
}

pub(crate) fn agreement(rules: &Rules) -> Result<(), RulesError> {
    let no_store = !rules.sow_own_store;
    let rounds = rules.rounds.is_some();
    #[rustfmt::skip]
    let contradictions = [
        (rules.relay && no_store, "relay",
            "needs `sow_own_store`: a relay that banks no seed could sow for ever"),
        (rules.relay && rules.skip_starting_pit, "skip_starting_pit",
            "cannot go with `relay`, where a move has many starting pits"),
        (rules.relay && rules.capture == Capture::TwosAndThrees, "capture",
            "cannot be `TwosAndThrees` with `relay`, which lifts those seeds instead"),
        (rules.relay && rules.must_feed, "must_feed",
            "cannot go with `relay`, which can lift the seeds that it gave"),
        (no_store && rules.capture == Capture::Never, "capture",
            "cannot be `Never` without `sow_own_store`: no seed would reach a store"),
        (no_store && !rules.repetition_ends, "repetition_ends",
            "is needed without `sow_own_store`: the seeds could go round for ever"),
        (rules.repetition_count != SECOND_TIME && !rules.repetition_ends, "repetition_count",
            "needs `repetition_ends`: without it nothing is counted"),
        (no_store && rules.turn_limit.is_some(), "turn_limit",
            "needs `sow_own_store`: without extra moves a turn is one move"),
        (rules.must_feed && rules.ending == Ending::EitherRowEmpty, "must_feed",
            "cannot go with `ending: EitherRowEmpty`, which ends the game before anyone is fed"),
        (rounds && rules.majority_ends, "majority_ends",
            "cannot go with `rounds`, where stores start with the seeds left over"),
    ];
    contradictions.into_iter().try_for_each(|(found, field, reason)| require(!found, field, reason))
}
