//! The server's routes as async functions. docs/live-api.md describes them.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use serde::{
    Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Map;

use super::{Call, Failure, Network, Order, Unreachable, backoff::Backoff};
use crate::live::{
    Address, Code, Health, Invitation, Join, Lobby, NewMatch, Proposal, Seated, State, Ticket,
    Transfer,
};

/// In bytes. No state comes near it, nor do the records of a tournament of a built-in game.
pub(super) const LONGEST_ANSWER: usize = 1 << 24;

/// Asks one server, as one player or as nobody.
#[derive(Clone)]
pub struct Client<N> {
    pub(super) network: N,
    pub(super) server: Address,
    pub(super) token: Option<String>,
    /// Whether the server has named this version of the API, with no break since.
    is_understood: Arc<AtomicBool>,
}

/// How a match stands that no connection is open to.
pub struct Refreshed {
    /// The ticket that was asked about, with whatever is new.
    pub ticket: Ticket,
    /// The player's ticket for the rematch, once that has begun.
    pub rematch: Option<Ticket>,
}

impl<N: Network> Client<N> {
    /// A client with no seat.
    pub fn new(network: N, server: Address) -> Self {
        Self { network, server, token: None, is_understood: Arc::default() }
    }

    /// A client with the ticket's seat, on its server.
    pub fn holding(network: N, ticket: &Ticket) -> Self {
        let token = ticket.seat().map(|seat| seat.token.clone());
        Self { token, ..Self::new(network, ticket.invitation().server) }
    }

    /// Whether a live server answers, of any version.
    pub async fn is_there(&self) -> bool {
        matches!(self.check_version().await, Ok(()) | Err(Failure::OtherVersion { .. }))
    }

    /// Makes a match, and takes a seat in it.
    pub async fn create(&self, request: &NewMatch) -> Result<Ticket, Failure> {
        let seat: Seated = self.post("matches", request).await?;
        self.ticket_with_retries(&seat.id.clone(), Some(seat)).await
    }

    /// Takes the free seat, or the one that a transfer's code stands for.
    pub async fn join(&self, id: &str, request: &Join) -> Result<Ticket, Failure> {
        let seat = self.post(&format!("matches/{id}/join"), request).await?;
        self.ticket_with_retries(id, Some(seat)).await
    }

    /// The open invitations whose hosts are waiting. A server without any says [`Code::NoLobby`].
    pub async fn lobby(&self) -> Result<Lobby, Failure> {
        self.get("lobby").await
    }

    /// Makes a link that gives this client's seat to another device.
    pub async fn transfer(&self, id: &str) -> Result<Invitation, Failure> {
        let Transfer { transfer } =
            self.post(&format!("matches/{id}/transfer"), &Map::new()).await?;
        Ok(Invitation { server: self.server.clone(), id: id.into(), transfer: Some(transfer) })
    }

    /// The match as it stands, for someone with this seat in it.
    pub async fn ticket(&self, id: &str, seat: Option<Seated>) -> Result<Ticket, Failure> {
        let state = self.state(id).await?;
        Ticket::new(self.server.clone(), seat, state, self.network.now()).map_err(Failure::Refused)
    }

    /// The same, but it waits out a break, since giving up would lose the seat.
    pub(super) async fn ticket_with_retries(
        &self,
        id: &str,
        seat: Option<Seated>,
    ) -> Result<Ticket, Failure> {
        let mut backoff = Backoff::default();
        loop {
            match self.ticket(id, seat.clone()).await {
                Err(failure) if failure.may_retry().is_ok() => backoff.wait(&self.network).await,
                answer => return answer,
            }
        }
    }

    /// Sends the ticket's kept moves, and asks how its match then stands. Each is tried once.
    pub async fn refresh(&self, mut ticket: Ticket) -> Refreshed {
        let id = ticket.state().id.clone();
        for &sent in ticket.sent() {
            // A move that fails stays in the ticket, unless the state shows it to be stale.
            _ = self.give(&id, Order::Move(sent), None).await;
        }
        match self.state(&id).await {
            // With nothing new, `heard_at` goes on telling how long the match has been quiet.
            Ok(state) if !ticket.is_gone && state.version <= ticket.state().version => {}
            Ok(state) => _ = ticket.hear(state, self.network.now()),
            Err(failure) => ticket.is_gone |= failure.is(Code::UnknownMatch),
        }
        let Some(seat) = ticket.seat_in_rematch() else {
            return Refreshed { ticket, rematch: None };
        };
        let rematch = self.ticket(&seat.id.clone(), Some(seat)).await;
        ticket.is_gone |= rematch.as_ref().is_err_and(|failure| failure.is(Code::UnknownMatch));
        Refreshed { ticket, rematch: rematch.ok() }
    }

    pub(super) async fn state(&self, id: &str) -> Result<State, Failure> {
        self.get(&format!("matches/{id}")).await
    }

    /// `key` is the same each time that one order is sent, so that an offer is made only once.
    pub(super) async fn give(
        &self,
        id: &str,
        order: Order,
        key: Option<u32>,
    ) -> Result<IgnoredAny, Failure> {
        let route = |last| format!("matches/{id}/{last}");
        match order {
            Order::Move(sent) => self.post(&route("move"), &sent).await,
            Order::Resign => self.post(&route("resign"), &Map::new()).await,
            Order::Cancel => self.post(&route("cancel"), &Map::new()).await,
            Order::Say(offer, say) => self.post(&route(offer.name()), &Proposal { say, key }).await,
        }
    }

    /// The server that answers next may be another version.
    pub(super) fn note_a_break(&self) {
        self.is_understood.store(false, Relaxed);
    }

    async fn check_version(&self) -> Result<(), Failure> {
        let Health { mancala_api, .. } = self.read(self.send("health", None).await?).await?;
        if mancala_api != Health::API {
            self.network.update_program();
            return Err(Failure::OtherVersion { is_newer: mancala_api > Health::API });
        }
        self.is_understood.store(true, Relaxed);
        Ok(())
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, Failure> {
        self.read(self.open(route, None).await?).await
    }

    pub(super) async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &impl Serialize,
    ) -> Result<T, Failure> {
        let body = serde_json::to_string(body).expect("requests always serialize");
        self.read(self.open(route, Some(body)).await?).await
    }

    pub(super) async fn open(&self, route: &str, body: Option<String>) -> Result<N::Body, Failure> {
        if !self.is_understood.load(Relaxed) {
            self.check_version().await?;
        }
        self.send(route, body).await.inspect_err(|_| self.note_a_break())
    }

    async fn send(&self, route: &str, body: Option<String>) -> Result<N::Body, Failure> {
        let url = format!("{}api/{route}", self.server);
        match self.network.fetch(Call { url, token: self.token.clone(), body }).await? {
            (200..300, body) => Ok(body),
            (_, body) => Err(Failure::Refused(self.read(body).await?)),
        }
    }

    pub(super) async fn read<T: DeserializeOwned>(&self, body: N::Body) -> Result<T, Failure> {
        parse(&self.text(body).await?).ok_or(Unreachable::Unknown.into())
    }

    pub(super) async fn text(&self, mut body: N::Body) -> Result<String, Failure> {
        let mut text = Vec::new();
        while let Some(bytes) = self.network.read(&mut body).await {
            text.extend(bytes);
            if text.len() > LONGEST_ANSWER {
                return Err(Unreachable::Unknown.into());
            }
        }
        Ok(String::from_utf8_lossy(&text).into())
    }
}

/// Answers and events both come here as text, so the browser downloads one parser for each type.
pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}
