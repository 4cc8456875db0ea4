//! What a device keeps of a tournament.

use serde::{Deserialize, Serialize};

use super::{JoinCode, Pairing, PlayerId, TournamentLink, TournamentState};
use crate::live::{Address, Reach, Seated};

/// All that is needed to go on after a restart. It has no `Debug`, which keeps the token out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// Where the tournament is.
    pub server: Address,
    /// Which one it is.
    pub code: JoinCode,
    /// A watcher has none.
    pub token: Option<String>,
    /// The organiser has none.
    pub player: Option<PlayerId>,
}

/// What the holder of a [`Pass`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Organiser,
    Player(PlayerId),
    Watcher,
}

impl Pass {
    /// For someone who only has the code.
    pub fn to_watch(server: Address, code: JoinCode) -> Self {
        Self { server, code, token: None, player: None }
    }

    /// What its holder is.
    pub fn role(&self) -> Role {
        match (self.player, &self.token) {
            (Some(player), _) => Role::Player(player),
            (None, Some(_)) => Role::Organiser,
            (None, None) => Role::Watcher,
        }
    }

    /// The link that others join by. Where the server was reached as `localhost`, it has the
    /// address that the server has on its network, if it has one.
    pub fn link(&self, state: &TournamentState) -> TournamentLink {
        let site = state.site.as_ref().filter(|_| self.server.reach() == Reach::ThisMachine);
        let server = site.unwrap_or(&self.server).clone();
        TournamentLink { server, code: self.code.clone(), transfer: None }
    }

    /// The holder's seat in a match, if it is one of theirs.
    pub fn seat_in(&self, pairing: &Pairing) -> Option<Seated> {
        let side = pairing.side_of(self.player?)?;
        Some(Seated { id: pairing.id.clone()?, token: self.token.clone()?, side })
    }
}
