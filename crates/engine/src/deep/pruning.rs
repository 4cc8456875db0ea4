//! What a search leaves out when it has a learned evaluation. None of it counts as proof.

use super::evaluation::SEED;

/// Further from the horizon, no guess stands in for a search.
const MOST_SKIPPED: u8 = 4;
/// Nearer to the horizon, every move gets the whole depth.
const LEAST_REDUCED: u8 = 3;

/// How much a search to this depth is likely to take off the evaluation, at worst.
/// A position that is good enough even then is not searched.
#[inline]
pub(super) fn safety_margin(depth: u8) -> Option<i32> {
    (depth <= MOST_SKIPPED).then(|| SEED + i32::from(depth) * SEED / 2)
}

/// The depth at which to try the move of this `rank`, from 0. A late move is seldom best, and gets
/// the whole `depth` only if it does well at less.
#[inline]
pub(super) fn first_depth(depth: u8, rank: u8) -> u8 {
    if rank == 0 || depth < LEAST_REDUCED {
        return depth;
    }
    let reduction = 1 + (depth + 4 * (rank - 1)) / 16;
    depth.saturating_sub(reduction).max(LEAST_REDUCED - 1)
}
