//! A live match: its seats, and how it begins and ends.

use mancala_rules::{Match, OtherHand, Pit, Side};
use serde::{Deserialize, Serialize};

use super::{
    Code, Move, Name, Offer, Offers, Proposal, Reason, Refused, Sides, Status, Tally, TimeControl,
    clock::Clocks,
};
use crate::{Aids, Referee, Seat, tournament::JoinCode};

/// What a seated player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Make a move, or a hidden choice.
    Move(Move),
    /// Give up a match that has begun.
    Resign,
    /// Withdraw a match that nobody has joined.
    Cancel,
    /// Make or answer an offer.
    Say(Offer, Proposal),
}

/// A match as the server keeps it.
///
/// Its serialized form is a stored format, which holds any hidden choice. Show only its
/// [state](Self::state).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveMatch {
    pub(super) version: u64,
    #[serde(rename = "game", with = "as_its_game")]
    pub(super) referee: Referee,
    pub(super) given_moves: usize,
    pub(super) names: Sides<Name>,
    pub(super) free_seat: Option<Side>,
    pub(super) clocks: Option<Clocks>,
    /// The first of two choices made at once. The referee hears of neither until both are in.
    pub(super) choice: Option<Pit>,
    pub(super) offers: Offers,
    /// Offers that were declined since the last move.
    pub(super) declined: Vec<(Side, Offer)>,
    /// The keys of what each side has lately said about offers, oldest first.
    #[serde(default)]
    pub(super) said: Sides<Vec<u32>>,
    pub(super) takebacks: u32,
    pub(super) ending: Option<Ending>,
    /// Without this match.
    pub(super) earlier_score: Tally,
    pub(super) is_rematch_agreed: bool,
    pub(super) rematch: Option<String>,
    #[serde(default)]
    pub(super) is_open: bool,
    #[serde(default)]
    pub(super) tournament: Option<JoinCode>,
    /// How many streams each player has open.
    #[serde(skip)]
    pub(super) streams: Sides<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl LiveMatch {
    /// A match that reaches this many moves is drawn. It bounds what one match can cost a server.
    pub const MAX_MOVES: usize = 2_000;

    /// A match that goes on from `game`, with its maker on `side` and the other seat free.
    pub fn new(
        game: Match,
        clock: Option<TimeControl>,
        side: Side,
        name: Name,
    ) -> Result<Self, Refused> {
        Self::check_start(&game)?;
        let mut live = Self::beginning(game, clock);
        (live.names[side], live.free_seat) = (name, Some(!side));
        Ok(live)
    }

    pub(crate) fn check_start(game: &Match) -> Result<(), Refused> {
        let faults = [
            (game.position().is_over(), "the moves leave nothing to play"),
            (game.moves().len() >= Self::MAX_MOVES, "there are too many moves"),
            (
                matches!(game.position().other_hand(), Some(OtherHand::Chosen(_))),
                "the moves stop between two choices that are made at once",
            ),
        ];
        let found = faults.into_iter().find(|(is_found, _)| *is_found);
        found.map_or(Ok(()), |(_, fault)| Err(Code::BadSetup.because(fault)))
    }

    pub(super) fn beginning(game: Match, clock: Option<TimeControl>) -> Self {
        Self {
            version: 1,
            given_moves: game.moves().len(),
            referee: between_people(game),
            names: Sides::default(),
            free_seat: None,
            clocks: clock.map(Clocks::new),
            choice: None,
            offers: Offers::default(),
            declined: Vec::new(),
            said: Sides::default(),
            takebacks: 0,
            ending: None,
            earlier_score: Tally::default(),
            is_rematch_agreed: false,
            rematch: None,
            is_open: false,
            tournament: None,
            streams: Sides::default(),
        }
    }

    /// Lets a lobby [list](Self::listing) it.
    pub fn make_open(&mut self) {
        self.is_open = true;
    }

    /// Takes the free seat, and returns its side.
    pub fn join(&mut self, name: Name, now: u64) -> Result<Side, Refused> {
        if self.was_cancelled() {
            return Err(Code::MatchOver.because("the invitation was withdrawn"));
        }
        let side = self.free_seat.take();
        let side = side.ok_or_else(|| Code::SeatTaken.because("both seats are taken"))?;
        self.names[side] = name;
        self.note_change(now);
        Ok(side)
    }

    /// Carries out a player's action, after letting any flag fall that is due. A refused action
    /// changes nothing, and nor does a repeat: [`Self::version`] tells whether anything changed.
    pub fn act(&mut self, side: Side, action: Action, now: u64) -> Result<(), Refused> {
        self.check_flag(now);
        let is_changed = match action {
            Action::Move(sent) => self.play(side, sent, now)?,
            Action::Resign => self.resign(side)?,
            Action::Cancel => self.cancel()?,
            Action::Say(offer, proposal) => self.negotiate(side, offer, proposal, now)?,
        };
        if is_changed {
            self.note_change(now);
        }
        Ok(())
    }

    /// When a flag will fall or the match be aborted, unless a move comes first.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.clocks.as_ref()?.deadline()?.1)
    }

    /// Ends the match if the running clock is out of time, or a first turn has taken too long.
    pub fn check_flag(&mut self, now: u64) {
        let Some(clocks) = &self.clocks else { return };
        let Some((late, _)) = clocks.deadline().filter(|&(_, at)| at <= now) else { return };
        if clocks.have_started() {
            self.end(Some(!late), Reason::Time);
        } else if self.tournament.is_some() {
            let are_both_late =
                clocks.first_turn_deadline(!late) == clocks.first_turn_deadline(late);
            self.end((!are_both_late).then_some(!late), Reason::Absence);
        } else {
            self.end(None, Reason::Aborted);
        }
        self.note_change(now);
    }

    /// Whether it is timed and being played with no time running, as an older server could leave it.
    pub fn has_idle_clocks(&self) -> bool {
        self.status() == Status::Playing && self.clocks.is_some() && self.deadline().is_none()
    }

    /// Lets time run again in a match that [has idle clocks](Self::has_idle_clocks).
    pub fn wake_clocks(&mut self, now: u64) {
        if let Some(clocks) = &mut self.clocks {
            clocks.recall_start();
            self.note_change(now);
        }
    }

    /// Notes that a player has opened a stream, or closed one. Tells whether the state shows it.
    pub fn note_stream(&mut self, side: Side, is_open: bool) -> bool {
        let before = self.streams[side];
        self.streams[side] = if is_open { before + 1 } else { before.saturating_sub(1) };
        (before > 0) != (self.streams[side] > 0)
    }

    /// Rises with every change that must be stored.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// How far it has got.
    pub fn status(&self) -> Status {
        match (self.ending, self.free_seat) {
            (Some(_), _) => Status::Over,
            (None, Some(_)) => Status::Waiting,
            (None, None) => Status::Playing,
        }
    }

    /// Whether it has ended in a way that counts in the score.
    pub fn has_result(&self) -> bool {
        self.score() != self.earlier_score
    }

    pub(super) fn was_cancelled(&self) -> bool {
        self.ending.is_some_and(|ending| ending.reason == Reason::Cancelled)
    }

    pub(super) fn require_playing(&self) -> Result<(), Refused> {
        match self.status() {
            Status::Waiting => Err(Code::NotStarted.because("nobody has joined yet")),
            Status::Playing => Ok(()),
            Status::Over => Err(Code::MatchOver.because("the match is over")),
        }
    }

    /// Follows every change, so that time runs for just those who are waited for.
    pub(super) fn note_change(&mut self, now: u64) {
        self.version += 1;
        self.run_clocks(now);
    }

    pub(super) fn run_clocks(&mut self, now: u64) {
        let (first, connected) = (self.referee.position().to_move(), self.connected());
        let mut asked = vec![first, !first];
        asked.retain(|&side| self.next_number(side).is_some());
        if let Some(clocks) = &mut self.clocks {
            clocks.run_for(&asked, connected, now);
        }
    }

    pub(super) fn connected(&self) -> Sides<bool> {
        Sides::from_fn(|side| self.streams[side] > 0)
    }

    pub(super) fn end(&mut self, winner: Option<Side>, reason: Reason) {
        self.ending = Some(Ending { winner, reason });
        (self.choice, self.free_seat, self.offers) = (None, None, Offers::default());
    }

    fn resign(&mut self, side: Side) -> Result<bool, Refused> {
        self.require_playing()?;
        self.end(Some(!side), Reason::Resignation);
        Ok(true)
    }

    fn cancel(&mut self) -> Result<bool, Refused> {
        if self.status() == Status::Waiting {
            self.end(None, Reason::Cancelled);
            return Ok(true);
        }
        self.require_playing()?;
        Err(Code::SeatTaken.because("someone has joined"))
    }
}

fn between_people(game: Match) -> Referee {
    // Aids are not stored, and a match that is read back must not seem to have had a head start.
    Referee { aids: Aids::default(), ..Referee::new(0, game, [Seat::Person, Seat::Person], 0) }
}

mod as_its_game {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(referee: &Referee, into: S) -> Result<S::Ok, S::Error> {
        referee.game().serialize(into)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Referee, D::Error> {
        Match::deserialize(from).map(between_people)
    }
}
