//! The latest tournaments that this device has run, played in or watched.

use std::cmp::Reverse;

use mancala_referee::{
    format::{self, Unusable, VERSION},
    live::{Address, Name},
    tournament::{JoinCode, Pass, PlayerId, TournamentLink},
};
use serde::{Deserialize, Serialize};

use crate::{File, Writer};

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;
/// A tournament that has begun no round for this long no longer waits.
const WAITS_FOR_MS: u64 = 14 * DAY_MS;

/// The one that was last saved comes first.
#[derive(Clone, Default, PartialEq)]
pub struct Tournaments(Vec<Tournament>);

/// This device's part in one tournament. It holds tokens, and no player's name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    server: Address,
    code: JoinCode,
    /// An organiser who plays has both tokens.
    organiser: Option<String>,
    player: Option<(PlayerId, String)>,
    saved_at: u64,
    /// What the organiser called it.
    pub title: Name,
    /// The latest round that was heard to begin, and how many there are.
    pub round: (u32, u32),
    /// Whether its room was on screen when this was saved.
    pub is_open: bool,
    /// Whether its end has been shown, or it has gone on without this device.
    pub is_done: bool,
}

#[derive(Serialize, Deserialize)]
struct TournamentsFile {
    version: u32,
    tournaments: Vec<Tournament>,
}

impl Tournament {
    /// With the pass's role, and nothing known of it yet.
    pub fn new(Pass { server, code, token, player }: Pass) -> Self {
        let (organiser, player) = (token.clone().filter(|_| player.is_none()), player.zip(token));
        let (title, round) = Default::default();
        let (saved_at, is_open, is_done) = Default::default();
        Self { server, code, organiser, player, saved_at, title, round, is_open, is_done }
    }

    /// Which one it is.
    pub fn link(&self) -> TournamentLink {
        TournamentLink { server: self.server.clone(), code: self.code.clone(), transfer: None }
    }

    /// The player at this device.
    pub fn player(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|(id, _)| *id)
    }

    /// Whether this device runs it.
    pub fn is_organiser(&self) -> bool {
        self.organiser.is_some()
    }

    /// The pass of the player, or else of a watcher.
    pub fn pass_to_play(&self) -> Pass {
        let (player, token) = self.player.clone().unzip();
        Pass { server: self.server.clone(), code: self.code.clone(), token, player }
    }

    /// The pass of the organiser, or else the other one.
    pub fn pass_to_decide(&self) -> Pass {
        let own = self.pass_to_play();
        match self.organiser.clone() {
            None => own,
            token => Pass { token, player: None, ..own },
        }
    }

    /// With any role that only the other copy has.
    #[must_use]
    pub fn with_roles_of(self, other: &Self) -> Self {
        let organiser = self.organiser.or_else(|| other.organiser.clone());
        Self { organiser, player: self.player.or_else(|| other.player.clone()), ..self }
    }
}

impl Tournaments {
    /// Older ones are forgotten, and first those that were only watched.
    pub const MOST: usize = 20;

    /// The latest first.
    pub fn all(&self) -> impl Iterator<Item = &Tournament> {
        self.0.iter()
    }

    /// The one that a link leads to.
    pub fn find(&self, link: &TournamentLink) -> Option<&Tournament> {
        self.all().find(|it| it.code == link.code && it.server == link.server)
    }

    /// Those that this device has a part in still, at this time.
    pub fn waiting(&self, now: u64) -> impl Iterator<Item = &Tournament> {
        let is_recent = move |it: &Tournament| now < it.saved_at.saturating_add(WAITS_FOR_MS);
        self.all().filter(move |it| has_role(it) && !it.is_done && is_recent(it))
    }

    /// The one whose room was on screen when the game closed, unless that is a day old by now.
    pub fn left_open(&self, now: u64) -> Option<&Tournament> {
        self.0.first().filter(|it| it.is_open && now < it.saved_at.saturating_add(DAY_MS))
    }

    /// Saves one as the newest.
    pub fn keep(&mut self, mut newest: Tournament, now: u64, writer: &Writer) {
        // The clock can be set back.
        newest.saved_at = now.max(self.0.first().map_or(0, |it| it.saved_at.saturating_add(1)));
        *self = Self(vec![newest]).merge(self);
        writer.store(File::Tournaments(self.clone()));
    }

    /// The later copy of each, with the roles of both.
    pub fn merge(&self, other: &Self) -> Self {
        let mut copies = Vec::from_iter(self.all().chain(other.all()));
        copies.sort_by_key(|it| Reverse(it.saved_at));
        let mut all = Vec::<Tournament>::new();
        for copy in copies {
            match all.iter_mut().find(|it| it.link() == copy.link()) {
                Some(later) => *later = later.clone().with_roles_of(copy),
                None => all.push(copy.clone()),
            }
        }
        while all.len() > Self::MOST {
            let watched = all.iter().rposition(|it| !has_role(it)).filter(|&at| at > 0);
            all.remove(watched.unwrap_or(all.len() - 1));
        }
        Self(all)
    }

    pub(crate) fn to_save(&self) -> String {
        format::write(&TournamentsFile { version: VERSION, tournaments: self.0.clone() })
    }

    pub(crate) fn from_save(text: &str) -> Result<Self, Unusable> {
        format::read(text).map(|file: TournamentsFile| Self(file.tournaments))
    }
}

fn has_role(kept: &Tournament) -> bool {
    kept.organiser.is_some() || kept.player.is_some()
}
