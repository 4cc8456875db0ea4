//! Matches that are made from another, and how two copies of one match compare.

use mancala_rules::{Deal, Match, Pit, Record, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{Referee, Seat, Who};

impl Referee {
    /// Another match, whose random seed follows from this one's, so that a run of them repeats.
    pub fn followed_by(&self, id: u64, game: Match, seats: [Seat; 2]) -> Self {
        Self::new(id, game, seats, self.next_random_seed())
    }

    /// The same from a new deal, which the rules must allow.
    pub fn followed_by_deal(
        &self,
        id: u64,
        deal: Deal,
        rules: Ruleset,
        first: Side,
        seats: [Seat; 2],
    ) -> Self {
        let game = deal.start(rules, first, self.next_random_seed());
        self.followed_by(id, game.expect("the rules allow this deal"), seats).dealt(deal)
    }

    fn next_random_seed(&self) -> u64 {
        ChaCha8Rng::seed_from_u64(self.random_seed).random()
    }

    /// A record's match, for two people to play on.
    pub fn followed_by_record(&self, id: u64, record: Record) -> Self {
        let next = self.followed_by(id, record.game().clone(), [Seat::Person, Seat::Person]);
        Self { record: Some(record), ..next }
    }

    /// The same players in another game, each computer at a comparable place on its ladder.
    pub fn moved_to(&self, id: u64, game: Match) -> Self {
        let seats = self.seats.each_ref().map(|seat| seat.carried_to(self.rules(), game.rules()));
        self.followed_by(id, game, seats)
    }

    /// The same players from the same start, or from a new one if it was dealt.
    pub fn rematch(&self, id: u64) -> Self {
        self.opened_by(id, self.game.start().to_move())
    }

    /// A match from a position of its own starts there again, whoever `first` is.
    fn opened_by(&self, id: u64, first: Side) -> Self {
        let (rules, start, seats) = (self.rules(), self.game.start(), self.seats.clone());
        if self.deal == Deal::Usual && *start != rules.opening(start.to_move()) {
            return self.followed_by(id, self.game_after(0), seats);
        }
        self.followed_by_deal(id, self.deal, rules.clone(), first, seats)
    }

    /// A rematch with the same names and sides, and with the other one opening.
    pub fn return_match(&self, id: u64) -> Self {
        let next = self.opened_by(id, !self.game.start().to_move());
        let next =
            next.with_names(Side::BOTH.map(|side| self.recorded_name(side).unwrap_or_default()));
        self.own_side().into_iter().fold(next, Self::by_link)
    }

    /// Names South's player and North's. An empty name leaves a side as it is.
    pub fn with_names(mut self, names: [&str; 2]) -> Self {
        for (side, name) in Side::BOTH.into_iter().zip(names).filter(|(_, it)| !it.is_empty()) {
            self.record.get_or_insert_with(|| Record::new(self.game.clone())).set_name(side, name);
        }
        self
    }

    /// This match from its start. Once it has had a result, or a friend may hold a copy, it is
    /// another match, with `spare_id`.
    pub fn restarted(&self, spare_id: u64) -> Self {
        let is_another = self.has_ended || self.own_side.is_some() || self.link_id.is_some();
        let id = if is_another { spare_id } else { self.id };
        let game = self.game_after(self.given_moves);
        let fresh = Self::new(id, game, self.seats.clone(), self.random_seed).dealt(self.deal);
        let Self { saved_at, record, given_moves, is_study, .. } = self.clone();
        let next = Self { saved_at, record, given_moves, is_study, ..fresh };
        self.own_side().into_iter().fold(next, Self::by_link).concealed()
    }

    /// A copy after this many moves, with nothing to redo.
    pub fn rewound(&self, moves: usize) -> Self {
        let (game, redo) = (self.game_after(moves), Vec::new());
        Self { game, secret: None, redo, awaits_server: false, ..self.clone() }.concealed()
    }

    /// The same, of its [open moves](Self::open_moves), and a person moves for both sides.
    pub fn for_study(&self, id: u64, moves: usize) -> Self {
        Self { id, link_id: None, is_study: true, ..self.rewound(moves.min(self.open_moves())) }
            .concealed()
    }

    /// A study of another line from the same start, between the same players.
    pub fn along(&self, line: Match) -> Self {
        Self { game: line, ..self.for_study(self.id, 0) }
    }

    /// Whether the move at this index can be tried again. A person who met the computer is not
    /// given its moves.
    pub fn can_retry(&self, index: usize) -> bool {
        index < self.moves().len()
            && (self.lone_person().is_none() || self.who_played(index) == Who::You)
    }

    /// A copy in which a person makes the move at this index again, and plays on against the
    /// level that was met, or else the strongest.
    pub fn for_retry(&self, id: u64, index: usize) -> Option<Self> {
        let mover = self.moves().get(index).filter(|_| self.can_retry(index))?.side();
        let mut retry = Self { given_moves: index, is_study: false, ..self.for_study(id, index) };
        if self.seat(!mover).level().is_none() {
            retry.seats[(!mover).index()] = Seat::strongest(self.rules());
        }
        retry.seats[mover.index()] = Seat::Person;
        Some(retry)
    }

    /// Whether this copy has every move of the other, those taken back included.
    pub fn covers(&self, other: &Self) -> bool {
        (self.rules(), self.game.start()) == (other.rules(), other.game.start())
            && self.line().starts_with(&other.line())
    }

    /// The real moves, then those taken back.
    pub(crate) fn line(&self) -> Vec<Pit> {
        let known = self.moves().len() - usize::from(self.secret.is_some());
        [&self.moves()[..known], self.secret.as_slice(), &self.redo].concat()
    }

    pub(crate) fn game_after(&self, moves: usize) -> Match {
        let mut game = self.whole_game();
        game.truncate(moves);
        game
    }
}
