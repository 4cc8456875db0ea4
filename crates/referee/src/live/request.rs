//! The bodies of requests, and the answers that are not a state.

use mancala_rules::{Match, Pit, Side};
use serde::{Deserialize, Serialize};

use super::{Name, TimeControl, sides::Lower};

/// The answer to `GET api/health`. It tells this server from a host that answers every address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    /// The version of the API. Fields and routes may be added without a change to it.
    pub mancala_api: u32,
    /// False while the server cannot write to its disk.
    pub saving: bool,
}

impl Health {
    /// The version that these types describe.
    pub const API: u32 = 1;
}

/// `POST api/matches`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewMatch {
    /// The page's setup parameters, such as `game=sungka&rounds=1`.
    pub setup: Option<String>,
    /// The text of a rules file, in place of the parameter `game`.
    pub rules: Option<String>,
    /// The sender's side.
    pub side: Option<WantedSide>,
    /// A [`TimeControl`], as text.
    pub clock: Option<String>,
    /// The sender's name.
    pub name: Option<String>,
    /// Whether to list it in the [`Lobby`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub open: bool,
}

impl NewMatch {
    /// Asks for a match that goes on from `game`, whatever its rules and start.
    pub fn going_on_from(game: &Match) -> Self {
        let (rules, start) = (game.rules(), game.start());
        let mut setup = if *start == rules.opening(start.to_move()) {
            format!("first={}", start.to_move()).to_lowercase()
        } else {
            format!("position={start}")
        };
        if !game.moves().is_empty() {
            setup += &format!("&moves={}", game.moves_text());
        }
        Self { setup: Some(setup), rules: Some(rules.to_ron()), ..Self::default() }
    }
}

/// The side that the maker of a match asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum WantedSide {
    South,
    North,
    #[default]
    Random,
}

/// The answer to `GET api/lobby`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Those that have waited longest come first.
    pub matches: Vec<OpenMatch>,
}

/// An invitation that its host made open, and is waiting at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenMatch {
    /// The match, to be joined as any other.
    pub id: String,
    /// The game's name.
    pub game: String,
    /// The time that each side gets.
    pub clock: Option<TimeControl>,
    /// The host's name.
    pub name: Name,
}

/// `POST api/matches/ID/join`, and `POST api/tournaments/CODE/join`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Join {
    /// The sender's name.
    pub name: Option<String>,
    /// Random text, as secret as a token. If the answer is lost, the same key gets it again.
    pub key: Option<String>,
    /// The code of a [`Transfer`]. It gets that seat, in place of the free one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transfer: Option<String>,
}

/// The answer to `POST api/matches/ID/transfer`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    /// The code that gets the sender's seat.
    pub transfer: String,
}

/// The answer to making or joining a match. It has no `Debug`, which keeps the token out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    /// The match.
    pub id: String,
    /// Whoever holds this is the player, in rematches too.
    pub token: String,
    /// The player's side in this match.
    #[serde(with = "Lower")]
    pub side: Side,
}

impl Seated {
    /// The same player's seat in the rematch that has this id.
    pub(super) fn in_rematch(&self, id: &str) -> Self {
        Self { id: id.into(), token: self.token.clone(), side: !self.side }
    }
}

/// `POST api/matches/ID/move`. A server reads it with a `char`, since serde would turn the fault
/// in a wrong letter into text before it could be worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move<P = Pit> {
    /// The move's place in the match, from 1.
    pub number: usize,
    /// The pit to lift.
    #[serde(rename = "move")]
    pub pit: P,
    /// The state's `takebacks`. With it, a late copy cannot replay a move that was taken back.
    #[serde(default)]
    pub takebacks: Option<u32>,
}

impl Move {
    /// A move that does not check `takebacks`.
    pub fn new(number: usize, pit: Pit) -> Self {
        Self { number, pit, takebacks: None }
    }
}

/// What needs both players to agree. Each has a route of its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// End the match with no winner.
    Draw,
    /// Take back the asker's last move, and every reply to it.
    Takeback,
    /// Play again with sides swapped.
    Rematch,
}

impl Offer {
    /// Every offer.
    pub const ALL: [Self; 3] = [Self::Draw, Self::Takeback, Self::Rematch];

    /// Its route's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        }
    }
}

/// `POST api/matches/ID/draw`, `…/takeback` and `…/rematch`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Proposal {
    /// What the sender says to it.
    pub say: Say,
    /// A number that is new for each request. With it, a request that is sent again changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<u32>,
}

impl From<Say> for Proposal {
    fn from(say: Say) -> Self {
        Self { say, key: None }
    }
}

/// What a player says about an [`Offer`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Say {
    /// Makes it. Two offers of a draw or a rematch are an agreement.
    #[default]
    Offer,
    /// Agrees to the other player's.
    Accept,
    /// Turns down the other player's, or withdraws one's own.
    Decline,
}
