//! Which seeds lie where.

use std::ops::{Index, IndexMut};

use mancala_rules::{Bowl, MAX_PITS, Pit, Side};

/// The seeds on a table, each pile from its bottom up.
pub struct Piles<Seed> {
    /// Those in each bowl, or bound for it.
    pub bowls: ByBowl<Vec<Seed>>,
    /// Those in South's hand, and in North's.
    pub hands: [Vec<Seed>; 2],
}

impl<Seed> Default for Piles<Seed> {
    fn default() -> Self {
        Self { bowls: ByBowl::default(), hands: Default::default() }
    }
}

impl<Seed> Piles<Seed> {
    pub(crate) fn total_seeds(&self) -> usize {
        self.bowls.0.iter().flatten().chain(&self.hands).map(Vec::len).sum()
    }
}

/// A value for each bowl that any board can have.
#[derive(Default)]
pub struct ByBowl<T>([[T; MAX_PITS + 1]; 2]);

impl<T> ByBowl<T> {
    /// Each bowl with its value.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Bowl, &mut T)> {
        let bowls = |side| {
            let pits = (0..MAX_PITS as u8).map(move |index| Pit::new(side, index).into());
            pits.chain([Bowl::Store(side)])
        };
        Side::BOTH.into_iter().flat_map(bowls).zip(self.0.iter_mut().flatten())
    }
}

fn place_in_row(bowl: Bowl) -> usize {
    match bowl {
        Bowl::Pit(pit) => pit.index().into(),
        Bowl::Store(_) => MAX_PITS,
    }
}

impl<T> Index<Bowl> for ByBowl<T> {
    type Output = T;

    fn index(&self, bowl: Bowl) -> &T {
        &self.0[bowl.side().index()][place_in_row(bowl)]
    }
}

impl<T> IndexMut<Bowl> for ByBowl<T> {
    fn index_mut(&mut self, bowl: Bowl) -> &mut T {
        &mut self.0[bowl.side().index()][place_in_row(bowl)]
    }
}
