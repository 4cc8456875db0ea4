//! All that anyone with its code may know about a tournament.

use std::fmt;

use mancala_rules::{Fault, Match, Ruleset, Side};
use serde::{Deserialize, Serialize};

use super::JoinCode;
use crate::live::{Address, Name, Reason, Status, TimeControl, sides::optional};

/// A tournament at one moment. It is the same for everyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentState {
    /// The tournament.
    pub code: JoinCode,
    /// Rises with every change but one of `connected` or `moves`. Ignore a state with a lower one.
    pub version: u64,
    /// What the organiser called it.
    pub title: Name,
    /// It waits until the first round, and is over once the last is decided.
    pub status: Status,
    /// The game's name.
    pub game: String,
    /// The rules as a rules file, house rules included.
    pub rules: String,
    /// The position before each match's first move.
    pub start: String,
    /// Each match's clock.
    pub clock: Option<TimeControl>,
    /// The latest round that has begun, or 0.
    pub round: u32,
    /// How many there will be. Once play begins, it is no more than everyone needs to meet everyone.
    pub rounds: u32,
    /// Whether new players are let in.
    pub open: bool,
    /// The server's address on its network. [`Pass::link`](super::Pass::link) uses it.
    pub site: Option<Address>,
    /// Best first, and among equals as they joined. One who left before being paired is not here.
    pub players: Vec<Player>,
    /// Every round so far, each from its top board down, with any bye last.
    pub pairings: Vec<Pairing>,
}

/// A player's line in the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Who it is.
    pub player: PlayerId,
    /// No two are alike: a second Ana is `Ana (2)`.
    pub name: String,
    /// From 1. Players who are equal in all three measures share one.
    pub rank: u32,
    /// A win or a bye is 1, and a draw ½.
    pub points: f32,
    /// The sum of their opponents' points.
    pub buchholz: f32,
    /// The seeds that they banked, less their opponents'.
    pub margin: i32,
    /// Whether they have left, or were removed.
    pub withdrawn: bool,
    /// False for one whom the organiser entered, and who plays at a real board.
    pub has_device: bool,
    /// Whether they have the tournament's stream open with their token.
    pub connected: bool,
}

/// A match of some round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    /// Who starts, or has the bye.
    pub south: PlayerId,
    /// Nobody, in a bye.
    pub north: Option<PlayerId>,
    /// The match. A bye has none.
    #[serde(rename = "match")]
    pub id: Option<String>,
    /// `Playing` or `Over`. A bye is over, and South has won it.
    pub status: Status,
    /// Nobody has won a draw, nor a match from which both were absent.
    #[serde(with = "optional")]
    pub winner: Option<Side>,
    /// Why the match ended.
    pub reason: Option<Reason>,
    /// The seeds that South banked, less North's, once it is over.
    pub margin: i32,
    /// The moves so far. Only the latest round has them, and only for those who ask for boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
}

/// A player's number in the order of joining. It is written `p1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerId(pub u32);

impl TournamentState {
    /// A player's line. One who was removed before being paired has none.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|it| it.player == id)
    }

    /// A player's name, or nothing for one who has no line.
    pub fn name_of(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", |it| &it.name)
    }

    /// South's name and North's. A bye's North has none.
    pub fn names_in(&self, pairing: &Pairing) -> [&str; 2] {
        Side::BOTH.map(|side| pairing.player(side).map_or("", |id| self.name_of(id)))
    }

    /// Whether a new player can join.
    pub fn lets_players_in(&self) -> bool {
        self.open && self.status != Status::Over
    }

    /// Whether either player has no device, so that the organiser must give the result.
    pub fn is_at_a_real_board(&self, pairing: &Pairing) -> bool {
        let players = Side::BOTH.map(|side| self.player(pairing.player(side)?));
        players.into_iter().flatten().any(|it| !it.has_device)
    }

    /// The latest round's pairings, from board 1.
    pub fn latest_round(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|it| it.round == self.round)
    }

    /// A player's match or bye in the latest round. A latecomer has none.
    pub fn pairing_of(&self, player: PlayerId) -> Option<&Pairing> {
        self.latest_round().find(|it| it.side_of(player).is_some())
    }

    /// The round that the organiser can start now.
    pub fn next_round(&self) -> Option<u32> {
        let is_ready = self.status != Status::Over
            && self.latest_round().all(|it| it.status == Status::Over)
            && self.players.iter().filter(|it| !it.withdrawn).count() >= 2;
        is_ready.then_some(self.round + 1)
    }

    /// The match that each begins as. Play a pairing's `moves` on a copy to get its board.
    pub fn to_match(&self) -> Result<Match, Fault> {
        Match::from_position(Ruleset::from_ron(&self.rules)?, &self.start)
    }
}

impl Pairing {
    /// Who has a side.
    pub fn player(&self, side: Side) -> Option<PlayerId> {
        if side == Side::South { Some(self.south) } else { self.north }
    }

    /// The side that a player has, if it is their pairing.
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    /// What it has earned a side, in half points.
    pub fn halves(&self, side: Side) -> u32 {
        match self.winner {
            Some(winner) => 2 * u32::from(winner == side),
            None => u32::from(self.status == Status::Over && self.reason != Some(Reason::Absence)),
        }
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "p{}", self.0)
    }
}

impl TryFrom<String> for PlayerId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = text.strip_prefix('p').and_then(|number| number.parse().ok());
        number.map(Self).ok_or("a player is `p` and a number, such as p1")
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> Self {
        id.to_string()
    }
}
