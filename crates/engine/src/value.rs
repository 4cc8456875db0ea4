//! What a position is worth where the search stops.

use mancala_rules::{Position, Side};

/// More than any margin, so that a won match outweighs every lead.
const WIN: i32 = 1000;

/// More than any position is worth.
pub(crate) const INFINITY: i32 = 2 * WIN;

/// The lead of `side` in the stores, and the result too once the match is over.
pub(crate) fn value(position: &Position, side: Side) -> i32 {
    let margin = position.score().margin(side);
    if position.is_over() { margin + WIN * margin.signum() } else { margin }
}

/// The lead of `side` in a round that has just ended. The refill has moved most of each store
/// to its owner's row, so the stores alone no longer tell.
pub(crate) fn value_after_refill(position: &Position, side: Side) -> i32 {
    let on_row = |side| position.row(side).iter().map(|&seeds| i32::from(seeds)).sum::<i32>();
    position.score().margin(side) + on_row(side) - on_row(!side)
}
