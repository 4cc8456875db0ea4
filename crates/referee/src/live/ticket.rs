//! What a player or a watcher keeps of a live match.

use mancala_rules::{Match, OtherHand, Pit, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use super::{Address, Invitation, Move, Reason, Refused, Seated, State, Status};
use crate::{
    Referee, Seat,
    format::{self, Unusable, VERSION},
};

/// How long a seat is kept after the end, in case the friend offers a rematch.
const REMATCH_WITHIN_MS: u64 = 30 * 24 * 60 * 60 * 1_000;
/// A match that has ended is asked about this many times in as long as it has been quiet.
const ASKS_WHILE_QUIET: u64 = 100;

/// The latest state that was heard, and the player's own moves that it does not show yet.
/// That is all that is needed to go on after a restart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    server: Address,
    /// A watcher has none.
    seat: Option<Seated>,
    state: State,
    /// When the state was heard, in milliseconds since 1970.
    heard_at: u64,
    sent: Vec<Move>,
    /// The last move that the server refused, so that another copy does not bring it back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    refused: Option<Refusal>,
    /// Whether the match was on the table when this was saved.
    pub is_open: bool,
    /// Whether the player has been shown how the match ended.
    #[serde(default)]
    pub has_seen_the_end: bool,
    /// Whether the server has said, since that state, that it does not have the match or the seat.
    #[serde(default)]
    pub is_gone: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Refusal {
    sent: Move,
    /// The state's version at the time.
    version: u64,
    /// How many refusals there have been, with this one.
    count: u32,
}

impl Refusal {
    fn age(self) -> (u64, u32) {
        (self.version, self.count)
    }
}

#[derive(Serialize, Deserialize)]
struct TicketFile {
    version: u32,
    ticket: Ticket,
}

impl Ticket {
    /// It is refused if the state holds no match that these rules can play.
    pub fn new(
        server: Address,
        seat: Option<Seated>,
        state: State,
        heard_at: u64,
    ) -> Result<Self, Refused> {
        state.to_match()?;
        Ok(Self {
            server,
            seat,
            state,
            heard_at,
            sent: Vec::new(),
            refused: None,
            is_open: false,
            has_seen_the_end: false,
            is_gone: false,
        })
    }

    /// What it is stored under, and its result too. It is the same in every window, and a
    /// watcher's is never a player's.
    pub fn id(&self) -> u64 {
        let mut seed = [0; 32];
        seed.iter_mut().zip(self.state.id.bytes()).for_each(|(part, byte)| *part = byte);
        let mut numbers = ChaCha8Rng::from_seed(seed);
        numbers.set_stream(self.side().map_or(0, |side| side.index() as u64 + 1));
        numbers.random()
    }

    /// The link that joins the match, or watches it.
    pub fn invitation(&self) -> Invitation {
        Invitation { server: self.server.clone(), id: self.state.id.clone(), transfer: None }
    }

    /// The player's side and token.
    pub fn seat(&self) -> Option<&Seated> {
        self.seat.as_ref()
    }

    /// The player's side.
    pub fn side(&self) -> Option<Side> {
        self.seat().map(|seat| seat.side)
    }

    /// The player's seat in the rematch, once that is agreed.
    pub fn seat_in_rematch(&self) -> Option<Seated> {
        Some(self.seat()?.in_rematch(self.state.rematch.as_ref()?))
    }

    /// The latest state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// When that was heard, in milliseconds since 1970.
    pub fn heard_at(&self) -> u64 {
        self.heard_at
    }

    /// The player's moves that the state does not show, oldest first. Sending one again is safe.
    pub fn sent(&self) -> &[Move] {
        &self.sent
    }

    /// Takes a later state in.
    pub fn hear(&mut self, state: State, heard_at: u64) -> Result<(), Refused> {
        let game = state.to_match()?;
        let played = |sent: &Move| game.moves().get(sent.number.checked_sub(1)?).copied();
        self.sent.retain(|sent| sent.takebacks == Some(state.takebacks));
        // The rest of a turn means nothing once another device has begun it otherwise.
        let is_replaced = |sent: &Move| played(sent).is_some_and(|pit| pit != sent.pit);
        if state.status != Status::Playing || self.sent.iter().any(is_replaced) {
            self.sent.clear();
        }
        self.sent.retain(|sent| played(sent).is_none());
        (self.state, self.heard_at, self.is_gone) = (state, heard_at, false);
        Ok(())
    }

    /// Joins two copies of one ticket: the later state, and the unsent moves of either.
    ///
    /// Where they have different moves for one turn, this copy's stand, as its `is_open` does.
    #[must_use]
    pub fn merge(mut self, mut other: Self) -> Self {
        let age = |copy: &Self| (copy.state.version, copy.heard_at);
        let later = if age(&other) > age(&self) { &other } else { &self };
        let (state, heard_at) = (later.state.clone(), later.heard_at);
        let is_gone = [&self, &other].iter().any(|copy| copy.is_gone && age(copy) == age(later));
        let refused = other.refused.into_iter().chain(self.refused).max_by_key(|it| it.age());
        for copy in [&mut self, &mut other] {
            // A copy that knows of the refusal, or of a later state, may have made the move anew.
            if let Some(refused) = refused
                && copy.refused.map(Refusal::age) < Some(refused.age())
                && copy.state.version <= refused.version
            {
                copy.withdraw(refused.sent);
            }
            copy.refused = refused;
            copy.hear(state.clone(), heard_at).expect("the state was checked");
        }
        if other.sent.starts_with(&self.sent) {
            self.sent = other.sent;
        }
        self.has_seen_the_end |= other.has_seen_the_end;
        self.is_gone = is_gone;
        self
    }

    /// Whether the player is asked for a move.
    pub fn may_move(&self) -> bool {
        let (game, Some(side)) = (self.game(), self.side()) else { return false };
        match self.sent.last() {
            _ if self.is_gone => false,
            None => self.state.next[side].is_some(),
            Some(last) => {
                let position = game.position();
                last.number <= game.moves().len()
                    && position.to_move() == side
                    && !position.is_over()
            }
        }
    }

    /// Whether the player has made a move that the server is still waiting for.
    pub fn has_unsent_move(&self) -> bool {
        !self.sent.is_empty() && self.side().is_some_and(|side| self.state.next[side].is_some())
    }

    /// Notes the player's move, if it is legal, and returns what to send.
    pub fn choose(&mut self, pit: Pit) -> Option<Move> {
        let mut game = self.game();
        game.play(pit).ok().filter(|_| self.may_move())?;
        let takebacks = Some(self.state.takebacks);
        self.sent.push(Move { number: game.moves().len(), pit, takebacks });
        self.sent.last().copied()
    }

    /// Forgets a move that the server refused, and those after it. Tells whether it was known.
    pub fn withdraw(&mut self, refused: Move) -> bool {
        let Some(at) = self.sent.iter().position(|sent| *sent == refused) else { return false };
        self.sent.truncate(at);
        let count = self.refused.map_or(1, |last| last.count.saturating_add(1));
        self.refused = Some(Refusal { sent: refused, version: self.state.version, count });
        true
    }

    /// Whether a rematch is offered, or is agreed and has yet to be gone to.
    pub fn has_rematch_pending(&self) -> bool {
        !self.is_gone && (self.state.rematch.is_some() || self.state.offers.rematch.is_some())
    }

    /// Whether its player has a reason to go back to it.
    pub fn is_waiting(&self) -> bool {
        self.seat.is_some() && (!self.has_seen_the_end || self.has_rematch_pending())
    }

    /// Whether nothing more can come of it, at this time in milliseconds since 1970.
    pub fn is_spent(&self, now: u64) -> bool {
        let may_go_on = self.seat.is_some()
            && !self.is_gone
            && self.state.reason != Some(Reason::Cancelled)
            && self.state.tournament.is_none()
            && now < self.heard_at.saturating_add(REMATCH_WITHIN_MS);
        !self.is_waiting() && !may_go_on
    }

    /// How long to wait before asking how it stands again, after asking at this time. Seats are
    /// kept long after the end, and can be many, so a quiet one is asked about ever less often.
    pub fn pause_after_asking(&self, asked_at: u64) -> u64 {
        let has_ended = self.is_gone || self.state.status == Status::Over;
        // A rematch that is accepted begins at once, and its first turn may be timed.
        let is_quiet = has_ended && !self.has_rematch_pending();
        if is_quiet { asked_at.saturating_sub(self.heard_at) / ASKS_WHILE_QUIET } else { 0 }
    }

    /// The match as its player sees it.
    pub fn to_referee(&self) -> Referee {
        let seat = |side| if self.side() == Some(side) { Seat::Person } else { Seat::Remote };
        let has_ended = self.state.status == Status::Over;
        Referee {
            record: self.state.to_record().ok(),
            has_ended,
            awaits_server: !has_ended && !self.may_move(),
            ..Referee::new(self.id(), self.game(), Side::BOTH.map(seat), 0)
        }
    }

    /// The state's moves, then the player's own.
    ///
    /// Where the player chooses second of two at once, any pit stands in for the first choice,
    /// which moves no seed. The player's own then waits here until the real one is known.
    pub(super) fn game(&self) -> Match {
        let mut game = self.state.to_match().expect("the state was checked");
        for sent in &self.sent {
            if sent.number != game.moves().len() + 1 || game.play(sent.pit).is_err() {
                break;
            }
        }
        let position = game.position();
        if position.other_hand() == Some(OtherHand::Choosing)
            && self.side() == Some(!position.to_move())
            && self.state.status == Status::Playing
        {
            game.play(game.legal_moves()[0]).expect("it is legal");
        }
        game
    }

    /// The text of its save, which holds the token.
    pub fn to_save(&self) -> String {
        format::write(&TicketFile { version: VERSION, ticket: self.clone() })
    }

    /// Reads a save, and checks every move in it.
    pub fn from_save(text: &str) -> Result<Self, Unusable> {
        let TicketFile { ticket, .. } = format::read(text)?;
        ticket.state.to_match()?;
        Ok(ticket)
    }
}
