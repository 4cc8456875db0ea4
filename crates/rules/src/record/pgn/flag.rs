//! Pairs of digits where moves are typed without a record.

use super::{read::tokens, suits};
use crate::{
    Fault, Match,
    record::{line::Line, reader::Reader},
};

/// Plays moves such as `1. 87(10) 87 2. 22` or `878722`, if the game has pairs and the text digits.
pub(crate) fn play_pairs(game: &mut Match, text: &str) -> Option<Result<(), Fault>> {
    (suits(game.rules()) && text.contains(|c: char| c.is_ascii_digit())).then(|| {
        let (tokens, _) =
            tokens(Reader::new(&spaced(text)), game.rules().pits).map_err(|it| it.fault)?;
        Line::play_whole(tokens, game).map(|_| ())
    })
}

/// With a space between pairs that were run together.
fn spaced(text: &str) -> String {
    let (mut reader, mut spaced) = (Reader::new(text), String::new());
    while !reader.rest.is_empty() {
        spaced += reader.take_while(|c| !c.is_ascii_digit());
        let mut digits = reader.take_while(|c| c.is_ascii_digit());
        while digits.len() > 2 && digits.len().is_multiple_of(2) {
            spaced.extend([&digits[..2], " "]);
            digits = &digits[2..];
        }
        spaced += digits;
    }
    spaced
}
