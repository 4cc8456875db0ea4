//! The names that things are stored under. Each match, result and solved exercise has its own,
//! so that a failed write loses nothing else.

use std::fmt;

/// The name of one stored file.
#[derive(Clone, Copy, PartialEq)]
pub enum Key<'a> {
    /// The one file of settings.
    Settings,
    /// The one file of the latest analyses.
    Analyses,
    /// The one file of this device's part in tournaments.
    Tournaments,
    /// A match played on this device, or by link.
    Match(u64),
    /// The ticket of a live match.
    Live(u64),
    /// A finished match, in the history.
    Played(u64),
    /// A lesson or puzzle, by its id.
    Solved(&'a str),
}

impl<'a> Key<'a> {
    /// The prefixes of what the first frame needs. The history can be long, and comes later.
    pub const AT_START: [&'static str; 6] =
        ["settings", "analyses", "tournaments", "match-", "live-", "solved-"];
    /// Those that the menus read again, to show what other windows have done.
    pub(crate) const FOR_MENUS: [&'static str; 4] = ["settings", "tournaments", "match-", "live-"];
    pub(crate) const HISTORY: &'static str = "played-";
    pub(crate) const ALL: [&'static str; 7] =
        ["settings", "analyses", "tournaments", "match-", "live-", "solved-", Self::HISTORY];

    /// `None` if it is not one of the game's own. Nothing else in the data folder is touched.
    pub fn parse(text: &'a str) -> Option<Self> {
        let number = |id: &str| u64::from_str_radix(id, 16).ok().filter(|_| id.len() == 16);
        let is_id = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-');
        match text.split_once('-') {
            None if text == "settings" => Some(Self::Settings),
            None if text == "analyses" => Some(Self::Analyses),
            None if text == "tournaments" => Some(Self::Tournaments),
            Some(("match", id)) => number(id).map(Self::Match),
            Some(("live", id)) => number(id).map(Self::Live),
            Some(("played", id)) => number(id).map(Self::Played),
            Some(("solved", id)) if id.chars().all(is_id) => Some(Self::Solved(id)),
            _ => None,
        }
    }

    /// The same for a match, its ticket and its result.
    pub(crate) fn subject(self) -> Self {
        match self {
            Self::Live(id) | Self::Played(id) => Self::Match(id),
            other => other,
        }
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => write!(f, "settings"),
            Self::Analyses => write!(f, "analyses"),
            Self::Tournaments => write!(f, "tournaments"),
            Self::Match(id) => write!(f, "match-{id:016x}"),
            Self::Live(id) => write!(f, "live-{id:016x}"),
            Self::Played(id) => write!(f, "played-{id:016x}"),
            Self::Solved(id) => write!(f, "solved-{id}"),
        }
    }
}
