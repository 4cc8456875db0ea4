//! The saved matches, as this window knows them.

use mancala_referee::Referee;
use mancala_rules::Match;
use mancala_text::{Words, say};

use crate::{
    File, History, Writer,
    writer::{Change, Job},
};

/// Newest first.
#[derive(Default)]
pub struct SavedMatches(Vec<Referee>);

/// Another window had been there first, so storage does not hold just what this one sent.
pub struct MatchMerged {
    /// This window's copy.
    pub sent: Referee,
    /// What storage holds of it now.
    pub now: Referee,
    /// The copy that kept its id, if `now` had to take another.
    pub(crate) beside: Option<Referee>,
}

impl MatchMerged {
    /// Whether the match has more to it than this window knew.
    pub fn went_on(&self) -> bool {
        !self.now.is_unchanged_from(&self.sent)
    }

    /// What the player should be told, if anything.
    pub fn notice(&self, words: Words) -> Option<String> {
        match self.beside {
            Some(_) => Some(say!(words, "both-are-kept")),
            None => self.went_on().then(|| say!(words, "went-on-elsewhere")),
        }
    }
}

impl SavedMatches {
    /// The one that was saved last.
    pub fn latest(&self) -> Option<&Referee> {
        self.0.first()
    }

    /// Newest first.
    pub fn all(&self) -> impl Iterator<Item = &Referee> {
        self.0.iter()
    }

    /// By its id.
    pub fn find(&self, id: u64) -> Option<&Referee> {
        self.all().find(|copy| copy.id() == id)
    }

    /// Those that can be resumed in place of `active`.
    pub fn unfinished(&self, active: &Referee) -> impl Iterator<Item = &Referee> {
        // A game that was resigned is under way by the rules, but is kept only for its variations.
        let waits =
            |it: &Referee| it.is_under_way() && !(it.is_explored() && it.result().is_some());
        self.all().filter(move |other| other.id() != active.id() && waits(other))
    }

    /// Stores a match under `id`, with any new result. Returns the time that it is saved at.
    pub fn save(
        &mut self,
        active: &Referee,
        id: u64,
        now: u64,
        history: &mut History,
        writer: &Writer,
    ) -> u64 {
        let known = self.find(active.id());
        let has_new_result = known.is_some_and(|was| has_new_result(active, was));
        let previous = known.filter(|known| known.saved_at() == active.saved_at()).cloned();
        // The clock can be set back, but the order of saves must hold.
        let after_latest = self.latest().map_or(0, |latest| latest.saved_at().saturating_add(1));
        let (mut copy, saved_at) = (active.clone(), now.max(after_latest));
        copy.set_save_identity(id, saved_at);
        if has_new_result {
            history.keep(copy.clone(), writer);
        }
        self.put(copy.clone());
        writer.send(Job::Store(Change { file: File::Match(copy), previous }.into()));
        saved_at
    }

    /// Makes a place for the variations of a record that is only reviewed. It counts as the oldest,
    /// so it displaces no match, and it is stored with its first variation.
    pub fn make_place_for(&mut self, reviewed: &Referee) {
        if self.find(reviewed.id()).is_none() {
            let mut copy = reviewed.clone();
            copy.set_save_identity(copy.id(), 0);
            self.put(copy);
        }
    }

    /// Adds a line from the start to the match with this id, if it is saved.
    pub fn keep_variation(&mut self, id: u64, line: &Match, writer: &Writer) {
        let Some(mut copy) = self.find(id).cloned() else { return };
        copy.keep_variation(line);
        // It is a later copy, but the match was played no later than it was.
        copy.set_save_identity(id, copy.saved_at().saturating_add(1));
        self.put(copy.clone());
        writer.store(File::Match(copy));
    }

    /// Removes a match. It comes back if another window has gone on with it.
    pub fn delete(&mut self, id: u64, writer: &Writer) {
        for copy in self.0.extract_if(.., |copy| copy.id() == id) {
            writer.send(Job::Remove(copy.into()));
        }
    }

    /// Storage has merged the copies already, but a reading can be older than this window's save.
    pub fn take_in(&mut self, copy: &Referee) {
        if self.find(copy.id()).is_none_or(|known| known.saved_at() < copy.saved_at()) {
            self.put(copy.clone());
        }
    }

    /// Returns false if this window has gone on since. Then its next save settles the matter.
    pub fn catch_up(&mut self, MatchMerged { sent, now, beside }: &MatchMerged) -> bool {
        let is_later = |known: &Referee| {
            known.saved_at() != sent.saved_at() && known != now && Some(known) != beside.as_ref()
        };
        if self.find(sent.id()).is_some_and(is_later) {
            return false;
        }
        [now].into_iter().chain(beside).for_each(|copy| self.put(copy.clone()));
        true
    }

    /// Removes the earlier matches that cannot be resumed: those that ended, and those never begun.
    /// Those with no variations go at the start. Once the history is read, so do those whose result
    /// holds their variations. A match that was opened finished has no result there.
    pub fn tidy(&mut self, history: &History, writer: &Writer) {
        let is_spent = |copy: &mut Referee| {
            let has_its_lines = |result: Referee| result.clone().with_variations_of(copy) == result;
            let can_go = match history.is_read {
                false => !copy.is_explored(),
                true => copy.is_explored() && history.open(copy.id()).is_some_and(has_its_lines),
            };
            can_go && !copy.is_under_way()
        };
        for spent in self.0.extract_if(self.0.len().min(1).., is_spent) {
            writer.send(Job::Remove(spent.into()));
        }
    }

    fn put(&mut self, copy: Referee) {
        self.0.retain(|other| other.id() != copy.id());
        self.0.insert(self.0.partition_point(|other| other.saved_at() > copy.saved_at()), copy);
    }
}

/// Redo can bring back a result that came in a finished record.
fn has_new_result(now: &Referee, was: &Referee) -> bool {
    let was_opened = was.source().is_some_and(|record| record.game() == now.game());
    now.position().is_over() && now.game() != was.game() && !was_opened
}
