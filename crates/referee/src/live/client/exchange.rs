//! Listens to a match and sends the player's orders, through any break.

use std::{collections::VecDeque, convert::Infallible, num::NonZero, time::Duration};

use async_channel::Receiver;
use futures_lite::future;
use sse_core::{SseDecoder, SseEvent};

use super::{
    Client, Failure, Network,
    backoff::Backoff,
    routes::{LONGEST_ANSWER, parse},
};
use crate::live::{Move, Offer, Refused, Say, State, Ticket};

/// A server begins a stream with a state. One that takes longer than this is being held back.
const FIRST_STATE_WITHIN_MS: u64 = 3_000;
const POLL_EVERY: Duration = Duration::from_millis(1_500);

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

/// An open stream of server-sent events.
struct Stream<B> {
    body: B,
    decoder: SseDecoder,
    unread: VecDeque<u8>,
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
        match self.listen().await {
            Err(Stop::Rematch(id)) => {
                let seat = ticket.seat().map(|seat| seat.in_rematch(&id));
                if let Ok(next) = self.client.ticket_with_retries(&id, seat).await {
                    (self.tell)(News::Rematch(next.into()));
                }
            }
            Err(Stop::Refused(refused)) => (self.tell)(News::ShutOut(refused)),
        }
    }

    /// It polls whenever it has no stream that works. States come one way at a time, so they
    /// cannot arrive out of order.
    async fn listen(&self) -> Result<Infallible, Stop> {
        loop {
            let mut stream = future::or(self.open_stream(), self.poll()).await?;
            while let Some(state) = self.next_state(&mut stream).await {
                self.tell_state(state)?;
            }
            self.client.note_a_break();
            Backoff::default().wait(&self.client.network).await;
        }
    }

    fn tell_state(&self, state: State) -> Result<(), Stop> {
        let rematch = state.rematch.clone();
        (self.tell)(News::State(state.into(), self.client.network.now()));
        rematch.map_or(Ok(()), |id| Err(Stop::Rematch(id)))
    }

    /// Tries until a stream begins promptly. One that a proxy holds back is kept open for as long
    /// as it lasts, since that is how the friend sees that the player is there.
    async fn open_stream(&self) -> Result<Stream<N::Body>, Stop> {
        let (network, mut backoff) = (&self.client.network, Backoff::default());
        let limit = NonZero::new(LONGEST_ANSWER).expect("it is not 0");
        loop {
            let late_at = network.now() + FIRST_STATE_WITHIN_MS;
            let begun = match self.client.stream(&self.id).await {
                Ok(body) => {
                    let (decoder, unread) = (SseDecoder::with_limit(limit), VecDeque::new());
                    let mut stream = Stream { body, decoder, unread };
                    self.next_state(&mut stream).await.map(|state| (stream, state))
                }
                Err(failure) => failure.may_retry().map(|()| None)?,
            };
            if network.now() > late_at {
                backoff = Backoff::default();
            } else if let Some((stream, state)) = begun {
                self.tell_state(state)?;
                return Ok(stream);
            }
            backoff.wait(network).await;
        }
    }

    async fn next_state(&self, stream: &mut Stream<N::Body>) -> Option<State> {
        loop {
            match stream.decoder.next(&mut stream.unread).transpose().ok()? {
                Some(SseEvent::Message(event)) => return parse(&event.data),
                Some(SseEvent::Retry(_)) => {}
                None => stream.unread.extend(self.client.network.read(&mut stream.body).await?),
            }
        }
    }

    /// It never gives a stream, and is dropped when one opens.
    async fn poll(&self) -> Result<Stream<N::Body>, Stop> {
        let (network, mut backoff, mut told) = (&self.client.network, Backoff::default(), None);
        loop {
            network.sleep(POLL_EVERY).await;
            match self.client.state(&self.id).await {
                Ok(state) => {
                    backoff = Backoff::default();
                    let now = (state.version, state.connected);
                    if told.replace(now) != Some(now) {
                        self.tell_state(state)?;
                    }
                }
                Err(failure) => {
                    failure.may_retry()?;
                    told = None;
                    (self.tell)(News::Lost(failure));
                    backoff.wait(network).await;
                }
            }
        }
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
