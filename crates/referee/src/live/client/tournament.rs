//! A tournament's routes as async functions. docs/live-api.md describes them.

use serde_json::Map;

use super::{Client, Failure, Network, feed::Feed};
use crate::{
    live::{Code, Join, Refused, Ticket, Transfer},
    tournament::{
        Admitted, Decision, JoinCode, NewTournament, Pairing, Pass, TournamentLink, TournamentState,
    },
};

/// Asks about one tournament, as the holder of a [`Pass`].
#[derive(Clone)]
pub struct TournamentClient<N> {
    client: Client<N>,
    pass: Pass,
}

/// What [`TournamentClient::follow`] hears.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentNews {
    /// The latest state.
    State(Box<TournamentState>),
    /// No state can be had just now. It is being tried again.
    Lost(Failure),
    /// None will come again: the tournament has expired, or the server does not know the token.
    ShutOut(Refused),
}

impl<N: Network> Client<N> {
    /// Makes a tournament, and gives the organiser's pass.
    pub async fn create_tournament(&self, request: &NewTournament) -> Result<Pass, Failure> {
        Ok(self.pass(self.post("tournaments", request).await?))
    }

    /// Joins as a new player, or takes the role that a transfer's code stands for.
    pub async fn join_tournament(&self, code: &JoinCode, request: &Join) -> Result<Pass, Failure> {
        Ok(self.pass(self.post(&format!("tournaments/{code}/join"), request).await?))
    }

    fn pass(&self, Admitted { code, player, token }: Admitted) -> Pass {
        Pass { server: self.server.clone(), code, token: Some(token), player }
    }
}

impl<N: Network> TournamentClient<N> {
    /// A client with the pass's role, on its server.
    pub fn new(network: N, pass: Pass) -> Self {
        let mut client = Client::new(network, pass.server.clone());
        client.token.clone_from(&pass.token);
        Self { client, pass }
    }

    /// The tournament as it stands.
    pub async fn state(&self) -> Result<TournamentState, Failure> {
        self.client.get(&self.route("")).await
    }

    /// Tells each state, through any break, until it is shut out. Dropping it hangs up.
    /// `with_boards` asks for the moves of the latest round's matches too.
    pub async fn follow(self, with_boards: bool, tell: impl Fn(TournamentNews)) {
        let query = if with_boards { "?boards" } else { "" };
        let feed = Feed {
            client: &self.client,
            state: self.route(query),
            stream: self.route("/stream") + query,
            is_same: TournamentState::eq,
            tell: |heard: Result<TournamentState, Failure>| {
                tell(
                    heard.map_or_else(TournamentNews::Lost, |it| TournamentNews::State(it.into())),
                );
                Ok(())
            },
        };
        let Err(refused) = feed.listen().await;
        tell(TournamentNews::ShutOut(refused));
    }

    /// Sends a decision once. Its answer has no boards, and can cross with the stream's states.
    pub async fn decide(&self, decision: &Decision) -> Result<TournamentState, Failure> {
        // It serializes as `{"ROUTE":BODY}`.
        let json = serde_json::to_string(decision).expect("requests always serialize");
        let (name, body) = json[2..json.len() - 1].split_once("\":").expect("each has fields");
        let answer = self.client.open(&self.route(&format!("/{name}")), Some(body.into())).await?;
        self.client.read(answer).await
    }

    /// The ticket for a pairing's match: a seat if the match is the holder's, and otherwise a
    /// watcher's. It waits out a break.
    pub async fn ticket(&self, pairing: &Pairing) -> Result<Ticket, Failure> {
        let bye = || Failure::Refused(Code::UnknownMatch.because("a bye has no match"));
        let id = pairing.id.as_ref().ok_or_else(bye)?;
        self.client.ticket_with_retries(id, self.pass.seat_in(pairing)).await
    }

    /// Makes a link that gives this role to another device too, once, within ten minutes.
    pub async fn transfer(&self) -> Result<TournamentLink, Failure> {
        let link = self.pass.link(&self.state().await?);
        let Transfer { transfer } = self.client.post(&self.route("/transfer"), &Map::new()).await?;
        Ok(TournamentLink { transfer: Some(transfer), ..link })
    }

    /// The standings, as the text of a CSV file.
    pub async fn standings_csv(&self) -> Result<String, Failure> {
        self.file("/standings.csv").await
    }

    /// Every match, as the text of one file of records.
    pub async fn records(&self) -> Result<String, Failure> {
        self.file("/record").await
    }

    async fn file(&self, last: &str) -> Result<String, Failure> {
        self.client.text(self.client.open(&self.route(last), None).await?).await
    }

    fn route(&self, last: &str) -> String {
        format!("tournaments/{}{last}", self.pass.code)
    }
}
