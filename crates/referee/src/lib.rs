//! A match being played: who sits where, what may be taken back, and how it is saved.
//!
//! A [`Referee`] changes only by obeying a [`Command`], and answers each with a [`Change`] or a
//! [`Refusal`]. It has no screen, clock or randomness of its own.
//!
//! ```
//! use mancala_referee::{Command, Referee, Refusal, Seat};
//! use mancala_rules::{Match, Ruleset, Side};
//!
//! let game = Match::new(Ruleset::default(), Side::South);
//! let opponent = Seat::usual_opponent(game.rules());
//! let (id, random_seed) = (1, 2);
//! let mut referee = Referee::new(id, game, [Seat::Person, opponent], random_seed);
//!
//! referee.obey(Command::Sow("A".parse()?))?;
//! assert_eq!(referee.obey(Command::Sow("a".parse()?)), Err(Refusal::WrongSeat));
//! assert_eq!(Referee::from_save(&referee.to_save())?, referee);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aids;
mod command;
mod copies;
mod fairness;
pub mod format;
mod import;
mod link;
pub mod live;
mod merge;
mod players;
mod referee;
mod save;
mod seat;
mod secret;
mod setup;
pub mod tournament;
mod variations;

pub use aids::Aids;
pub use command::{Change, Command, Refusal};
pub use fairness::{fair_against, needed_turn_limit};
pub use import::{Import, NotImported};
pub use link::Arrival;
pub use referee::Referee;
pub use seat::{Seat, Who};
pub use setup::{Choice, MatchSetup, Opponent};
