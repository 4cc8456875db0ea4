//! A position as the table knows it.

use mancala_rules::{Bowl, MAX_PITS, OtherHand, Pit, Position, Side};

use super::needs::Needs;

/// Everything that the rest of a round depends on, but for earlier positions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(pub [u64; 3]);

impl Key {
    /// `turn` tells apart the stages of a limited turn. The stores are left out where they
    /// cannot end the game, so that more lines meet in one entry.
    #[inline]
    pub fn new(position: &Position, turn: u8, needs: Needs) -> Self {
        let seeds = |side, index: usize| position.seeds(Pit::new(side, index as u8));
        let row = |side| u64::from_le_bytes(std::array::from_fn(|index| seeds(side, index)));
        let [south, north] = Side::BOTH.map(|side| seeds(side, MAX_PITS - 1));
        let stores =
            Side::BOTH.map(|side| if needs.stores_in_key { position.score().of(side) } else { 0 });
        let tuzdik = |side| position.tuzdik(side).map_or(0, Pit::number);
        let [turn, first, second] = if needs.two_hands {
            hands(position)
        } else {
            [turn, tuzdik(Side::South), tuzdik(Side::North)]
        };
        let rest =
            [south, north, stores[0], stores[1], position.to_move() as u8, turn, first, second];
        Self([row(Side::South), row(Side::North), u64::from_le_bytes(rest)])
    }

    #[inline]
    pub fn hash(self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0.into_iter().fold(0, mix)
    }
}

/// Each hand's count of moves, then where the other hand is and what it holds.
fn hands(position: &Position) -> [u8; 3] {
    let [own_moves, other_moves] = position.counted_moves();
    let moves = own_moves << 4 | other_moves;
    match position.other_hand() {
        None => [moves, 0, 0],
        Some(OtherHand::Choosing) => [moves, u8::MAX, 0],
        Some(OtherHand::Chosen(pit)) => [moves, pit.number(), 0],
        Some(OtherHand::Holding { over, seeds }) => {
            let number = if let Bowl::Pit(pit) = over { pit.number() } else { 0 };
            [moves, (over.side() as u8) << 4 | number, seeds]
        }
    }
}
