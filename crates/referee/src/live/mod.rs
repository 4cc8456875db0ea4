//! A match between two people far apart, and what they and the server say to each other.
//!
//! A server keeps a [`LiveMatch`]. It reads no clock: each call is told the time, in milliseconds
//! from any fixed moment. docs/live-api.md describes the requests, [`State`] and [`Refused`] as JSON.
//! A player keeps a [`Ticket`], and [`client`] keeps that in step with the server.
//!
//! ```
//! use mancala_referee::live::{Action, LiveMatch, Move, Name, Status};
//! use mancala_rules::{Match, Ruleset, Side};
//!
//! let game = Match::new(Ruleset::default(), Side::South);
//! let mut live = LiveMatch::new(game, Some("5+3".parse()?), Side::South, Name::new("Ana")?)?;
//! assert_eq!(live.join(Name::new("Bo")?, 0)?, Side::North);
//! live.act(Side::South, Action::Move(Move::new(1, "C".parse()?)), 0)?;
//!
//! let state = live.state("an-id", 0);
//! assert_eq!((state.status, state.next.south), (Status::Playing, Some(2)));
//! assert_eq!(state.to_match()?.moves_text(), "C");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
pub(crate) mod allowance;
mod catch_up;
pub mod client;
mod clock;
mod live_match;
mod moves;
mod name;
mod offers;
mod refused;
mod request;
mod rulings;
pub(crate) mod sides;
mod state;
mod ticket;
mod time_control;
mod transfers;
mod view;

pub use address::{Address, Invitation, Reach};
pub use live_match::{Action, LiveMatch};
pub use name::Name;
pub use refused::{Code, Refused};
pub use request::{
    Health, Join, Lobby, Move, NewMatch, Offer, OpenMatch, Proposal, Say, Seated, Transfer,
    WantedSide,
};
pub use rulings::{Report, Ruling};
pub use sides::Sides;
pub use state::{Offers, Reason, RunningClock, State, Status, Tally};
pub use ticket::Ticket;
pub use time_control::TimeControl;
pub use transfers::Transfers;
