//! A tournament as the server keeps it: its rounds, and what it hears of their matches.

use mancala_rules::{Match, Record};
use serde::{Deserialize, Serialize};

use super::{
    JoinCode, MAX_ROUNDS, Pairing, Plan, TournamentState, entrants::Entrant, pairing::Field,
};
use crate::live::{Code, LiveMatch, Name, Refused, Report, Sides, State, Status, TimeControl};

/// A tournament as the server keeps it. It has no clock or chance of its own.
///
/// Its serialized form is a stored format. Show only its [state](Self::state).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) version: u64,
    code: JoinCode,
    title: Name,
    game: Match,
    clock: Option<TimeControl>,
    /// As the organiser asked.
    pub(super) most_rounds: u32,
    pub(super) is_open: bool,
    pub(super) organiser_hash: [u8; 32],
    /// Whether it was made from the server's own machine.
    pub is_local: bool,
    /// In the order of their numbers.
    pub(super) entrants: Vec<Entrant>,
    pub(super) pairings: Vec<Pairing>,
}

impl Tournament {
    /// A tournament with no players, in which every match goes on from `game`.
    pub fn new(
        code: JoinCode,
        title: Name,
        game: Match,
        Plan { clock, rounds }: Plan,
        organiser_hash: [u8; 32],
    ) -> Result<Self, Refused> {
        LiveMatch::check_start(&game)?;
        Ok(Self {
            version: 1,
            code,
            title,
            game,
            clock,
            most_rounds: checked_rounds(rounds, 1)?,
            is_open: true,
            organiser_hash,
            is_local: false,
            entrants: Vec::new(),
            pairings: Vec::new(),
        })
    }

    /// Which tournament it is.
    pub fn code(&self) -> &JoinCode {
        &self.code
    }

    /// Rises with every change.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The state, but for what only a server knows: `site`, `connected` and `moves`.
    pub fn state(&self) -> TournamentState {
        TournamentState {
            code: self.code.clone(),
            version: self.version,
            title: self.title.clone(),
            status: self.status(),
            game: self.game.rules().name.clone(),
            rules: self.game.rules().to_ron(),
            start: self.game.start().to_string(),
            clock: self.clock,
            round: self.round(),
            rounds: self.rounds(),
            open: self.is_open,
            site: None,
            players: self.standings(),
            pairings: self.pairings.clone(),
        }
    }

    /// The latest round's pairings.
    pub fn latest_round(&self) -> &[Pairing] {
        &self.pairings[self.pairings.partition_point(|it| it.round < self.round())..]
    }

    /// Whether every match has its result.
    pub fn is_decided(&self) -> bool {
        self.latest_round().iter().all(|it| it.status == Status::Over)
    }

    /// Takes a match's result in, if it has one that is new.
    pub fn hear(&mut self, id: &str, report: &Report) {
        let found = self.pairings.iter_mut().rfind(|it| it.id.as_deref() == Some(id));
        let Some(pairing) = found.filter(|_| report.reason.is_some()) else { return };
        let &Report { winner, reason, margin, .. } = report;
        let heard = Pairing { status: Status::Over, winner, reason, margin, ..pairing.clone() };
        self.version += u64::from(heard != *pairing);
        *pairing = heard;
    }

    /// One of its matches as that begins, with the hashes of its players' tokens.
    pub fn new_match(
        &self,
        id: &str,
        now: u64,
    ) -> Result<(LiveMatch, Sides<Option<[u8; 32]>>), Refused> {
        let pairing = self.pairing(id)?;
        let (south, north) = (pairing.south, pairing.north.expect("a bye has no match"));
        let seats = Sides { south: self.entrant(south)?, north: self.entrant(north)? };
        let tokens = Sides::from_fn(|side| seats[side].token_hash);
        // A match at a real board waits for the organiser.
        let clock = self.clock.filter(|_| tokens.south.and(tokens.north).is_some());
        let names = Sides::from_fn(|side| seats[side].name.clone());
        Ok((LiveMatch::paired(self.game.clone(), clock, names, self.code.clone(), now), tokens))
    }

    /// The record of one of its matches, which names the tournament and the round.
    pub fn record_of(&self, state: &State) -> Result<Record, Refused> {
        let mut record = state.to_record()?;
        if let Some(title) = self.title.get() {
            record.set_tag("Event", title);
        }
        record.set_tag("Round", &self.pairing(&state.id)?.round.to_string());
        Ok(record)
    }

    /// Every match so far, in the order of the rounds.
    pub fn match_ids(&self) -> impl Iterator<Item = &str> {
        self.pairings.iter().filter_map(|it| it.id.as_deref())
    }

    pub(super) fn pairing(&self, id: &str) -> Result<&Pairing, Refused> {
        let found = self.pairings.iter().rfind(|it| it.id.as_deref() == Some(id));
        found.ok_or_else(|| Code::UnknownMatch.because("the tournament has no such match"))
    }

    pub(super) fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |it| it.round)
    }

    /// No two meet twice, so it ends early once all have met.
    fn rounds(&self) -> u32 {
        if self.pairings.is_empty() {
            return self.most_rounds;
        }
        let left = Field::new(self.active(), &self.pairings).rounds_to_meet_all();
        self.most_rounds.min(self.round() + left)
    }

    fn status(&self) -> Status {
        match self.round() {
            0 => Status::Waiting,
            round if self.is_decided() && round >= self.rounds() => Status::Over,
            _ => Status::Playing,
        }
    }

    pub(super) fn require_not_over(&self) -> Result<(), Refused> {
        match self.status() {
            Status::Over => Err(Code::TournamentOver.because("the tournament is over")),
            _ => Ok(()),
        }
    }
}

pub(super) fn checked_rounds(rounds: u32, least: u32) -> Result<u32, Refused> {
    let cause = || Code::BadRounds.because(format!("`rounds` must be {least} to {MAX_ROUNDS}"));
    (least..=MAX_ROUNDS).contains(&rounds).then_some(rounds).ok_or_else(cause)
}
