//! Two tasks that outlast any break: one listens to the match, and one sends the player's orders.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures_lite::future},
};
use mancala_referee::live::{Move, Offer, Proposal, Refused, Say, State, Ticket};
use mancala_rules::Side;
use serde::de::IgnoredAny;

use super::client::{Client, Failure, Patience};
use crate::platform::{self, EventSender, Response};

/// A server begins a stream with a state. One that takes longer than this is being held back.
const FIRST_STATE_WITHIN_MS: u64 = 3_000;
const POLL_EVERY: Duration = Duration::from_millis(1_500);

/// Dropping it stops both tasks.
pub struct Connection {
    /// Tells its news from any that an earlier connection left on its way.
    pub id: u64,
    orders: Sender<Order>,
    sender: EventSender,
    _tasks: [Task<()>; 2],
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Move(Move),
    Resign,
    Cancel,
    Say(Offer, Say),
}

#[derive(Clone, PartialEq)]
pub enum Health {
    Connecting,
    Connected,
    Lost(Failure),
    /// For good: the match has expired, or the server does not know the player.
    Refused(Refused),
}

#[derive(Event)]
pub struct Heard {
    pub connection: u64,
    pub news: News,
}

#[derive(Clone)]
pub enum News {
    /// A state, and when it came.
    State(Box<State>, u64),
    Health(Health),
    /// Whether an order is being sent again.
    HeldUp(bool),
    Refused(Order, Refused),
}

impl Connection {
    /// `title` is shown in the tab or on the window while it is the player's turn.
    pub fn open(ticket: &Ticket, title: String, sender: &EventSender) -> Self {
        let wire = Wire {
            connection: rand::random(),
            client: Client::of(ticket),
            route: format!("matches/{}", ticket.state().id),
            side: ticket.side(),
            title,
            sender: sender.clone(),
        };
        let (orders, inbox) = async_channel::unbounded();
        let (id, pool) = (wire.connection, IoTaskPool::get());
        let tasks = [pool.spawn(wire.clone().listen()), pool.spawn(wire.deliver(inbox))];
        let connection = Self { id, orders, sender: sender.clone(), _tasks: tasks };
        ticket.sent().iter().for_each(|&sent| connection.send(Order::Move(sent)));
        connection
    }

    /// Orders arrive one by one, as they were given.
    pub fn send(&self, order: Order) {
        self.orders.try_send(order).expect("the task lives as long as this does");
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        platform::call_for_attention(&self.sender, None);
    }
}

#[derive(Clone)]
struct Wire {
    connection: u64,
    client: Client,
    route: String,
    side: Option<Side>,
    title: String,
    sender: EventSender,
}

impl Wire {
    fn tell(&self, news: News) {
        self.sender.send(Heard { connection: self.connection, news });
    }

    fn tell_state(&self, state: State) {
        let is_asked = self.side.is_some_and(|side| state.waits_for(side));
        platform::call_for_attention(&self.sender, is_asked.then_some(&self.title));
        self.tell(News::State(state.into(), platform::unix_millis()));
    }

    /// It polls whenever it has no stream that works. States come one way at a time, so they
    /// cannot arrive out of order.
    async fn listen(self) {
        let refused = loop {
            let mut stream = match future::or(self.open_stream(), self.poll()).await {
                Ok(stream) => stream,
                Err(refused) => break refused,
            };
            while let Some(state) = next_state(&mut stream).await {
                self.tell_state(state);
            }
            self.client.note_a_break();
            Patience::default().wait().await;
        };
        self.tell(News::Health(Health::Refused(refused)));
    }

    /// Tries until a stream begins promptly. One that a proxy holds back is kept open for as long
    /// as it lasts, since that is how the friend sees that the player is there.
    async fn open_stream(&self) -> Result<Response, Refused> {
        let (route, mut patience) = (format!("{}/stream", self.route), Patience::default());
        loop {
            let late_at = platform::unix_millis() + FIRST_STATE_WITHIN_MS;
            let begun = match self.client.open(&route, None).await.map_err(Failure::lasting) {
                Ok(mut stream) => next_state(&mut stream).await.map(|state| (stream, state)),
                Err(Some(refused)) => return Err(refused),
                Err(None) => None,
            };
            if platform::unix_millis() > late_at {
                patience = default();
            } else if let Some((stream, state)) = begun {
                self.tell_state(state);
                return Ok(stream);
            }
            patience.wait().await;
        }
    }

    /// It ends only if the server refuses for good.
    async fn poll(&self) -> Result<Response, Refused> {
        let (mut told, mut patience) = (None, Patience::default());
        loop {
            platform::sleep(POLL_EVERY).await;
            match self.client.get::<State>(&self.route).await {
                Ok(state) => {
                    patience = default();
                    let now = (state.version, state.connected);
                    if told.replace(now) != Some(now) {
                        self.tell_state(state);
                    }
                }
                Err(failure) => {
                    failure.clone().lasting().map_or(Ok(()), Err)?;
                    told = None;
                    self.tell(News::Health(Health::Lost(failure)));
                    patience.wait().await;
                }
            }
        }
    }

    async fn deliver(self, orders: Receiver<Order>) {
        while let Ok(order) = orders.recv().await {
            let (mut patience, key) = (Patience::default(), Some(rand::random()));
            loop {
                match self.post_order(order, key).await.map_err(Failure::lasting) {
                    Ok(_) => break,
                    Err(Some(refused)) => break self.tell(News::Refused(order, refused)),
                    Err(None) => self.tell(News::HeldUp(true)),
                }
                patience.wait().await;
            }
            self.tell(News::HeldUp(false));
        }
    }

    /// `key` is the same each time that one order is sent, so that an offer is made only once.
    async fn post_order(&self, order: Order, key: Option<u32>) -> Result<IgnoredAny, Failure> {
        let (client, nothing) = (&self.client, serde_json::Map::new());
        let route = |last| format!("{}/{last}", self.route);
        match order {
            Order::Move(sent) => client.post(&route("move"), &sent).await,
            Order::Resign => client.post(&route("resign"), &nothing).await,
            Order::Cancel => client.post(&route("cancel"), &nothing).await,
            Order::Say(offer, say) => {
                client.post(&route(offer.name()), &Proposal { say, key }).await
            }
        }
    }
}

async fn next_state(stream: &mut Response) -> Option<State> {
    loop {
        if let Some(json) = stream.line().await?.strip_prefix("data:") {
            return serde_json::from_str(json).ok();
        }
    }
}
