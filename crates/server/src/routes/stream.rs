//! The states of a match or a tournament, as server-sent events.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::Bytes,
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
};
use futures_util::{StreamExt, stream};
use tokio::sync::{broadcast::error::RecvError, watch};

use crate::{App, hall::Listener, limits::Permit};

/// A quiet stream gets a comment this often, so that each end finds out if the other has gone.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

struct States {
    listener: Listener,
    stopping: watch::Receiver<bool>,
    _permits: [Permit; 2],
}

pub fn events(app: &App, (now, listener): (Bytes, Listener), permits: [Permit; 2]) -> Response {
    let later = States { listener, stopping: app.stopping.subscribe(), _permits: permits };
    let later = stream::unfold(later, |mut later| async { Some((later.next().await?, later)) });
    let event = |json: Bytes| Event::default().data(String::from_utf8_lossy(&json));
    let events = stream::iter([now]).chain(later).map(event).map(Ok::<_, Infallible>);
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    // nginx would otherwise hold events back.
    ([("x-accel-buffering", "no")], events).into_response()
}

impl States {
    async fn next(&mut self) -> Option<Bytes> {
        loop {
            tokio::select! {
                biased;
                state = self.listener.states.recv() => match state {
                    Ok(json) => return Some(json),
                    // Each state is whole, so the later ones make up for any that were missed.
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return None,
                },
                _ = self.stopping.wait_for(|&is_stopping| is_stopping) => return None,
            }
        }
    }
}
