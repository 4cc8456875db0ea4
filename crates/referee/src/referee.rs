//! The match and what can be asked about it.

use std::collections::BTreeMap;

use mancala_rules::{Deal, Match, Pit, Position, Record, Ruleset, Side};

use crate::{Aids, Seat, Who};

/// A match with its players. Only [`Referee::obey`] changes what has been played.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    pub(crate) id: u64,
    pub(crate) saved_at: u64,
    /// As the viewer may know it.
    pub(crate) game: Match,
    /// The real last move, while `game` has a stand-in for it.
    pub(crate) secret: Option<Pit>,
    /// South's, then North's.
    pub(crate) seats: [Seat; 2],
    /// By a move's index, the name of the seat that played it, where another has that side now.
    pub(crate) played_by: BTreeMap<usize, String>,
    pub(crate) random_seed: u64,
    /// How the start was come by. The matches that follow are dealt likewise.
    pub(crate) deal: Deal,
    /// Moves taken back, in the order that they were played.
    pub(crate) redo: Vec<Pit>,
    /// Explored lines, each from the start. None goes on from another.
    pub(crate) variations: Vec<Vec<Pit>>,
    pub(crate) aids: Aids,
    pub(crate) has_ended: bool,
    /// The moves of each ending that was taken back.
    pub(crate) undone_endings: Vec<String>,
    pub(crate) ended_under_old_rule: bool,
    pub(crate) record: Option<Record>,
    pub(crate) own_side: Option<Side>,
    /// What its links call it, once it is played by link.
    pub(crate) link_id: Option<u64>,
    /// How many moves at the start cannot be taken back.
    pub(crate) given_moves: usize,
    /// A person moves for both sides, whoever is seated.
    pub(crate) is_study: bool,
    /// In a live match, nobody here may move until the server has said more.
    pub(crate) awaits_server: bool,
}

impl Referee {
    /// A match that goes on from `game`. The random seed decides the computer's choices.
    pub fn new(id: u64, game: Match, seats: [Seat; 2], random_seed: u64) -> Self {
        let head_start = *game.position() != game.rules().opening(game.start().to_move());
        Self {
            id,
            saved_at: 0,
            has_ended: game.position().is_over(),
            undone_endings: Vec::new(),
            ended_under_old_rule: false,
            game,
            secret: None,
            seats,
            played_by: BTreeMap::new(),
            random_seed,
            deal: Deal::Usual,
            redo: Vec::new(),
            variations: Vec::new(),
            aids: Aids { head_start, ..Aids::default() },
            record: None,
            own_side: None,
            link_id: None,
            given_moves: 0,
            is_study: false,
            awaits_server: false,
        }
        .concealed()
    }

    /// Notes that its start came from this deal, and so is no head start.
    pub fn dealt(mut self, deal: Deal) -> Self {
        self.aids.head_start &= deal == Deal::Usual || !self.moves().is_empty();
        Self { deal, ..self }
    }

    /// How its start was come by. A position that was typed in or sent counts as usual.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// What its save and its result are stored under.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// When the copy that this one comes from was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> u64 {
        self.saved_at
    }

    /// Notes where and when it is saved. That changes nothing about the match.
    pub fn set_save_identity(&mut self, id: u64, saved_at: u64) {
        (self.id, self.saved_at) = (id, saved_at);
    }

    /// The setup and the moves, with a stand-in for a choice that is secret from those at this device.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Ruleset {
        self.game.rules()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Pit] {
        self.game.moves()
    }

    /// The position after them.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The pits that the last move lifted: two where both chose at once, and none that is secret.
    pub fn last_lifted(&self) -> &[Pit] {
        let lifted = match self.game.positions() {
            _ if self.hidden_choice().is_some() => 0,
            [.., before, _] => 1 + usize::from(before.is_chosen_unseen()),
            _ => 0,
        };
        &self.moves()[self.moves().len() - lifted..]
    }

    /// What the computer's choices are drawn from.
    pub fn random_seed(&self) -> u64 {
        self.random_seed
    }

    /// The help that has been used.
    pub fn aids(&self) -> Aids {
        Aids { head_start: self.aids.head_start || self.has_changed_hands(), ..self.aids }
    }

    /// Whether play has stopped. Only its server ends a live match, by the rules or otherwise.
    pub fn is_over(&self) -> bool {
        if self.is_live() && !self.is_study { self.has_ended } else { self.position().is_over() }
    }

    /// Whether it has had a result, even if an undo has since taken that back.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The record or link that it was opened from, with its names, tags and comments.
    pub fn source(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The [open moves](Self::open_moves), with whatever still applies of [`Self::source`].
    pub fn to_record(&self) -> Record {
        self.record_of(self.open_game())
    }

    pub(crate) fn record_of(&self, game: Match) -> Record {
        match &self.record {
            Some(record) => record.with_game(game),
            None => Record::new(game),
        }
    }

    /// Who sits on a side.
    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    /// Who is asked for the next move.
    pub fn mover(&self) -> &Seat {
        match self.position().to_move() {
            _ if self.is_study => &Seat::Person,
            _ if self.awaits_server => &Seat::Remote,
            side if self.moves_by_link(side) => &Seat::Remote,
            side => self.seat(side),
        }
    }

    /// Whether a person sits on either side.
    pub fn has_person(&self) -> bool {
        self.seats.iter().any(Seat::is_person)
    }

    /// The side of the only person, when there is just one.
    pub fn lone_person(&self) -> Option<Side> {
        let is_alone = |&side: &Side| self.seat(side).is_person() && !self.seat(!side).is_person();
        Side::BOTH.into_iter().find(is_alone)
    }

    /// In a match that two people play by link, the side of the one at this device.
    pub fn own_side(&self) -> Option<Side> {
        self.own_side.filter(|_| self.seats.iter().all(Seat::is_person))
    }

    /// Whether a person only goes over it, and moves for both sides.
    pub fn is_study(&self) -> bool {
        self.is_study
    }

    /// Whether two people play it at this one device.
    pub fn shares_a_device(&self) -> bool {
        self.seats.iter().all(Seat::is_person) && self.own_side.is_none() && !self.is_study
    }

    /// The side of the one person who plays at this device, if there is just one.
    pub fn sole_player(&self) -> Option<Side> {
        self.lone_person().or(self.own_side())
    }

    /// The side that is drawn nearest and named first: the person's at this device, or else South.
    pub fn near_side(&self) -> Side {
        self.sole_player().unwrap_or_default()
    }

    /// How a side's player is spoken of.
    pub fn who(&self, side: Side) -> Who {
        match self.seat(side) {
            Seat::Computer(level) => return self.level_on(side, level.id()),
            Seat::Program(name) => return Who::Named(name.clone()),
            _ => {}
        }
        match (self.lone_person(), self.recorded_name(side)) {
            (Some(person), _) if person == side => Who::You,
            _ if self.own_side() == Some(side) => Who::You,
            (Some(_), _) if *self.seat(side) == Seat::Script => Who::Computer,
            (_, Some(name)) if self.has_person() || self.is_live() => Who::Named(name.into()),
            (Some(_), _) => Who::Friend,
            (None, _) if self.own_side() == Some(!side) => Who::Friend,
            (None, _) => Who::Side(side),
        }
    }

    pub(crate) fn level_on(&self, side: Side, id: &str) -> Who {
        Who::Level(id.into(), (self.seat(!side).name() == id).then_some(side))
    }

    /// The name that the record gives a side, unless it is blank.
    pub fn recorded_name(&self, side: Side) -> Option<&str> {
        self.record.as_ref()?.name(side).filter(|name| !name.trim().is_empty())
    }

    /// Whether someone far away plays in it.
    pub fn is_live(&self) -> bool {
        self.seats.contains(&Seat::Remote)
    }

    /// Whether the engine may be asked about it. A live match must have ended first.
    pub fn allows_help(&self) -> bool {
        !self.is_live() || self.has_ended
    }

    /// Who won, and `Some(None)` after a draw. Its record may tell of an end that the rules did
    /// not make, such as a resignation.
    pub fn result(&self) -> Option<Option<Side>> {
        match self.record.as_ref().filter(|record| *record.game() == self.game) {
            Some(record) => record.outcome().map(|outcome| outcome.winner()),
            None => self.position().is_over().then(|| self.position().score().leader()),
        }
    }

    /// Whether it has been begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        (!self.moves().is_empty() || !self.redo.is_empty()) && !self.position().is_over()
    }

    /// Whether starting again would take any move back.
    pub fn can_restart(&self) -> bool {
        self.moves().len() > self.given_moves
    }

    /// How many moves the player to move has already made in this turn, with one hand in play.
    pub fn moves_this_turn(&self) -> usize {
        let now = self.position();
        let same_turn = |then: &&Position| {
            then.to_move() == now.to_move()
                && then.round() == now.round()
                && then.other_hand().is_none()
        };
        self.game.positions().iter().rev().skip(1).take_while(same_turn).count()
    }
}
