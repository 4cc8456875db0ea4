//! Why a request changed nothing.

use mancala_rules::Fault;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The body of every refusal.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[error("{error}")]
pub struct Refused {
    /// The technical cause, in English. Its wording may change.
    pub error: String,
    /// What a program should go by, and the game words for its player.
    pub code: Code,
    /// The cause as data, where the rules gave it. The server words this in place of `error`.
    #[serde(skip)]
    pub fault: Option<Box<Fault>>,
}

impl From<Fault> for Refused {
    fn from(fault: Fault) -> Self {
        Code::BadSetup.for_fault(fault)
    }
}

/// The kinds of refusal. Their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The body is not the JSON that the route takes.
    BadBody,
    /// The setup describes no match that can be played.
    BadSetup,
    /// The text of a player's own rules is faulty.
    BadRules,
    /// The number of rounds is out of range.
    BadRounds,
    /// The clock is unreadable or out of range.
    BadClock,
    /// The name is too long, or is not plain text.
    BadName,
    /// The route needs a token.
    NoToken,
    /// The token is not that of a seat in this match, or of one who may do this in a tournament.
    WrongToken,
    /// The code for a seat from another device has been used, or has lapsed.
    UnknownTransfer,
    /// There is no such match, or it has expired.
    UnknownMatch,
    /// There is no tournament with that code, or it has expired.
    UnknownTournament,
    /// The tournament has no such player.
    UnknownPlayer,
    /// The server lists no open invitations.
    NoLobby,
    /// There is no such route or file.
    NotFound,
    /// The route takes another method.
    WrongMethod,
    /// The body did not arrive in time.
    TooSlow,
    /// Both seats are taken.
    SeatTaken,
    /// Nobody has joined yet.
    NotStarted,
    /// The match has ended.
    MatchOver,
    /// A rematch must wait for the end of a match that was played.
    NotOver,
    /// It is for the other player to move.
    NotYourTurn,
    /// The rules do not allow the move.
    IllegalMove,
    /// The move was made for another moment of the match.
    StaleMove,
    /// The other player has made no such offer, or it has lapsed.
    NoOffer,
    /// The offer was declined, and cannot be made again yet.
    Declined,
    /// The player has made no move to take back.
    NoTakeback,
    /// A tournament's match has no takeback or rematch.
    InTournament,
    /// The organiser lets no new players in.
    DoorClosed,
    /// The tournament has all the players that it can hold.
    TournamentFull,
    /// The tournament has ended.
    TournamentOver,
    /// A round needs two players.
    TooFewPlayers,
    /// A match of the last round is undecided.
    RoundNotOver,
    /// That round is not the next, or has not begun.
    WrongRound,
    /// The body is over the limit.
    TooLarge,
    /// The address has sent too many requests.
    TooManyRequests,
    /// The address has started too many matches.
    TooManyMatches,
    /// The address has tried too many codes that name no tournament.
    TooManyGuesses,
    /// The address has too many streams open.
    TooManyStreams,
    /// The address has too many connections open.
    TooManyConnections,
    /// The server has all the connections that it can hold.
    ServerFull,
    /// The server cannot use its disk. The request may be sent again.
    StorageFailed,
    /// A fault in the server, or a code that only a later version knows.
    #[serde(other)]
    Other,
}

impl Code {
    /// A refusal of this kind.
    pub fn because(self, cause: impl ToString) -> Refused {
        Refused { error: cause.to_string(), code: self, fault: None }
    }

    /// A refusal of this kind, for what the rules refused.
    pub fn for_fault(self, fault: Fault) -> Refused {
        Refused { error: fault.to_string(), code: self, fault: Some(fault.into()) }
    }

    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        use Code::*;
        match self {
            BadBody | BadSetup | BadRules | BadRounds | BadClock | BadName => 400,
            NoToken => 401,
            WrongToken | UnknownTransfer => 403,
            UnknownMatch | UnknownTournament | UnknownPlayer | NoLobby | NotFound => 404,
            WrongMethod => 405,
            TooSlow => 408,
            SeatTaken | NotStarted | MatchOver | NotOver | NotYourTurn | IllegalMove
            | StaleMove | NoOffer | Declined | NoTakeback | InTournament | DoorClosed
            | TournamentFull | TournamentOver | TooFewPlayers | RoundNotOver | WrongRound => 409,
            TooLarge => 413,
            TooManyRequests | TooManyMatches | TooManyGuesses | TooManyStreams
            | TooManyConnections => 429,
            Other => 500,
            ServerFull | StorageFailed => 503,
        }
    }
}
