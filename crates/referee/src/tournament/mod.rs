//! A tournament that is joined by one code, and what its people and the server say to each other.
//!
//! docs/live-api.md describes the requests and [`TournamentState`] as JSON. A server keeps a
//! [`Tournament`]. A device keeps a [`Pass`], and asks and listens through a
//! [`TournamentClient`](crate::live::client::TournamentClient).
//!
//! ```
//! use mancala_referee::tournament::TournamentLink;
//!
//! let link = TournamentLink::find("Join us: http://10.0.0.7:8080/#tournament=kx742m").unwrap();
//! assert_eq!(link.code.spaced(), "KX7 42M");
//! ```

mod code;
mod decisions;
mod entrants;
mod kept;
mod pairing;
mod pass;
mod plan;
mod request;
mod standings;
mod state;

pub use code::{JoinCode, TournamentLink};
pub use decisions::Effects;
pub use kept::Tournament;
pub use pass::{Pass, Role};
pub use plan::{Pace, Plan, lesson_options};
pub use request::{Admitted, Decision, NewTournament};
pub use state::{Pairing, Player, PlayerId, TournamentState};

/// The most players in one tournament, with those who have withdrawn.
pub const MAX_PLAYERS: usize = 256;
/// The most rounds.
pub const MAX_ROUNDS: u32 = 32;
