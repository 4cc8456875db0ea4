//! The bodies of a tournament's requests, and the answer that is not a state.

use mancala_rules::{Match, Side};
use serde::{Deserialize, Serialize};

use super::{JoinCode, Plan, PlayerId};
use crate::live::{NewMatch, sides::optional};

/// `POST api/tournaments`. What is left out is chosen to fit one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewTournament {
    /// It has the limits of a [`Name`](crate::live::Name).
    pub title: Option<String>,
    /// As for a match.
    pub setup: Option<String>,
    /// As for a match.
    pub rules: Option<String>,
    /// As for a match, or [`Self::NO_CLOCK`].
    pub clock: Option<String>,
    /// From 1 to [`MAX_ROUNDS`](super::MAX_ROUNDS).
    pub rounds: Option<u32>,
}

impl NewTournament {
    /// The `clock` of a tournament that has none.
    pub const NO_CLOCK: &str = "none";

    /// Asks for a tournament in which every match goes on from `game`.
    pub fn of(title: &str, game: &Match, Plan { clock, rounds }: Plan) -> Self {
        let NewMatch { setup, rules, .. } = NewMatch::going_on_from(game);
        let clock = clock.map_or(Self::NO_CLOCK.into(), String::from);
        Self { title: Some(title.into()), setup, rules, clock: Some(clock), rounds: Some(rounds) }
    }
}

/// The answer to making or joining a tournament. It has no `Debug`, which keeps the token out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admitted {
    /// The tournament.
    pub code: JoinCode,
    /// The organiser is none.
    pub player: Option<PlayerId>,
    /// Whoever holds this has the role. A player's holds their seat in each of their matches too.
    pub token: String,
}

/// What the organiser can do. A player can only withdraw themselves.
///
/// Each is a route, `POST api/tournaments/CODE/NAME`, whose body is its fields. Sending one again
/// changes nothing, except that `add` adds a namesake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Decision {
    /// Pairs this round, and makes its matches.
    Round { number: u32 },
    /// Ends this round's matches. Whoever has banked more seeds wins.
    Stop { number: u32 },
    /// Ends a match, or corrects its result. With no winner it is a draw.
    Result {
        #[serde(rename = "match")]
        id: String,
        #[serde(with = "optional")]
        winner: Option<Side>,
    },
    /// Takes a player out of later rounds. They lose a match that is under way.
    Withdraw { player: PlayerId },
    /// Renames a player, in their matches too.
    Rename { player: PlayerId, name: String },
    /// Enters a player who has no device. Their matches have no clock, and wait for a result.
    Add { name: String },
    /// Lets new players in, or keeps them out.
    Door { open: bool },
    /// Changes the number of rounds. With those begun so far, the present one is the last.
    Length { rounds: u32 },
}
