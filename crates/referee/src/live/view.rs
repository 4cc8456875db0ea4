//! What a live match shows. Nothing here reads a hidden choice.

use mancala_rules::{Record, Side};

use super::{LiveMatch, OpenMatch, Reason, Refused, Sides, State};

impl LiveMatch {
    /// The state at this moment.
    pub fn state(&self, id: &str, now: u64) -> State {
        let (game, clocks) = (self.referee.game(), self.clocks.as_ref());
        let letters = |side| self.legal_moves(side).iter().map(|pit| pit.letter()).collect();
        State {
            id: id.into(),
            version: self.version,
            status: self.status(),
            game: game.rules().name.clone(),
            rules: game.rules().to_ron(),
            start: game.start().to_string(),
            moves: game.moves_text(),
            given_moves: self.given_moves,
            result: game.position().to_string(),
            next: Sides::from_fn(|side| self.next_number(side)),
            legal: Sides::from_fn(letters),
            winner: self.ending.and_then(|ending| ending.winner),
            reason: self.ending.map(|ending| ending.reason),
            names: self.names.clone(),
            free_seat: self.free_seat,
            connected: self.connected(),
            clock: clocks.map(|clocks| clocks.control),
            clock_ms: clocks.map(|clocks| clocks.left(now)),
            running: clocks.and_then(|clocks| clocks.running(now)),
            first_turn_ms: Sides::from_fn(|side| {
                Some(clocks?.first_turn_deadline(side)?.saturating_sub(now))
            }),
            offers: self.offers,
            takebacks: self.takebacks,
            score: self.score(),
            rematch: self.rematch.clone(),
            open: self.is_open,
            tournament: self.tournament.clone(),
        }
    }

    /// Its line in the lobby, while it is open and its host waits at it.
    pub fn listing(&self, id: &str) -> Option<OpenMatch> {
        let host = !self.free_seat?;
        (self.is_open && self.connected()[host]).then(|| OpenMatch {
            id: id.into(),
            game: self.referee.rules().name.clone(),
            clock: self.clocks.as_ref().map(|clocks| clocks.control),
            name: self.names[host].clone(),
        })
    }
}

impl State {
    /// The moves so far with the players' names, the clock, and any end that the rules did not make.
    pub fn to_record(&self) -> Result<Record, Refused> {
        let mut record = Record::new(self.to_match()?);
        for side in Side::BOTH {
            if let Some(name) = self.names[side].get() {
                record.set_name(side, name);
            }
        }
        if let Some(clock) = self.clock {
            record.set_tag("Clock", &clock.to_string());
        }
        let termination = match self.reason {
            Some(Reason::Resignation) => "resignation",
            Some(Reason::Time) => "time",
            Some(Reason::Agreement) => "agreement",
            Some(Reason::Length) => "length",
            Some(Reason::Absence) => "absence",
            Some(Reason::Decision) => "decision",
            Some(Reason::Rules | Reason::Cancelled | Reason::Aborted | Reason::Other) | None => {
                return Ok(record);
            }
        };
        record.set_tag("Termination", termination);
        if let Some(winner) = self.winner {
            record.set_tag("Winner", &winner.to_string());
        }
        Ok(record)
    }
}
