//! A record's tags, found by name in any case.

use std::collections::BTreeMap;

use crate::Side;

pub(super) const VARIANT: &str = "Variant";
pub(super) const RESULT: &str = "Result";
pub(super) const DATE: &str = "Date";
pub(super) const FEN: &str = "FEN";
pub(super) const SEEDS: &str = "Seeds";
pub(super) const EMPTY_CAPTURE: &str = "EmptyCapture";
pub(super) const TURN_LIMIT: &str = "TurnLimit";
pub(super) const ROUNDS: &str = "Rounds";
pub(super) const RULESET: &str = "Ruleset";
pub(super) const PLAY_OUT: &str = "PlayOut";
pub(super) const TOGETHER: &str = "Together";
/// These two tell how a live match ended, if the rules did not end it.
pub(super) const TERMINATION: &str = "Termination";
pub(super) const WINNER: &str = "Winner";
/// Keeps the text that stood above the tags.
pub(super) const TITLE: &str = "Title";
/// Carries the comment before the first move, which Aualé cannot read among the moves.
pub(super) const INTRO: &str = "Intro";

/// The usual tags, as they are spelt and in the order that they are written.
/// Links name them by their place here, so a change needs a new link format.
#[rustfmt::skip]
pub(super) const USUAL: [&str; 14] = [
    VARIANT, "Event", "Site", DATE, "Round", "South", "North", RESULT,
    FEN, SEEDS, EMPTY_CAPTURE, TURN_LIMIT, ROUNDS, RULESET,
];

/// The tag that names a player.
pub(super) fn player(side: Side) -> &'static str {
    match side {
        Side::South => "South",
        Side::North => "North",
    }
}

pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn usual_place(name: &str) -> Option<usize> {
    USUAL.iter().position(|usual| usual.eq_ignore_ascii_case(name))
}

/// Each tag's name and value, in the order that they are written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tags(BTreeMap<Key, (String, String)>);

/// The usual tags sort first, then the others by their names in lower case.
type Key = (usize, String);

fn key(name: &str) -> Key {
    (usual_place(name).unwrap_or(USUAL.len()), writable(name).to_lowercase())
}

fn writable(name: &str) -> String {
    match name {
        "" => "_".into(),
        _ => name.replace(|c| !is_name_char(c), "_"),
    }
}

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(&key(name)).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let spelling = usual_place(name).map_or_else(|| writable(name), |at| USUAL[at].into());
        self.0.insert(key(name), (spelling, value.into()));
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.0.remove(&key(name)).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.values().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
