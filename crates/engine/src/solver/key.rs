//! A board's exact key in the transposition table.

use super::board::Board;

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
}
