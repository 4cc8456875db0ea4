//! Hears each state of a match or a tournament, through any break.

use std::{collections::VecDeque, convert::Infallible, num::NonZero, time::Duration};

use futures_lite::future;
use serde::de::DeserializeOwned;
use sse_core::{SseDecoder, SseEvent};

use super::{
    Client, Failure, Network,
    backoff::Backoff,
    routes::{LONGEST_ANSWER, parse},
};
use crate::live::Refused;

/// A server begins a stream with a state. One that takes longer than this is being held back.
const FIRST_STATE_WITHIN_MS: u64 = 3_000;
const POLL_EVERY: Duration = Duration::from_millis(1_500);

pub(super) struct Feed<'a, N, S, T> {
    pub client: &'a Client<N>,
    /// The route that gives the state once.
    pub state: String,
    pub stream: String,
    /// Whether a state that was polled says nothing that the one before did not.
    pub is_same: fn(&S, &S) -> bool,
    /// Hears each state, or why none can be had just now. Its error ends the listening.
    pub tell: T,
}

/// An open stream of server-sent events.
struct Stream<B> {
    body: B,
    decoder: SseDecoder,
    unread: VecDeque<u8>,
}

impl<N, S, T, Stop> Feed<'_, N, S, T>
where
    N: Network,
    S: Clone + DeserializeOwned,
    T: Fn(Result<S, Failure>) -> Result<(), Stop>,
    Stop: From<Refused>,
{
    /// It polls whenever it has no stream that works. States come one way at a time, so they
    /// cannot arrive out of order.
    pub async fn listen(&self) -> Result<Infallible, Stop> {
        loop {
            let mut stream = future::or(self.open_stream(), self.poll()).await?;
            while let Some(state) = self.next_state(&mut stream).await {
                (self.tell)(Ok(state))?;
            }
            self.client.note_a_break();
            Backoff::default().wait(&self.client.network).await;
        }
    }

    /// Tries until a stream begins promptly. One that a proxy holds back is kept open for as long
    /// as it lasts, since that is how the friend sees that the player is there.
    async fn open_stream(&self) -> Result<Stream<N::Body>, Stop> {
        let (network, mut backoff) = (&self.client.network, Backoff::default());
        let limit = NonZero::new(LONGEST_ANSWER).expect("it is not 0");
        loop {
            let late_at = network.now() + FIRST_STATE_WITHIN_MS;
            let begun = match self.client.open(&self.stream, None).await {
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
                (self.tell)(Ok(state))?;
                return Ok(stream);
            }
            backoff.wait(network).await;
        }
    }

    async fn next_state(&self, stream: &mut Stream<N::Body>) -> Option<S> {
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
            match self.client.get::<S>(&self.state).await {
                Ok(state) => {
                    backoff = Backoff::default();
                    if !told.replace(state.clone()).is_some_and(|it| (self.is_same)(&it, &state)) {
                        (self.tell)(Ok(state))?;
                    }
                }
                Err(failure) => {
                    failure.may_retry()?;
                    told = None;
                    (self.tell)(Err(failure))?;
                    backoff.wait(network).await;
                }
            }
        }
    }
}
