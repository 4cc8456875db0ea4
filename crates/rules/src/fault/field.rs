//! What can be wrong with one field of a rules file.

/// What is wrong with a field of a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its sentence in assets/locales/en/errors.ftl")]
pub enum FieldFault {
    // How it is written
    NoColon,
    NoComma(Holds),
    NoNextField,
    Missing,
    Twice { line: usize },
    WrongChoice { holds: Holds, found: String, line: usize },
    WrongValue { holds: Holds, line: usize },

    // Its size
    OutOfRange { least: u8, most: u8, found: u8 },
    TextLength { most: usize },
    SeedTotal(u32),
    NotRising,

    // What it contradicts
    RelayWithoutStore,
    RelayWithSkip,
    RelayWithTwos,
    RelayWithEvens,
    RelayWithFeeding,
    NothingBanked,
    Endless,
    NothingCounted,
    LimitWithoutStore,
    FeedingTooLate,
    FeedingWithGoingOut,
    MajorityWithRounds,
    TuzdikWithoutEvens,
    TuzdikWithRounds,
    TuzdikWithFeeding,
    TogetherWithoutSungka,
}

/// The kind of value that a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Holds {
    Text,
    Switch,
    Pits,
    Seeds,
    SeedChoices,
    Capture,
    Ending,
    RepetitionCount,
    Rounds,
    TurnLimit,
    Style,
}
