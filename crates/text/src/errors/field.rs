//! What is wrong with one field of a rules file.

use mancala_rules::{FieldFault, Holds, MAX_SEEDS};

use crate::{Words, say};

pub(super) fn word(words: Words, field: &str, fault: &FieldFault) -> String {
    use FieldFault::*;
    match fault {
        NoColon => say!(words, "cause-rules-no-colon", field),
        NoComma(holds) => say!(words, "cause-rules-no-comma", field, holds = kind(words, *holds)),
        NoNextField => say!(words, "cause-rules-no-field", field),
        Missing => say!(words, "cause-rules-missing", field),
        Twice { line } => say!(words, "cause-rules-twice", field, line),
        WrongChoice { holds, found, line } => {
            say!(words, "cause-rules-wrong-choice", field, holds = kind(words, *holds), found, line)
        }
        WrongValue { holds, line } => {
            say!(words, "cause-rules-wrong-value", field, holds = kind(words, *holds), line)
        }

        OutOfRange { least, most, found } => {
            say!(words, "cause-rules-range", field, least, most, found)
        }
        TextLength { most } => say!(words, "cause-rules-text-length", field, most),
        SeedTotal(total) => say!(words, "cause-rules-seed-total", field, total, most = MAX_SEEDS),
        NotRising => say!(words, "cause-rules-not-rising", field),

        RelayWithoutStore => say!(words, "cause-rules-relay-without-store", field),
        RelayWithSkip => say!(words, "cause-rules-relay-with-skip", field),
        RelayWithTwos => say!(words, "cause-rules-relay-with-twos", field),
        RelayWithEvens => say!(words, "cause-rules-relay-with-evens", field),
        RelayWithFeeding => say!(words, "cause-rules-relay-with-feeding", field),
        NothingBanked => say!(words, "cause-rules-nothing-banked", field),
        Endless => say!(words, "cause-rules-endless", field),
        NothingCounted => say!(words, "cause-rules-nothing-counted", field),
        LimitWithoutStore => say!(words, "cause-rules-limit-without-store", field),
        FeedingTooLate => say!(words, "cause-rules-feeding-too-late", field),
        FeedingWithGoingOut => say!(words, "cause-rules-feeding-going-out", field),
        MajorityWithRounds => say!(words, "cause-rules-majority-with-rounds", field),
        TuzdikWithoutEvens => say!(words, "cause-rules-tuzdik-without-evens", field),
        TuzdikWithRounds => say!(words, "cause-rules-tuzdik-with-rounds", field),
        TuzdikWithFeeding => say!(words, "cause-rules-tuzdik-with-feeding", field),
        TogetherWithoutSungka => say!(words, "cause-rules-together-without-sungka", field),
    }
}

fn kind(words: Words, holds: Holds) -> String {
    match holds {
        Holds::Text => say!(words, "cause-holds-text"),
        Holds::Switch => say!(words, "cause-holds-switch"),
        Holds::Pits => say!(words, "cause-holds-pits"),
        Holds::Seeds => say!(words, "cause-holds-seeds"),
        Holds::SeedChoices => say!(words, "cause-holds-seed-choices"),
        Holds::Capture => say!(words, "cause-holds-capture"),
        Holds::Ending => say!(words, "cause-holds-ending"),
        Holds::RepetitionCount => say!(words, "cause-holds-repetition-count"),
        Holds::Rounds => say!(words, "cause-holds-rounds"),
        Holds::TurnLimit => say!(words, "cause-holds-turn-limit"),
        Holds::Style => say!(words, "cause-holds-style"),
    }
}
