//! The checks that make rules safe to play.

use std::ops::RangeInclusive;

use crate::{
    Capture, Ending, Fault, FieldFault, MAX_PITS, MAX_SEEDS, Rules, Ruleset, rules_of_play,
    ruleset::{SECOND_TIME, THIRD_TIME},
};

const PIT_COUNTS: RangeInclusive<u8> = 3..=MAX_PITS as u8;
const MAX_NAME_CHARS: usize = 40;
const MAX_WORD_CHARS: usize = 12;

fn require(holds: bool, field: &'static str, fault: FieldFault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Field(field, fault)) }
}

fn require_in(value: u8, range: RangeInclusive<u8>, field: &'static str) -> Result<(), Fault> {
    let fault = FieldFault::OutOfRange { least: *range.start(), most: *range.end(), found: value };
    require(range.contains(&value), field, fault)
}

pub(crate) fn sizes(rules: &Rules) -> Result<(), Fault> {
    let Rules {
        ref name,
        pits,
        seeds,
        ref seed_choices,
        repetition_count,
        rounds,
        turn_limit,
        ref pit_word,
        ref store_word,
        // These have no value that is out of range.
        sow_own_store: _,
        skip_starting_pit: _,
        relay: _,
        capture: _,
        must_feed: _,
        ending: _,
        majority_ends: _,
        repetition_ends: _,
        first_seed_stays: _,
        tuzdik: _,
        together: _,
        look: _,
        style: _,
    } = *rules;
    for (field, text, most) in [
        ("name", name, MAX_NAME_CHARS),
        ("pit_word", pit_word, MAX_WORD_CHARS),
        ("store_word", store_word, MAX_WORD_CHARS),
    ] {
        let fits = text.chars().count() <= most && !text.trim().is_empty();
        require(fits && !text.contains(char::is_control), field, FieldFault::TextLength { most })?;
    }
    require_in(pits, PIT_COUNTS, "pits")?;
    let choices = seed_choices.iter().map(|&seeds| ("seed_choices", seeds));
    for (field, seeds) in [("seeds", seeds)].into_iter().chain(choices) {
        let total = 2 * u32::from(pits) * u32::from(seeds);
        require((1..=MAX_SEEDS).contains(&total), field, FieldFault::SeedTotal(total))?;
    }
    let rising = seed_choices.is_sorted_by(|a, b| a < b);
    require(rising, "seed_choices", FieldFault::NotRising)?;
    require_in(repetition_count, SECOND_TIME..=THIRD_TIME, "repetition_count")?;
    if let Some(rounds) = rounds {
        require_in(rounds, Ruleset::ROUNDS, "rounds")?;
    }
    if let Some(moves) = turn_limit {
        require_in(moves, Ruleset::TURN_LIMITS, "turn_limit")?;
    }
    Ok(())
}

pub(crate) fn agreement(rules: &Rules) -> Result<(), Fault> {
    use FieldFault::*;
    let rules_of_play! {
        sow_own_store,
        skip_starting_pit,
        first_seed_stays,
        relay,
        tuzdik,
        together,
        capture,
        must_feed,
        ending,
        majority_ends,
        repetition_ends,
        repetition_count,
        rounds,
        turn_limit,
        pits: _,
        seeds: _,
    } = *rules;
    let no_store = !sow_own_store;
    let is_counted = repetition_count != SECOND_TIME;
    let takes_evens = matches!(capture, Capture::Evens | Capture::EvensAndFacing);
    let contradictions = [
        (relay && no_store, "relay", RelayWithoutStore),
        (relay && skip_starting_pit, "skip_starting_pit", RelayWithSkip),
        (relay && capture == Capture::TwosAndThrees, "capture", RelayWithTwos),
        (relay && must_feed, "must_feed", RelayWithFeeding),
        (no_store && capture == Capture::Never, "capture", NothingBanked),
        (no_store && !repetition_ends, "repetition_ends", Endless),
        (is_counted && !repetition_ends, "repetition_count", NothingCounted),
        (no_store && turn_limit.is_some(), "turn_limit", LimitWithoutStore),
        (must_feed && ending == Ending::EitherRowEmpty, "must_feed", FeedingTooLate),
        (must_feed && ending == Ending::GoingOut, "must_feed", FeedingWithGoingOut),
        (relay && takes_evens, "capture", RelayWithEvens),
        (relay && first_seed_stays, "first_seed_stays", RelayWithSkip),
        (tuzdik && !takes_evens, "tuzdik", TuzdikWithoutEvens),
        (tuzdik && rounds.is_some(), "tuzdik", TuzdikWithRounds),
        (tuzdik && must_feed, "must_feed", TuzdikWithFeeding),
        (together && !rules.offers_together(), "together", TogetherWithoutSungka),
        (rounds.is_some() && majority_ends, "majority_ends", MajorityWithRounds),
    ];
    contradictions.into_iter().try_for_each(|(found, field, fault)| require(!found, field, fault))
}
