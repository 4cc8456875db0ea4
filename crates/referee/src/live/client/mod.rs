//! A client of the live server, for any program that gives it a [`Network`].

mod backoff;
mod connection;
mod exchange;
mod failure;
mod feed;
mod network;
mod routes;
mod tournament;

pub use connection::{Connection, Contact, Outcome};
pub use exchange::{News, Order};
pub use failure::{Failure, Unreachable};
pub use network::{Call, Network};
pub use routes::{Client, Refreshed};
pub use tournament::{TournamentClient, TournamentNews};
