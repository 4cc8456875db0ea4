//! All that anyone may know about a live match.

use mancala_rules::{Fault, Match, Ruleset, Side};
use serde::{Deserialize, Serialize};

use super::{
    Name, Offer, Sides, TimeControl,
    sides::{Lower, optional},
};
use crate::tournament::JoinCode;

/// A match at one moment. It is the same for both players and for those who watch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The match.
    pub id: String,
    /// Rises with every change but one of `connected`. Of two states, keep the higher.
    pub version: u64,
    /// How far it has got.
    pub status: Status,
    /// The game's name.
    pub game: String,
    /// The rules as a rules file, house rules included.
    pub rules: String,
    /// The position before the first move.
    pub start: String,
    /// The moves so far, as letters. A hidden choice is not among them.
    pub moves: String,
    /// How many of those came with the setup.
    pub given_moves: usize,
    /// The position reached, or the score once the rules have ended the match.
    pub result: String,
    /// For each side that is to move or choose, the number that its move must have.
    pub next: Sides<Option<usize>>,
    /// The moves that each side may send now, as letters.
    pub legal: Sides<String>,
    /// Who won. Nobody has in a draw, or before the end.
    #[serde(with = "optional")]
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Option<Reason>,
    /// The players' names.
    pub names: Sides<Name>,
    /// The side that whoever joins will get.
    #[serde(with = "optional")]
    pub free_seat: Option<Side>,
    /// Whether each player has a stream open with their token.
    pub connected: Sides<bool>,
    /// The time that each side began with, and gains.
    pub clock: Option<TimeControl>,
    /// The time that each side had left when this state was made.
    pub clock_ms: Option<Sides<u64>>,
    /// The clock that is running, or is about to.
    pub running: Option<RunningClock>,
    /// For each side whose first turn is awaited, the time until the match is aborted.
    #[serde(default)]
    pub first_turn_ms: Sides<Option<u64>>,
    /// The offers that wait for an answer.
    pub offers: Offers,
    /// How many takebacks have been agreed.
    pub takebacks: u32,
    /// The results of this match, once it has one, and of those that led to it by rematch.
    pub score: Tally,
    /// The id of the match that followed this one. Each token has the other side there.
    pub rematch: Option<String>,
    /// Whether the lobby lists it while its host waits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub open: bool,
    /// The tournament that it is part of. It then has no takeback or rematch, and its players get
    /// no hints or analysis until it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<JoinCode>,
}

impl State {
    /// Replays the match through the rules.
    pub fn to_match(&self) -> Result<Match, Fault> {
        let mut game = Match::from_position(Ruleset::from_ron(&self.rules)?, &self.start)?;
        game.play_text(&self.moves)?;
        Ok(game)
    }

    /// Whether a side is waited for: to move, to answer an offer, or to come to the rematch.
    pub fn waits_for(&self, side: Side) -> bool {
        let is_theirs = |offer| self.offers.made_by(offer) == Some(!side);
        self.next[side].is_some() || self.rematch.is_some() || Offer::ALL.into_iter().any(is_theirs)
    }

    /// The time that a side has left, this long after the state was made.
    pub fn clock_after(&self, side: Side, elapsed_ms: u64) -> Option<u64> {
        let running = self.running.filter(|running| running.side == side);
        let used = running.map_or(0, |running| elapsed_ms.saturating_sub(running.after_ms));
        Some(self.clock_ms?[side].saturating_sub(used))
    }

    /// The time that a side has left for its first turn, this long after the state was made.
    pub fn first_turn_after(&self, side: Side, elapsed_ms: u64) -> Option<u64> {
        Some(self.first_turn_ms[side]?.saturating_sub(elapsed_ms))
    }
}

/// How far a match has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// Both seats are taken.
    Playing,
    /// It has ended.
    Over,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// It was played to its end.
    Rules,
    /// The loser resigned.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The players agreed a draw.
    Agreement,
    /// It is drawn, having reached [the most moves](super::LiveMatch::MAX_MOVES).
    Length,
    /// Its maker withdrew it before anyone joined.
    Cancelled,
    /// A first turn was not made in time.
    Aborted,
    /// In a tournament, the loser made no first turn in time. With no winner, neither did.
    Absence,
    /// A tournament's organiser gave the result.
    Decision,
    /// A reason that only a later version knows.
    #[serde(other)]
    Other,
}

impl Reason {
    /// Whether a match that ended so has a result.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Cancelled | Self::Aborted)
    }
}

/// Whose clock runs, and from when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningClock {
    /// The side to move.
    #[serde(with = "Lower")]
    pub side: Side,
    /// What is left of the allowance for the last move's animation. The clock stands until then.
    pub after_ms: u64,
}

/// Who has made each [`Offer`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Offers {
    #[serde(with = "optional")]
    pub draw: Option<Side>,
    #[serde(with = "optional")]
    pub takeback: Option<Side>,
    #[serde(with = "optional")]
    pub rematch: Option<Side>,
}

impl Offers {
    /// Who has made this one.
    pub fn made_by(mut self, offer: Offer) -> Option<Side> {
        *self.maker(offer)
    }

    pub(super) fn maker(&mut self, offer: Offer) -> &mut Option<Side> {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}

/// The running score of two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The wins of the player who now has each side.
    pub wins: Sides<u32>,
    /// Matches that neither won.
    pub draws: u32,
}
