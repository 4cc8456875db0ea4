//! Why input was refused, as data.

mod field;

use thiserror::Error;

use crate::{IllegalMove, Side, Stop, TuzdikBar};
pub use field::{FieldFault, Holds};

/// Why input was refused. The `mancala-text` crate words it, in English too, so `Display` only
/// shows the data.
///
/// Moves, lines and a position's fields are counted from 1. `found`, and a lone string, is the
/// input at fault.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
#[expect(missing_docs, reason = "each has its sentence in assets/locales/en/errors.ftl")]
pub enum Fault {
    OnLine { line: usize, cause: Box<Fault> },
    UnknownGame(String),
    UnknownLevel { found: String, game: String, levels: Vec<String> },

    // Moves
    NotAMove(String),
    InMove { number: usize, cause: Box<Fault> },
    Illegal { number: usize, written: String, why: IllegalMove },

    // Positions
    FieldCount { found: usize, expected: usize, example: String },
    NotSeeds { field: usize, found: String },
    NotASide { field: usize, found: String },
    NotARound { field: usize, found: String },
    TooManySeeds,
    OpenAfterBurnt(Side),
    AllBurnt(Side),
    RoundPastLast { round: u32, last: u8 },
    GameAlreadyOver(Stop),
    RoundAlreadyOver(Stop),
    BarredTuzdik(TuzdikBar),
    TwoHands,
    TogetherNeedsOpening,

    // Rules files
    RulesTooLarge,
    NotRules,
    TextAfterRules,
    UnknownField { found: String, fields: &'static [&'static str] },
    Field(&'static str, FieldFault),

    // Options, each spelt as its flag is
    OptionNotOffered { option: &'static str, game: String },
    OptionValue { option: &'static str, game: String, allowed: Vec<u8>, found: u8 },
    OptionClash { option: &'static str, other: &'static str },

    // Flags
    InFlag { flag: &'static str, cause: Box<Fault> },
    InOptionFlag(Box<Fault>),
    InRulesFile { path: String, cause: Box<Fault> },
    UnreadableRulesFile { path: String, reason: String },

    // Records
    FileTooLarge,
    TooManyGames { most: usize },
    RecordTooLarge,
    TooManyMoves { most: usize },
    TooDeep { most: usize },
    EmptyRecord,
    SecondGame,
    MalformedTag,
    BadTag { name: &'static str, cause: Box<Fault> },
    NotANumber(String),
    NotASwitch(String),
    NumberAmongLetters(String),
    NotAPitNumber(String),
    StrayMoveNumber(String),
    NotAPair(String),
    WrongPair { number: usize, found: String, expected: String },
    MoveAfterResult,
    OtherResult { found: String, expected: String },
    VariationCut(Box<Fault>),
    LostLetters,
    UnclosedComment,
    UnclosedVariation,
    NothingToClose(char),
    NothingToReplace,

    // Links
    NotALink,
    LinkTooLarge,
    LinkCutShort,
    LinkDamaged,
    LinkVersion(u8),
    InLink(Box<Fault>),
}

impl Fault {
    /// The move of this number, written so, is illegal.
    pub fn illegal(number: usize, written: impl ToString, why: IllegalMove) -> Self {
        Self::Illegal { number, written: written.to_string(), why }
    }
}
