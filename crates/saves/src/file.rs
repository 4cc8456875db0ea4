//! The kinds of file that are stored, and how two copies of each become one. tests/data/saves has
//! a sample of each version, and a change to a format must keep opening all of them.

use mancala_referee::{Referee, format::Unusable, live::Ticket};

use crate::{Analyses, Attempts, Key, SettingsFile, Tournaments};

/// What a [`Key`] of the same name holds.
#[expect(missing_docs, reason = "each is as its key says")]
#[derive(Clone, PartialEq)]
pub enum File {
    Settings(SettingsFile),
    Analyses(Analyses),
    Tournaments(Tournaments),
    Match(Referee),
    Live(Ticket),
    Played(Referee),
    /// With the id of its lesson or puzzle.
    Solved(String, Attempts),
}

impl File {
    /// Reads the text as what its key should hold.
    pub fn read(key: Key, text: &str) -> Result<Self, Unusable> {
        match key {
            Key::Settings => SettingsFile::from_save(text).map(Self::Settings),
            Key::Analyses => Analyses::from_save(text).map(Self::Analyses),
            Key::Tournaments => Tournaments::from_save(text).map(Self::Tournaments),
            Key::Match(_) => Referee::from_save(text).map(Self::Match),
            Key::Live(_) => Ticket::from_save(text).map(Self::Live),
            Key::Played(_) => Referee::from_save(text).map(Self::Played),
            Key::Solved(id) => Attempts::from_save(text).map(|it| Self::Solved(id.into(), it)),
        }
    }

    /// Where it is stored.
    pub fn key(&self) -> Key<'_> {
        match self {
            Self::Settings(_) => Key::Settings,
            Self::Analyses(_) => Key::Analyses,
            Self::Tournaments(_) => Key::Tournaments,
            Self::Match(copy) => Key::Match(copy.id()),
            Self::Live(ticket) => Key::Live(ticket.id()),
            Self::Played(result) => Key::Played(result.id()),
            Self::Solved(id, _) => Key::Solved(id),
        }
    }

    /// As it is stored.
    pub fn text(&self) -> String {
        match self {
            Self::Settings(settings) => settings.to_save(),
            Self::Analyses(analyses) => analyses.to_save(),
            Self::Match(copy) | Self::Played(copy) => copy.to_save(),
            Self::Tournaments(tournaments) => tournaments.to_save(),
            Self::Live(ticket) => ticket.to_save(),
            Self::Solved(_, attempts) => attempts.to_save(),
        }
    }

    /// One file with all that two copies under one key hold. Where neither has the better claim,
    /// this one's word stands. `None` if both must be kept, which only matches and results can ask.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Settings(a), Self::Settings(b)) => Some(Self::Settings(a.merge(b))),
            (Self::Analyses(a), Self::Analyses(b)) => Some(Self::Analyses(a.merge(b))),
            (Self::Tournaments(a), Self::Tournaments(b)) => Some(Self::Tournaments(a.merge(b))),
            (Self::Match(a), Self::Match(b)) => a.merge(b).map(Self::Match),
            (Self::Live(a), Self::Live(b)) => Some(Self::Live(a.clone().merge(b.clone()))),
            (Self::Played(a), Self::Played(b)) => a.merge_results(b).map(Self::Played),
            (Self::Solved(id, a), Self::Solved(_, b)) => {
                Some(Self::Solved(id.clone(), a.merge(*b)))
            }
            _ => unreachable!("a key holds one kind of file"),
        }
    }

    /// The same, for a match that was changed from `previous`. Where only one copy has changed,
    /// that change stands, even one that drops moves.
    pub(crate) fn merge_change(&self, other: &Self, previous: Option<&Referee>) -> Option<Self> {
        let is_unchanged = |file: &Self| match (file, previous) {
            (Self::Match(copy), Some(previous)) => copy.is_unchanged_from(previous),
            _ => false,
        };
        match (is_unchanged(self), is_unchanged(other)) {
            (_, true) => Some(self.clone()),
            (true, false) => Some(other.clone()),
            (false, false) => self.merge(other),
        }
    }

    /// Gives it another key, so that it can be kept beside a copy that it does not merge with.
    pub(crate) fn move_to_spare_key(&mut self) {
        match self {
            Self::Match(copy) | Self::Played(copy) => copy.move_to_spare_id(),
            Self::Settings(_)
            | Self::Analyses(_)
            | Self::Tournaments(_)
            | Self::Live(_)
            | Self::Solved(..) => {
                unreachable!("these merge")
            }
        }
    }

    /// Windows know the later of two stored copies of a match by its time.
    pub(crate) fn date_after(&mut self, replaced: &Self) {
        if let (Self::Match(now), Self::Match(was)) = (self, replaced) {
            now.set_save_identity(now.id(), now.saved_at().max(was.saved_at().saturating_add(1)));
        }
    }
}
