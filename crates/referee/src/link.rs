//! A match played by link: what a link carries, and which known match one that arrives belongs to.

use mancala_rules::{Match, Record, Rules, Side};

use crate::{Referee, Seat};

/// What a match from outside is to those that are known here.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// A known match, brought up to the link.
    Continues(Referee),
    /// A known match that has already gone further, as it stands.
    Outdated(Referee),
    /// A second copy of a known match, since each has moves that the other lacks.
    Branches(Referee),
    /// No match that is known.
    New(Referee),
}

impl Referee {
    /// The same match, not yet begun, to be played by link with the one at this device on
    /// `own_side`. The players take turns, since a link can keep no choice secret.
    pub fn by_link(mut self, own_side: Side) -> Self {
        if self.position().is_chosen_unseen() {
            let rules = Rules { together: false, ..Rules::clone(self.rules()) };
            let rules = rules.try_into().expect("any game can be played in turns");
            (self.game, self.secret) = (Match::new(rules, self.game.start().to_move()), None);
        }
        Self { own_side: Some(own_side), link_id: Some(self.id), ..self }
    }

    /// A link's match. A link is sent to the one whose turn it is.
    pub fn followed_by_link(&self, id: u64, mut record: Record) -> Self {
        let (link_id, position) = (record.take_match_id(), *record.game().position());
        let mut next = Self { link_id, ..self.followed_by_record(id, record) };
        // A start together is for one device, unless it was begun by link when that was offered.
        let needs_one_device =
            next.rules().together && link_id.is_some() && next.hidden_choice().is_none();
        next.own_side = (!position.is_over() && !needs_one_device).then(|| position.to_move());
        next.concealed()
    }

    /// What its links call it, on both players' devices. A study is no match to go on with.
    pub fn link_id(&self) -> Option<u64> {
        (!self.is_study).then(|| self.link_id.unwrap_or(self.id))
    }

    /// An address that opens it on the page at `page_url`, as the match with this id.
    pub fn to_link(&self, page_url: &str, link_id: u64) -> String {
        // A start together that was begun by link could not go on without its choices.
        let game = if self.awaits_sending() { self.game.clone() } else { self.open_game() };
        let mut record = self.record_of(game);
        record.set_match_id(link_id);
        record.to_link(page_url)
    }

    /// In a match played by link, whether the next link is for the one at this device to send.
    pub fn awaits_sending(&self) -> bool {
        match self.position().is_over() {
            true => self.moves().last().is_some_and(|last| self.own_side() == Some(last.side())),
            false => self.moves_by_link(self.position().to_move()),
        }
    }

    /// Whether this side's moves come only in links.
    pub(crate) fn moves_by_link(&self, side: Side) -> bool {
        self.own_side() == Some(!side) && !self.is_study
    }

    /// The side of the one at this device, in a match by link that has no name for them.
    pub fn unnamed_own_side(&self) -> Option<Side> {
        self.own_side().filter(|&side| self.recorded_name(side).is_none())
    }

    /// Gives this name to the one at this device, in a match by link that has none for them.
    pub fn signed(self, name: &str) -> Self {
        let unnamed = self.unnamed_own_side();
        self.with_names(Side::BOTH.map(|side| if unnamed == Some(side) { name } else { "" }))
    }

    /// Finds the place of a match that has come in a link or a record.
    pub fn arrival_among<'a>(self, known: impl IntoIterator<Item = &'a Self>) -> Arrival {
        let between_people = known.into_iter().filter(|it| it.seats.iter().all(Seat::is_person));
        let (copies, others): (Vec<_>, Vec<_>) =
            between_people.partition(|it| self.link_id.is_some() && it.link_id() == self.link_id);
        let is_on_its_line = |copy: &&Self| self.covers(copy) || copy.covers(&self);
        let furthest = copies.iter().copied().filter(is_on_its_line).max_by_key(|it| it.length());
        match (furthest, copies.first()) {
            (Some(copy), _) if copy.length() > self.length() => Arrival::Outdated(copy.clone()),
            (Some(copy), _) => Arrival::Continues(self.in_place_of(copy)),
            (None, Some(copy)) => Arrival::Branches(self.with_players_of(copy)),
            (None, None) => match self.guess_among(others) {
                Some(earlier) => Arrival::Continues(self.in_place_of(earlier)),
                None => Arrival::New(self),
            },
        }
    }

    fn length(&self) -> usize {
        self.moves().len()
    }

    /// The one match that this goes on from, of those that no link has yet given an id.
    fn guess_among<'a>(&self, mut known: Vec<&'a Self>) -> Option<&'a Self> {
        let is_sent_to = |side| self.position().is_over() || self.position().to_move() == side;
        known.retain(|earlier| {
            let same_name = |side| {
                self.recorded_name(side)
                    .zip(earlier.recorded_name(side))
                    .is_none_or(|(a, b)| a == b)
            };
            let is_likely = match self.length() > earlier.length() {
                true => earlier.own_side.is_some_and(is_sent_to),
                // The same one again. With an id, it is another match that began alike.
                false => self.link_id.is_none() && earlier.record.is_some(),
            };
            earlier.link_id.is_none()
                && (earlier.is_under_way() || earlier.is_explored())
                && self.covers(earlier)
                && Side::BOTH.into_iter().all(same_name)
                && is_likely
        });
        let longest = known.iter().map(|it| it.length()).max()?;
        known.retain(|it| it.length() == longest);
        known.pop().filter(|_| known.is_empty())
    }

    /// Each player has the last word on their own name.
    fn with_players_of(mut self, known: &Self) -> Self {
        self.own_side = known.own_side.or(self.own_side.filter(|_| !known.covers(&self)));
        let is_kept = |side| self.own_side == Some(side) || self.recorded_name(side).is_none();
        let names = Side::BOTH.map(|side| known.recorded_name(side).filter(|_| is_kept(side)));
        self.with_names(names.map(Option::unwrap_or_default)).concealed()
    }

    fn in_place_of(self, earlier: &Self) -> Self {
        let redo = earlier.line().get(self.length()..).unwrap_or_default().to_vec();
        let has_ended = self.has_ended || earlier.has_ended;
        let Self { game, secret, record, own_side, link_id, .. } = self.with_players_of(earlier);
        Self { game, secret, record, own_side, link_id, redo, has_ended, ..earlier.clone() }
    }
}
