//! A tournament's players: who may join, and under what name.

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, PlayerId, Role, Tournament};
use crate::live::{Code, Name, Refused};

/// With those who left before being paired, whose numbers are not used again.
const MOST_ENTRANTS: usize = 4 * MAX_PLAYERS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    /// One who left before being paired has none.
    pub name: Name,
    /// One who has no device has none.
    pub token_hash: Option<[u8; 32]>,
    pub has_withdrawn: bool,
}

impl Tournament {
    /// Lets a player in. A token that has joined already gets the same player again.
    pub fn join(&mut self, name: &str, token_hash: [u8; 32]) -> Result<PlayerId, Refused> {
        if let Some(Role::Player(player)) = self.role_of(token_hash) {
            return Ok(player);
        }
        self.require_not_over()?;
        if !self.is_open {
            return Err(Code::DoorClosed.because("the organiser lets no new players in"));
        }
        self.enter(name, Some(token_hash))
    }

    /// What a token's holder is, if it is one of this tournament's.
    pub fn role_of(&self, token_hash: [u8; 32]) -> Option<Role> {
        let found = self.numbered().find(|(_, it)| it.token_hash == Some(token_hash));
        let player = found.map(|(player, _)| Role::Player(player));
        player.or((token_hash == self.organiser_hash).then_some(Role::Organiser))
    }

    pub(super) fn enter(
        &mut self,
        name: &str,
        token_hash: Option<[u8; 32]>,
    ) -> Result<PlayerId, Refused> {
        if self.listed().count() >= MAX_PLAYERS || self.entrants.len() >= MOST_ENTRANTS {
            let cause = format!("a tournament has at most {MAX_PLAYERS} players");
            return Err(Code::TournamentFull.because(cause));
        }
        let name = self.unlike_the_rest(name, None)?;
        self.entrants.push(Entrant { name, token_hash, has_withdrawn: false });
        self.version += 1;
        Ok(PlayerId(self.entrants.len() as u32))
    }

    /// The name, with a number after it if another player's looks the same. The number is in
    /// brackets, or a spreadsheet would take a second Jan for a date.
    pub(super) fn unlike_the_rest(
        &self,
        name: &str,
        own: Option<PlayerId>,
    ) -> Result<Name, Refused> {
        let name = Name::new(name)?;
        let text = name.get().filter(|text| !look(text).is_empty());
        let text = text.ok_or_else(|| Code::BadName.because("a player needs a name"))?;
        let others = self.listed().filter(|&(player, _)| Some(player) != own);
        let taken = Vec::from_iter(others.filter_map(|(_, it)| it.name.get().map(look)));
        let numbered = (2..).map(|number| {
            let end = format!(" ({number})");
            String::from_iter(text.chars().take(Name::MAX_CHARS - end.len())) + &end
        });
        let free = [text.into()].into_iter().chain(numbered).find(|it| !taken.contains(&look(it)));
        Name::new(&free.expect("there are more numbers than players"))
    }

    pub(super) fn entrant(&self, player: PlayerId) -> Result<&Entrant, Refused> {
        let found = self.entrants.get((player.0 as usize).wrapping_sub(1));
        found.ok_or_else(|| Code::UnknownPlayer.because(format!("there is no player {player}")))
    }

    /// Those who are in the standings.
    pub(super) fn listed(&self) -> impl Iterator<Item = (PlayerId, &Entrant)> {
        self.numbered().filter(|(_, it)| it.name.get().is_some())
    }

    /// Those who are to play in the next round.
    pub(super) fn active(&self) -> Vec<PlayerId> {
        self.numbered().filter(|(_, it)| !it.has_withdrawn).map(|(player, _)| player).collect()
    }

    fn numbered(&self) -> impl Iterator<Item = (PlayerId, &Entrant)> {
        (1..).map(PlayerId).zip(&self.entrants)
    }
}

/// What is left of a name without its case, its spaces, and the characters that show as nothing.
fn look(name: &str) -> String {
    let is_unseen = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
            || "\u{ad}\u{2800}\u{3164}\u{feff}".contains(c)
    };
    name.chars().filter(|&c| !is_unseen(c)).flat_map(char::to_lowercase).collect()
}
