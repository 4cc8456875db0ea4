//! Who won, as PGN writes it and as people do.

use std::{cmp::Ordering, fmt};

use super::{
    cells::{LOST_LETTER, ends_line, is_filler},
    reader::Reader,
    tags::{RESULT, TERMINATION, Tags, WINNER},
};
use crate::{Side, typography::is_blank};

/// The result of a game that goes on.
pub(super) const UNFINISHED: &str = "*";
const HALF_POINT: [&str; 4] = ["1/2", "½", "0,5", "0.5"];
const BETWEEN_POINTS: [char; 5] = ['-', '–', '—', ':', LOST_LETTER];

/// How a match turned out. It prints as `1-0` (South won), `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome(pub(super) Option<Side>);

impl Outcome {
    /// Who won, unless it was a draw.
    pub fn winner(self) -> Option<Side> {
        self.0
    }

    pub(super) fn in_tags(tags: &Tags) -> Option<Self> {
        let says = |tag, word: &str| tags.get(tag).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let winner = Side::BOTH.into_iter().find(|side| says(WINNER, &side.to_string()));
        let is_drawn = ["agreement", "length", "decision"].iter().any(|it| says(TERMINATION, it));
        let told = (winner.is_some() || is_drawn).then_some(Self(winner));
        tags.get(RESULT).and_then(Self::parse).or(told)
    }

    /// Reads a result in points or in seeds.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Written::parse(text)?.outcome()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Some(Side::South) => "1-0",
            Some(Side::North) => "0-1",
            None => "1/2-1/2",
        })
    }
}

/// Takes a result in points, such as `0,5 - 0,5`, or a row with any score after a word in any
/// language, such as `Result: 82 - 80`. Returns it as PGN writes it.
pub(super) fn take_result(reader: &mut Reader<'_>) -> Option<String> {
    let mut ahead = *reader;
    let written = if ahead.take_word().is_some() {
        let is_between = |c| !ends_line(c) && (is_filler(c) || BETWEEN_POINTS.contains(&c));
        let take_gap = |reader: &mut Reader<'_>| !reader.take_while(is_between).is_empty();
        take_gap(&mut ahead);
        Written::take(&mut ahead, take_gap)?
    } else {
        Written::take(&mut ahead, take_dash).filter(|it| it.is_in_points())?
    };
    *reader = ahead;
    Some(written.to_string())
}

/// Whether it is `1-0`, `0-1` or a half each, and not a count of seeds.
pub(super) fn is_in_points(result: &str) -> bool {
    Written::parse(result).is_some_and(Written::is_in_points)
}

/// A score in its usual spelling. Any other text stays as it is.
pub(super) fn respelt(result: &str) -> String {
    Written::parse(result).map_or_else(|| result.into(), |it| it.to_string())
}

#[derive(Clone, Copy)]
enum Written {
    HalfEach,
    Numbers(u8, u8),
}

impl Written {
    fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader::new(text.trim());
        Self::take(&mut reader, take_dash).filter(|_| reader.rest.is_empty())
    }

    fn take(reader: &mut Reader<'_>, take_gap: impl Fn(&mut Reader<'_>) -> bool) -> Option<Self> {
        let written = if take_half(reader) {
            (take_gap(reader) && take_half(reader)).then_some(Self::HalfEach)?
        } else {
            let south = take_number(reader).filter(|_| take_gap(reader))?;
            Self::Numbers(south, take_number(reader)?)
        };
        // More digits would make it a date.
        let after = reader.rest.strip_prefix(['-', '.', '/']).unwrap_or(reader.rest);
        (!after.starts_with(|c: char| c.is_ascii_digit())).then_some(written)
    }

    fn is_in_points(self) -> bool {
        matches!(self, Self::HalfEach | Self::Numbers(1, 0) | Self::Numbers(0, 1))
    }

    fn outcome(self) -> Option<Outcome> {
        Some(Outcome(match self {
            Self::Numbers(0, 0) => return None,
            Self::Numbers(south, north) => match south.cmp(&north) {
                Ordering::Greater => Some(Side::South),
                Ordering::Less => Some(Side::North),
                Ordering::Equal => None,
            },
            Self::HalfEach => None,
        }))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HalfEach => Outcome(None).fmt(f),
            Self::Numbers(south, north) => write!(f, "{south}-{north}"),
        }
    }
}

fn take_half(reader: &mut Reader<'_>) -> bool {
    let half = HALF_POINT.into_iter().find(|half| reader.rest.starts_with(half));
    half.map(|half| reader.take(half.len())).is_some()
}

fn take_number(reader: &mut Reader<'_>) -> Option<u8> {
    reader.take_while(|c| c.is_ascii_digit()).parse().ok()
}

fn take_dash(reader: &mut Reader<'_>) -> bool {
    let is_space = |c| is_blank(c) && !ends_line(c);
    reader.take_while(is_space);
    let is_dash = reader.next().is_some_and(|c| BETWEEN_POINTS.contains(&c));
    reader.take_while(is_space);
    is_dash
}
