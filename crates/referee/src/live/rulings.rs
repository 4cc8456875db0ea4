//! A match in a tournament: how it begins, what the organiser can do to it, and what it reports.

use mancala_rules::{Match, Side};

use super::{LiveMatch, Name, Reason, Sides, TimeControl, live_match::Ending};
use crate::tournament::JoinCode;

/// What a tournament does to one of its matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It has this winner, or is drawn, even if it had ended otherwise.
    Result(Option<Side>),
    /// Unless it has ended, whoever has banked more seeds wins.
    Stop,
    /// Unless it has ended, this side loses.
    Forfeit(Side),
    /// This side has another name.
    Rename(Side, Name),
}

/// What a tournament needs to know of one of its matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// As letters. A hidden choice is not among them.
    pub moves: String,
    /// Who won.
    pub winner: Option<Side>,
    /// Why it ended, if it has.
    pub reason: Option<Reason>,
    /// South's seeds less North's. It never favours one who did not win, so resigning gains nothing.
    pub margin: i32,
}

impl LiveMatch {
    pub(crate) fn paired(
        game: Match,
        clock: Option<TimeControl>,
        names: Sides<Name>,
        code: JoinCode,
        now: u64,
    ) -> Self {
        let mut live = Self { names, tournament: Some(code), ..Self::beginning(game, clock) };
        live.run_clocks(now);
        live
    }

    /// The tournament that it is part of.
    pub fn tournament(&self) -> Option<&JoinCode> {
        self.tournament.as_ref()
    }

    /// Obeys its tournament. A ruling that it has obeyed already changes nothing.
    pub fn obey(&mut self, ruling: Ruling, now: u64) {
        let before = (self.ending, self.names.clone());
        let stands = |winner, ending: Ending| {
            ending.winner == winner && (winner.is_some() || ending.reason != Reason::Absence)
        };
        match (ruling, self.ending) {
            (Ruling::Rename(side, name), _) => self.names[side] = name,
            (Ruling::Result(winner), Some(ending)) if stands(winner, ending) => {}
            (Ruling::Result(winner), _) => self.end(winner, Reason::Decision),
            (Ruling::Stop | Ruling::Forfeit(_), Some(_)) => {}
            (Ruling::Stop, None) => {
                self.end(self.referee.position().score().leader(), Reason::Decision);
            }
            (Ruling::Forfeit(side), None) => self.end(Some(!side), Reason::Resignation),
        }
        if (self.ending, &self.names) != (before.0, &before.1) {
            self.note_change(now);
        }
    }

    /// How it stands, for its tournament.
    pub fn report(&self) -> Report {
        let lead = self.referee.position().score().margin(Side::South);
        let winner = self.ending.and_then(|ending| ending.winner);
        let margin = match winner {
            Some(Side::South) => lead.max(0),
            Some(Side::North) => lead.min(0),
            None => 0,
        };
        let reason = self.ending.map(|ending| ending.reason);
        Report { moves: self.referee.game().moves_text(), winner, reason, margin }
    }
}
