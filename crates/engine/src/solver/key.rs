//! A board's exact key in the transposition table.
//!
//! Twelve pits of five bits are scrambled one to one. The low bits choose a bucket and the entry
//! holds the rest, so two boards are never confused. A board with 32 seeds in a pit is not stored.

use super::board::{Board, PITS, Row};

/// A board, packed and then scrambled one to one, so no two boards share a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    /// Five for each pit.
    pub const BITS: u32 = 60;
    /// The key of the empty board, which is never stored. Boards with 32 seeds in a pit share it.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn of(board: Board) -> Self {
        const EACH_PIT: u64 = 0x0101_0101_0101;
        const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let (own, other) = (board.own.0, board.other.0);
        if (own | other) & (0xe0 * EACH_PIT) != 0 {
            return Self::NONE;
        }
        let low_bits = own & (0x0f * EACH_PIT) | (other & (0x0f * EACH_PIT)) << 4;
        let fifth_bits = (own >> 4) & EACH_PIT | (other >> 3) & (2 * EACH_PIT);
        // Folds six pairs of bits, a byte apart, into twelve bits.
        let folded = fifth_bits | fifth_bits >> 14 | fifth_bits >> 28;
        let packed = low_bits | (folded & 0x3f | (folded >> 2) & 0xfc0) << 48;
        // Both steps can be undone, and together they carry every pit into the low bits.
        let product = packed.wrapping_mul(ODD_MULTIPLIER) & ((1 << Self::BITS) - 1);
        Self(product ^ product >> 32)
    }

    /// The board that has this key.
    pub fn board(self) -> Board {
        const INVERSE_MULTIPLIER: u64 = 0xf1de_83e1_9937_733d;
        let packed = (self.0 ^ self.0 >> 32).wrapping_mul(INVERSE_MULTIPLIER);
        let [own, other] = [0, 1].map(|row| {
            let seeds = |pit: usize| {
                let low_bits = packed >> (8 * pit + 4 * row) & 0x0f;
                let fifth_bit = packed >> (48 + pit % 2 * 6 + pit / 2 * 2 + row) & 1;
                (low_bits | fifth_bit << 4) as u8
            };
            Row::new(&std::array::from_fn::<_, PITS, _>(seeds))
        });
        Board { own, other }
    }
}
