//! The server's routes as async functions. docs/live-api.md describes them.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use mancala_referee::live::{
    Address, Code, Health, Invitation, Join, NewMatch, Refused, Seated, State, Ticket, Transfer,
};
use mancala_text::{Words, say};
use serde::{Serialize, de::DeserializeOwned};

use crate::platform::{self, Call, Response, Unreachable};

#[derive(Clone)]
pub struct Client {
    server: Address,
    token: Option<String>,
    /// Whether the server has named this game's version of the API, with no break since.
    is_understood: Arc<AtomicBool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Unreachable(Unreachable),
    Refused(Refused),
    /// The server speaks another version of the API, so it has been asked nothing else.
    OtherVersion {
        is_newer: bool,
    },
}

impl From<Unreachable> for Failure {
    fn from(why: Unreachable) -> Self {
        Self::Unreachable(why)
    }
}

impl Failure {
    /// The refusal, unless the same request may yet succeed.
    pub fn lasting(self) -> Option<Refused> {
        let Self::Refused(refused) = self else { return None };
        let may_pass = matches!(refused.code.status(), 408 | 429 | 500..);
        (!may_pass && refused.code != Code::NotFound).then_some(refused)
    }

    /// Whether the player may have to mend something, as opposed to waiting out a break.
    pub(super) fn is_in_the_setup(&self) -> bool {
        matches!(
            self,
            Self::OtherVersion { .. }
                | Self::Unreachable(Unreachable::Certificate { .. } | Unreachable::Proxy { .. })
        )
    }

    pub fn explain(&self, words: Words, server: &Address) -> String {
        let server = server.authority();
        match self {
            Self::Refused(refused) if refused.code != Code::NotFound => {
                words.server_refusal(refused)
            }
            Self::OtherVersion { is_newer: true } => say!(words, "server-is-newer", server),
            Self::OtherVersion { is_newer: false } => say!(words, "server-is-older", server),
            Self::Refused(_) | Self::Unreachable(Unreachable::Unknown) => {
                say!(words, "server-is-unreachable", server)
            }
            Self::Unreachable(Unreachable::Network { cause }) => {
                say!(words, "connection-failed", server, cause)
            }
            Self::Unreachable(Unreachable::Proxy { proxy, cause }) => {
                say!(words, "proxy-failed", server, proxy, cause)
            }
            Self::Unreachable(Unreachable::Certificate { cause }) => {
                say!(words, "certificate-is-untrusted", server, cause)
            }
        }
    }
}

impl Client {
    pub fn new(server: Address) -> Self {
        Self { server, token: None, is_understood: Arc::default() }
    }

    pub(super) fn of(ticket: &Ticket) -> Self {
        let token = ticket.seat().map(|seat| seat.token.clone());
        Self { token, ..Self::new(ticket.invitation().server) }
    }

    pub async fn is_there(&self) -> bool {
        matches!(self.check_version().await, Ok(()) | Err(Failure::OtherVersion { .. }))
    }

    /// A page may have been kept from before the server was upgraded.
    async fn check_version(&self) -> Result<(), Failure> {
        let Health { mancala_api, .. } = read(self.send("health", None).await?).await?;
        if mancala_api != Health::API {
            platform::take_update();
            return Err(Failure::OtherVersion { is_newer: mancala_api > Health::API });
        }
        self.is_understood.store(true, Relaxed);
        Ok(())
    }

    /// The server that answers next may be another version.
    pub(super) fn note_a_break(&self) {
        self.is_understood.store(false, Relaxed);
    }

    /// Makes a match, and takes a seat in it.
    pub async fn create(&self, request: &NewMatch) -> Result<Ticket, Failure> {
        let seat: Seated = self.post("matches", request).await?;
        self.ticket_for_sure(&seat.id.clone(), Some(seat)).await
    }

    /// Takes the free seat, or the one that a transfer's code stands for.
    pub async fn join(&self, invitation: &Invitation, request: &Join) -> Result<Ticket, Failure> {
        let seat = self.post(&format!("matches/{}/join", invitation.id), request).await?;
        self.ticket_for_sure(&invitation.id, Some(seat)).await
    }

    /// Makes a link that gives the ticket's seat to another device.
    pub(super) async fn transfer(ticket: &Ticket) -> Result<Invitation, Failure> {
        let (client, route) = (Self::of(ticket), format!("matches/{}/transfer", ticket.state().id));
        let Transfer { transfer } = client.post(&route, &serde_json::Map::new()).await?;
        Ok(Invitation { transfer: Some(transfer), ..ticket.invitation() })
    }

    /// The match as it stands, for someone with this seat in it.
    pub async fn ticket(&self, id: &str, seat: Option<Seated>) -> Result<Ticket, Failure> {
        let state: State = self.get(&format!("matches/{id}")).await?;
        Ticket::new(self.server.clone(), seat, state, platform::unix_millis())
            .map_err(Failure::Refused)
    }

    /// The same, but it waits out a break, since giving up would lose the seat.
    pub(super) async fn ticket_for_sure(
        &self,
        id: &str,
        seat: Option<Seated>,
    ) -> Result<Ticket, Failure> {
        let mut patience = Patience::default();
        loop {
            match self.ticket(id, seat.clone()).await.map_err(Failure::lasting) {
                Ok(ticket) => return Ok(ticket),
                Err(Some(refused)) => return Err(Failure::Refused(refused)),
                Err(None) => patience.wait().await,
            }
        }
    }

    /// Sends what the ticket has left to send, and tells how its match then stands.
    pub(super) async fn catch_up(ticket: &Ticket) -> Result<Ticket, Failure> {
        let (client, id) = (Self::of(ticket), &ticket.state().id);
        for sent in ticket.sent() {
            // A move that fails stays in the ticket, unless the state shows it to be stale.
            _ = client.post::<State>(&format!("matches/{id}/move"), sent).await;
        }
        client.ticket(id, ticket.seat().cloned()).await
    }

    pub(super) async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &impl Serialize,
    ) -> Result<T, Failure> {
        let body = serde_json::to_string(body).expect("requests always serialize");
        read(self.open(route, Some(body)).await?).await
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, Failure> {
        read(self.open(route, None).await?).await
    }

    pub(super) async fn open(
        &self,
        route: &str,
        body: Option<String>,
    ) -> Result<Response, Failure> {
        if !self.is_understood.load(Relaxed) {
            self.check_version().await?;
        }
        self.send(route, body).await.inspect_err(|_| self.note_a_break())
    }

    async fn send(&self, route: &str, body: Option<String>) -> Result<Response, Failure> {
        let url = format!("{}api/{route}", self.server);
        match platform::fetch(Call { url, token: self.token.clone(), body }).await? {
            (200..300, response) => Ok(response),
            (_, response) => Err(Failure::Refused(read(response).await?)),
        }
    }
}

/// The server writes each answer on one line.
async fn read<T: DeserializeOwned>(mut response: Response) -> Result<T, Failure> {
    let line = response.line().await.ok_or(Unreachable::Unknown)?;
    serde_json::from_str(&line).or(Err(Unreachable::Unknown.into()))
}

/// Waits longer after each failure in a row.
#[derive(Default)]
pub(super) struct Patience {
    failures: i32,
}

impl Patience {
    const FIRST: Duration = Duration::from_millis(250);
    const MOST_DOUBLINGS: i32 = 4;

    pub async fn wait(&mut self) {
        // Chance keeps all the players of a restarted server from coming back at once.
        let factor = 2.0_f32.powi(self.failures) * rand::random_range(0.6..1.0);
        self.failures = (self.failures + 1).min(Self::MOST_DOUBLINGS);
        platform::sleep(Self::FIRST.mul_f32(factor)).await;
    }
}
