//! A game as data, and the checks that make it safe to play.

use std::ops::{Deref, RangeInclusive};

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{MAX_PITS, MAX_SEEDS};

const PIT_COUNTS: RangeInclusive<u8> = 3..=MAX_PITS as u8;
const MAX_NAME_CHARS: usize = 40;
const MAX_WORD_CHARS: usize = 12;

/// The fields of a rules file. A [`Ruleset`] holds them once they are checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// What players call the game.
    pub name: String,
    /// Pits in each row.
    pub pits: u8,
    /// Seeds in each pit at the start, and at each refill.
    pub seeds: u8,
    /// Other values of `seeds` that players may choose.
    #[serde(default)]
    pub seed_choices: Vec<u8>,
    /// Sowing passes through the mover's store, and a last seed there earns another move.
    pub sow_own_store: bool,
    /// A long sowing steps over the pit that it came from.
    #[serde(default)]
    pub skip_starting_pit: bool,
    /// A last seed that falls among others is lifted with them and sown on.
    #[serde(default)]
    pub relay: bool,
    /// What the last seed captures.
    pub capture: Capture,
    /// When the opponent's row is empty, only moves that reach it are legal.
    #[serde(default)]
    pub must_feed: bool,
    /// When a game or round stops.
    pub ending: Ending,
    /// The game also stops once a store holds more than half of the seeds.
    #[serde(default)]
    pub majority_ends: bool,
    /// The game also stops when a position comes up a second time.
    #[serde(default)]
    pub repetition_ends: bool,
    /// The match has up to this many rounds, with a refill between them.
    #[serde(default)]
    pub rounds: Option<u8>,
    /// The turn passes after this many moves.
    #[serde(default)]
    pub turn_limit: Option<u8>,
    /// Which board and seeds to draw.
    #[serde(default)]
    pub look: Look,
    /// What players call a pit.
    #[serde(default = "pit_word")]
    pub pit_word: String,
    /// What players call a store.
    #[serde(default = "store_word")]
    pub store_word: String,
}

fn pit_word() -> String {
    "pit".into()
}

fn store_word() -> String {
    "store".into()
}

/// What the last seed of a move captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Capture {
    /// Nothing.
    Never,
    /// In an empty pit of the mover's: itself and the facing pit, if that holds seeds.
    Facing,
    /// As `Facing`, but the seed is banked even when nothing lies opposite.
    FacingOrAlone,
    /// On the opponent's row: the run of pits that ends there and holds 2 or 3 seeds each.
    TwosAndThrees,
}

/// When a game or round stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// As soon as a move leaves either row empty.
    EitherRowEmpty,
    /// When the player to move has no legal move.
    NoMove,
}

/// Which board and seeds a game is drawn with. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    /// A carved board with glass stones.
    #[default]
    Carved,
    /// A boat-shaped sungkahan with cowrie shells.
    Boat,
    /// A hinged board with nickernuts.
    Folding,
}

/// Why rules were refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not a rules file.
    #[error("{0}")]
    Syntax(String),
    /// A field is out of range, or contradicts another.
    #[error("`{field}` {reason}")]
    Field {
        /// The field's name.
        field: &'static str,
        /// What is wrong with it.
        reason: String,
    },
}

/// Checked [`Rules`]: every move ends, and so does every match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Rules", into = "Rules")]
pub struct Ruleset(Rules);

impl Ruleset {
    /// The moves that a turn can be limited to.
    pub const TURN_LIMITS: RangeInclusive<u8> = 2..=4;
    /// The rounds that a match can have.
    pub const ROUNDS: RangeInclusive<u8> = 1..=7;

    /// Reads a rules file.
    pub fn from_ron(text: &str) -> Result<Self, RulesError> {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str::<Rules>(text.trim_start_matches('\u{feff}'))
            .map_err(|error| {
                RulesError::Syntax(format!("line {}: {}", error.span.start.line, error.code))
            })?
            .try_into()
    }
}

impl Deref for Ruleset {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        &self.0
    }
}

impl From<Ruleset> for Rules {
    fn from(ruleset: Ruleset) -> Self {
        ruleset.0
    }
}

impl TryFrom<Rules> for Ruleset {
    type Error = RulesError;

    fn try_from(rules: Rules) -> Result<Self, RulesError> {
        check_sizes(&rules)?;
        check_agreement(&rules)?;
        Ok(Self(rules))
    }
}

fn require(holds: bool, field: &'static str, reason: impl Into<String>) -> Result<(), RulesError> {
    if holds { Ok(()) } else { Err(RulesError::Field { field, reason: reason.into() }) }
}

fn require_in(value: u8, range: RangeInclusive<u8>, field: &'static str) -> Result<(), RulesError> {
    let reason = format!("must be from {} to {}, not {value}", range.start(), range.end());
    require(range.contains(&value), field, reason)
}

fn check_sizes(rules: &Rules) -> Result<(), RulesError> {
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
    if let Some(rounds) = rules.rounds {
        require_in(rounds, Ruleset::ROUNDS, "rounds")?;
    }
    if let Some(moves) = rules.turn_limit {
        require_in(moves, Ruleset::TURN_LIMITS, "turn_limit")?;
    }
    Ok(())
}

fn check_agreement(rules: &Rules) -> Result<(), RulesError> {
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
        (no_store && rules.turn_limit.is_some(), "turn_limit",
            "needs `sow_own_store`: without extra moves a turn is one move"),
        (rules.must_feed && rules.ending == Ending::EitherRowEmpty, "must_feed",
            "cannot go with `ending: EitherRowEmpty`, which ends the game before anyone is fed"),
        (rounds && rules.majority_ends, "majority_ends",
            "cannot go with `rounds`, where stores start with the seeds left over"),
    ];
    contradictions.into_iter().try_for_each(|(found, field, reason)| require(!found, field, reason))
}
