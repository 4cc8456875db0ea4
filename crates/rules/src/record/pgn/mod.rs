//! The PGN in which PlayOK and PlayStrategy write their games: how to know it, and its tags.

mod fen;
#[cfg(feature = "clap")]
mod flag;
mod pair;
mod read;
mod write;

use super::{
    reader::Reader,
    setup,
    tags::{self, Tags},
};
use crate::{MAX_PITS, Rules, Side};
#[cfg(feature = "clap")]
pub(crate) use flag::play_pairs;
pub(super) use {
    fen::position,
    pair::Pair,
    read::{is_line_of_moves, tokens},
};

/// The game that this PGN means when it names none.
pub(super) const GAME: &str = "Toguz kumalak";
/// The games that a record in pairs may be of.
pub(super) const GAMES: [&str; 2] = [GAME, "Bestemshe"];
/// The highest pit number of the game that OGN means when it names none.
const OGN_PITS: char = '6';
/// This many moves show how a record is written.
const TELLING_MOVES: usize = 8;

/// Whether a game's records may follow this PGN: it sows as Toguz kumalak does,
/// so the sides take turns and every move ends in a pit.
pub(super) fn suits(rules: &Rules) -> bool {
    rules.first_seed_stays && !rules.sow_own_store
}

/// The tags that name a player: PlayOK's, which is the one written, and PlayStrategy's.
fn player_tags(side: Side) -> [&'static str; 2] {
    match side {
        Side::South => ["White", "P1"],
        Side::North => ["Black", "P2"],
    }
}

/// Whether the players are named as PGN names them.
pub(super) fn has_names(tags: &Tags) -> bool {
    Side::BOTH.into_iter().flat_map(player_tags).any(|name| tags.get(name).is_some())
}

/// Moves the players' names to `South` and `North`, unless those have one. `?` is no name.
pub(super) fn adopt_names(tags: &mut Tags) {
    for side in Side::BOTH {
        let mut places = [tags::player(side)].into_iter().chain(player_tags(side));
        if let Some(name) = places.find_map(|place| tags.remove(place).filter(|name| name != "?")) {
            tags.set(tags::player(side), &name);
        }
    }
}

/// Whether the moves are this PGN's, or `None` if there are none to tell by.
pub(super) fn shows_in(moves: Reader<'_>, tags: &Tags) -> Option<bool> {
    let mut pairs = read::pairs(moves, MAX_PITS as u8).peekable();
    pairs.peek()?;
    let mut pairs = pairs.map_while(Result::ok);
    Some(if setup::names_game(tags) || has_names(tags) {
        pairs.next().is_some()
    } else {
        // To OGN, `21(3)` is two moves and a variation.
        let is_foreign = |c| !matches!(c, '1'..=OGN_PITS | '(' | ')');
        pairs.any(|pair| pair.to_string().contains(is_foreign))
    })
}

/// Whether the moves start with squares, in which PlayStrategy writes Oware too.
pub(super) fn has_squares(moves: Reader<'_>, rules: &Rules) -> bool {
    let first = read::pairs(moves, rules.pits).next();
    !rules.sow_own_store && matches!(first, Some(Ok(pair)) if pair.is_in_squares())
}

/// Whether the first moves are mostly pairs. One alone could fit a game by chance.
pub(super) fn is_mostly_pairs(moves: Reader<'_>) -> bool {
    let first = Vec::from_iter(read::pairs(moves, MAX_PITS as u8).take(TELLING_MOVES));
    let pairs = first.iter().flatten().count();
    pairs > 1 && 2 * pairs > first.len()
}
