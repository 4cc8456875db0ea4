//! The short code that names a tournament, and the link that holds it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::live::{Address, Invitation};

/// Six letters and digits, such as `KX742M`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct JoinCode(String);

impl JoinCode {
    /// None is easily taken for another, and with no vowels they spell no word.
    pub const LETTERS: &str = "23456789CDFHJKMNPRTVWX";
    /// How many of them a code has.
    pub const LENGTH: usize = 6;

    /// Reads one in any case, and with any spaces or hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
        let code = String::from_iter(letters.take(Self::LENGTH + 1)).to_ascii_uppercase();
        let is_sound = code.chars().all(|letter| Self::LETTERS.contains(letter));
        (is_sound && code.len() == Self::LENGTH).then_some(Self(code))
    }

    /// In two halves, to be read from across a room: `KX7 42M`.
    pub fn spaced(&self) -> String {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        format!("{first} {second}")
    }
}

impl TryFrom<String> for JoinCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("it is not a tournament's code")
    }
}

impl From<JoinCode> for String {
    fn from(code: JoinCode) -> Self {
        code.0
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A tournament on a server. It is written `SITE#tournament=CODE`, and then `&seat=…` if it moves
/// a role to another device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentLink {
    /// Where the tournament is.
    pub server: Address,
    /// Which one it is.
    pub code: JoinCode,
    /// What gets the organiser or a player their own role on another device.
    pub transfer: Option<String>,
}

impl TournamentLink {
    const MARK: &str = "#tournament=";

    /// Whether the text is meant as one, so that a faulty one gets the right complaint.
    pub fn is_in(text: &str) -> bool {
        Invitation::is_marked(text, Self::MARK)
    }

    /// Finds one in a message, whatever stands around it.
    pub fn find(text: &str) -> Option<Self> {
        let Invitation { server, id, transfer } = Invitation::find_marked(text, Self::MARK)?;
        Some(Self { server, code: JoinCode::parse(&id)?, transfer })
    }
}

impl fmt::Display for TournamentLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.server, Self::MARK, self.code)?;
        self.transfer.iter().try_for_each(|code| write!(f, "{}{code}", Invitation::SEAT_MARK))
    }
}
