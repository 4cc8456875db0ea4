//! Which of a few hundred games went through a position, and with what move.

use std::hash::{DefaultHasher, Hash, Hasher};

use mancala_rules::{GameId, Match, Options, Position, Ruleset};

use crate::{Continuations, GameResult};

const PIT_BITS: u32 = 4;
const GAME_BITS: u32 = 8;
/// The other 52 bits of an entry are a position's hash. Among the positions of 25,000 games, one
/// question in a billion meets another position with the same.
const HASH_SHIFT: u32 = PIT_BITS + GAME_BITS;

/// A position of a game, however it was reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    kind: GameId,
    hash: u64,
}

impl Spot {
    /// Where this match stands now.
    pub fn of(game: &Match) -> Self {
        Self { kind: kind(game.rules()), hash: hash(game.position()) }
    }

    /// After how many moves a match of the same game first stood here.
    pub fn moves_into(&self, game: &Match) -> Option<usize> {
        game.positions().iter().position(|position| hash(position) == self.hash)
    }
}

/// A record that plays on past a majority is read under Play out, and is still the same game.
fn kind(rules: &Ruleset) -> GameId {
    let played_out = rules.with(Options { play_out: true, ..Options::default() });
    played_out.as_ref().unwrap_or(rules).game_id()
}

fn hash(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish() >> HASH_SHIFT
}

/// Every move of some games, in eight bytes each.
#[derive(Default)]
pub struct Index {
    kinds: Vec<GameId>,
    pub(crate) games: Vec<Indexed>,
    /// A position's hash, a game and a pit, in order.
    entries: Vec<u64>,
}

pub(crate) struct Indexed {
    kind: usize,
    result: GameResult,
    /// Whether the same game is counted elsewhere.
    pub is_copy: bool,
}

impl Index {
    /// The most games that one can hold.
    pub const MOST_GAMES: usize = 1 << GAME_BITS;

    /// # Panics
    ///
    /// If there are more than [`Self::MOST_GAMES`].
    pub fn new(games: impl IntoIterator<Item = (Match, GameResult)>) -> Self {
        let Self { mut kinds, games: mut indexed, mut entries } = Self::default();
        for (number, (game, result)) in (0..).zip(games) {
            assert!(indexed.len() < Self::MOST_GAMES);
            let kind = kind(game.rules());
            let kind = kinds.iter().position(|known| *known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            indexed.push(Indexed { kind, result, is_copy: false });
            entries.extend(game.positions().iter().zip(game.moves()).map(|(position, pit)| {
                hash(position) << HASH_SHIFT | number << PIT_BITS | u64::from(pit.index())
            }));
        }
        entries.sort_unstable();
        // A game that comes back to a position and repeats its move counts once.
        entries.dedup();
        entries.shrink_to_fit();
        Self { kinds, games: indexed, entries }
    }

    /// Adds the games that went on from a position.
    pub fn explore(&self, spot: &Spot, found: &mut Continuations) {
        for (game, pit) in self.moves_from(spot) {
            if !self.games[game].is_copy {
                found.0[pit].add(self.games[game].result);
            }
        }
    }

    /// The index of each game that moved from there, and of its pit.
    pub(crate) fn moves_from(&self, spot: &Spot) -> impl Iterator<Item = (usize, usize)> {
        let (kind, hash) = (self.kinds.iter().position(|kind| *kind == spot.kind), spot.hash);
        let first = self.entries.partition_point(|entry| entry >> HASH_SHIFT < hash);
        let here = self.entries[first..].iter().take_while(move |&it| it >> HASH_SHIFT == hash);
        here.map(|&entry| {
            (usize::from((entry >> PIT_BITS) as u8), entry as usize % (1 << PIT_BITS))
        })
        .filter(move |&(game, _)| Some(self.games[game].kind) == kind)
    }
}
