//! One game, with what a list shows of it ready to hand.

use mancala_rules::{Fault, Record, Side};
use serde::{Deserialize, Serialize};

use crate::GameResult;

/// The most of a name or a date that is searched and listed. The record keeps it all.
const MOST_CHARS: usize = 64;
/// South's and North's, as OGN, PlayOK and PlayStrategy have them.
const RATING_TAGS: [[&str; 3]; 2] =
    [["SouthElo", "WhiteElo", "P1Elo"], ["NorthElo", "BlackElo", "P2Elo"]];

/// A game as it is stored. Its whole record is read only when it is opened.
#[derive(Serialize, Deserialize)]
pub struct Game {
    /// Its place in its file, from 1.
    pub number: usize,
    /// The same for two copies of a game, whatever comments they have.
    pub(crate) id: u64,
    /// South's and North's. An unknown one is empty.
    pub names: [String; 2],
    /// An unknown one is 0.
    pub ratings: [u16; 2],
    /// As the record has it, or empty.
    pub date: String,
    /// For South.
    pub result: GameResult,
    /// Its rules and its start, by their place among those of its part.
    pub(crate) start: usize,
    /// A letter each.
    pub moves: String,
    pub(crate) link: String,
}

impl Game {
    pub(crate) fn new(number: usize, record: &Record) -> Result<Self, Fault> {
        let link = record.to_link("");
        if link.len() > Record::MAX_BYTES {
            return Err(Fault::LinkTooLarge);
        }
        // PGN writes an unknown date as `????.??.??`.
        let tag = |name| record.tag(name).filter(|it| !it.starts_with('?')).unwrap_or_default();
        let listed = |text: &str| String::from_iter(text.trim().chars().take(MOST_CHARS));
        let names = Side::BOTH.map(|side| listed(record.name(side).unwrap_or_default()));
        let rating = |tags: [_; 3]| tags.into_iter().find_map(|it| tag(it).parse().ok());
        let result = GameResult::of(record.outcome().map(|outcome| outcome.winner()));
        let (game, moves) = (record.game(), record.game().moves_text());
        let setup = format!("{} {} {}", game.rules().name, game.start(), result as u8);
        let occasion = ["Date", "Time", "Round"].map(tag);
        Ok(Self {
            number,
            id: fingerprint([&*setup, &moves, &names[0], &names[1]].into_iter().chain(occasion)),
            names,
            ratings: RATING_TAGS.map(|tags| rating(tags).unwrap_or(0)),
            date: listed(tag("Date")),
            result,
            start: 0,
            moves,
            link,
        })
    }

    /// All of it, with its tags, comments and variations.
    pub fn record(&self) -> Result<Record, Fault> {
        Record::from_link(&self.link)
    }
}

/// 64-bit FNV-1a, which unlike the standard library's hash stays the same from version to version.
pub(crate) fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let bytes = texts.into_iter().flat_map(|text| text.bytes().chain([0]));
    bytes.fold(BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
