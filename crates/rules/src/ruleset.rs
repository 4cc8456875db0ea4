//! A game as data.

use std::ops::{Deref, Not, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{Fault, Style, checks};

/// The fields of a rules file. A [`Ruleset`] holds them once they are checked.
///
/// Code that reasons about rules takes this apart with [`rules_of_play!`](crate::rules_of_play),
/// so that a new rule is a compile error there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// When two or more seeds are lifted, the first goes back into their pit.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub first_seed_stays: bool,
    /// A last seed that falls among others is lifted with them and sown on.
    #[serde(default)]
    pub relay: bool,
    /// What the last seed captures.
    pub capture: Capture,
    /// A last seed that makes three in an opponent's pit wins that pit for good, once.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub tuzdik: bool,
    /// When the opponent's row is empty, only moves that reach it are legal.
    #[serde(default)]
    pub must_feed: bool,
    /// When a game or round stops.
    pub ending: Ending,
    /// The game also stops once a store holds more than half of the seeds.
    #[serde(default)]
    pub majority_ends: bool,
    /// The game also stops when a position comes up again.
    #[serde(default)]
    pub repetition_ends: bool,
    /// How many times a position must come up for that: 2 or 3.
    #[serde(default = "usual_repetition_count", skip_serializing_if = "is_usual_repetition_count")]
    pub repetition_count: u8,
    /// The match has up to this many rounds, with a refill between them.
    #[serde(default)]
    pub rounds: Option<u8>,
    /// The turn passes after this many moves.
    #[serde(default)]
    pub turn_limit: Option<u8>,
    /// Both players begin the first round at the same moment.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub together: bool,
    /// The older name of `style`, which stored files use. It is read, but never written.
    #[serde(default, skip_serializing)]
    pub look: Style,
    /// Which board and seeds to draw. See [`Self::style`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// What players call a pit.
    #[serde(default = "pit_word")]
    pub pit_word: String,
    /// What players call a store.
    #[serde(default = "store_word")]
    pub store_word: String,
}

/// A pattern for [`Rules`] that skips the fields that change no play, and must name all the others.
#[macro_export]
macro_rules! rules_of_play {
    ($($fields:tt)*) => {
        $crate::Rules {
            name: _, seed_choices: _, look: _, style: _, pit_word: _, store_word: _, $($fields)*
        }
    };
}

impl Rules {
    /// These rules with the name, style, words and choices of seeds left blank, to tell whether two
    /// games play alike. A new field counts unless it is listed here.
    pub fn mechanics(&self) -> Self {
        Self {
            name: String::new(),
            seed_choices: Vec::new(),
            look: Style::default(),
            style: None,
            pit_word: String::new(),
            store_word: String::new(),
            ..*self
        }
    }
}

/// The values of [`Rules::repetition_count`]: the usual one, and that of Play out.
pub(crate) const SECOND_TIME: u8 = 2;
pub(crate) const THIRD_TIME: u8 = 3;

fn usual_repetition_count() -> u8 {
    SECOND_TIME
}

fn is_usual_repetition_count(count: &u8) -> bool {
    *count == SECOND_TIME
}

fn pit_word() -> String {
    "pit".into()
}

fn store_word() -> String {
    "store".into()
}

/// What the last seed of a move captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capture {
    /// Nothing.
    Never,
    /// In an empty pit of the mover's: itself and the facing pit, if that holds seeds.
    Facing,
    /// As `Facing`, but the seed is banked even when nothing lies opposite.
    FacingOrAlone,
    /// On the opponent's row: the run of pits that ends there and holds 2 or 3 seeds each.
    TwosAndThrees,
    /// On the opponent's row: its pit, if that now holds an even number.
    Evens,
    /// As `Evens` on the opponent's row, and as `Facing` on the mover's.
    EvensAndFacing,
}

/// When a game or round stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// As soon as a move leaves either row empty.
    EitherRowEmpty,
    /// When the player to move has no legal move.
    NoMove,
    /// As `EitherRowEmpty`, but the owner of the empty row takes what is left on the other.
    GoingOut,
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
    type Error = Fault;

    fn try_from(rules: Rules) -> Result<Self, Fault> {
        checks::sizes(&rules)?;
        checks::agreement(&rules)?;
        // Rules are equal whichever name gave their style.
        Ok(Self(Rules { style: Some(rules.style()), look: Style::default(), ..rules }))
    }
}
