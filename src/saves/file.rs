//! The kinds of file that are stored, and how two copies of each become one. tests/data/saves has
//! a sample of each version, and a change to a format must keep opening all of them.

use mancala_referee::{Referee, format::Unusable, live::Ticket};

use super::{Key, settings::SettingsFile, solved::Attempts};

#[derive(Clone, PartialEq)]
pub enum File {
    Settings(SettingsFile),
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
            Key::Match(_) => Referee::from_save(text).map(Self::Match),
            Key::Live(_) => Ticket::from_save(text).map(Self::Live),
            Key::Played(_) => Referee::from_save(text).map(Self::Played),
            Key::Solved(id) => Attempts::from_save(text).map(|it| Self::Solved(id.into(), it)),
        }
    }

    pub fn key(&self) -> Key<'_> {
        match self {
            Self::Settings(_) => Key::Settings,
            Self::Match(copy) => Key::Match(copy.id()),
            Self::Live(ticket) => Key::Live(ticket.id()),
            Self::Played(result) => Key::Played(result.id()),
            Self::Solved(id, _) => Key::Solved(id),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Settings(settings) => settings.to_save(),
            Self::Match(copy) | Self::Played(copy) => copy.to_save(),
            Self::Live(ticket) => ticket.to_save(),
            Self::Solved(_, attempts) => attempts.to_save(),
        }
    }

    /// One file with all that two copies under one key hold. Where neither has the better claim,
    /// this one's word stands. `None` if both must be kept, which only matches and results can ask.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Settings(a), Self::Settings(b)) => Some(Self::Settings(a.merge(b))),
            (Self::Match(a), Self::Match(b)) => a.merge(b).map(Self::Match),
            (Self::Live(a), Self::Live(b)) => Some(Self::Live(a.clone().merge(b.clone()))),
            (Self::Played(a), Self::Played(b)) => a.merge_results(b).map(Self::Played),
            (Self::Solved(id, a), Self::Solved(_, b)) => {
                Some(Self::Solved(id.clone(), a.merge(*b)))
            }
            _ => unreachable!("a key holds one kind of file"),
        }
    }
}
