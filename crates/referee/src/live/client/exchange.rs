//! Listens to a match and sends the player's orders, through any break.

use async_channel::Receiver;
use futures_lite::future;

use super::{Client, Failure, Network, backoff::Backoff, feed::Feed};
use crate::live::{Move, Offer, Refused, Say, State, Ticket};

/// What a player can ask of the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Makes a move.
    Move(Move),
    /// Gives the match up.
    Resign,
    /// Withdraws a match that nobody has joined.
    Cancel,
    /// Makes an offer, or answers one.
    Say(Offer, Say),
}

/// What has come from the server, for [`Connection::hear`](super::Connection::hear).
#[derive(Clone)]
pub enum News {
    /// A state, and when it came.
    State(Box<State>, u64),
    /// No state can be had just now.
    Lost(Failure),
    /// None will come again: the match has expired, or the server does not know the player.
    ShutOut(Refused),
    /// Whether an order has failed for now, and is being sent again.
    Resending(bool),
    /// An order was not carried out.
    Refused(Order, Refused),
    /// The ticket for the rematch. No state follows it.
    Rematch(Box<Ticket>),
}

pub(super) struct Exchange<N, T> {
    pub client: Client<N>,
    pub id: String,
    pub tell: T,
}

/// Why listening has stopped.
enum Stop {
    Rematch(String),
    Refused(Refused),
}

impl From<Refused> for Stop {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}

impl<N: Network, T: Fn(News)> Exchange<N, T> {
    pub async fn run(self, ticket: Ticket, orders: Receiver<Order>) {
        future::zip(self.follow(ticket), self.deliver(orders)).await;
    }

    async fn follow(&self, ticket: Ticket) {
        let feed = Feed {
            client: &self.client,
            state: format!("matches/{}", self.id),
            stream: format!("matches/{}/stream", self.id),
            is_same: |a: &State, b| (a.version, a.connected) == (b.version, b.connected),
            tell: |heard| self.hear(heard),
        };
        match feed.listen().await {
            Err(Stop::Rematch(id)) => {
                let seat = ticket.seat().map(|seat| seat.in_rematch(&id));
                if let Ok(next) = self.client.ticket_with_retries(&id, seat).await {
                    (self.tell)(News::Rematch(next.into()));
                }
            }
            Err(Stop::Refused(refused)) => (self.tell)(News::ShutOut(refused)),
        }
    }

    fn hear(&self, heard: Result<State, Failure>) -> Result<(), Stop> {
        let rematch = heard.as_ref().ok().and_then(|state| state.rematch.clone());
        (self.tell)(match heard {
            Ok(state) => News::State(state.into(), self.client.network.now()),
            Err(failure) => News::Lost(failure),
        });
        rematch.map_or(Ok(()), |id| Err(Stop::Rematch(id)))
    }

    /// Orders arrive one by one, as they were given.
    async fn deliver(&self, orders: Receiver<Order>) {
        let network = &self.client.network;
        while let Ok(order) = orders.recv().await {
            let (mut backoff, key) = (Backoff::default(), Some(network.random()));
            while let Err(failure) = self.client.give(&self.id, order, key).await {
                if let Err(refused) = failure.may_retry() {
                    (self.tell)(News::Refused(order, refused));
                    break;
                }
                (self.tell)(News::Resending(true));
                backoff.wait(network).await;
            }
            (self.tell)(News::Resending(false));
        }
    }
}
