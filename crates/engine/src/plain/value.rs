//! What a position is worth where the search stops.

use mancala_rules::{Position, Side};

use crate::Value;

/// More than any margin, so that a won match outweighs every lead.
const WIN: i32 = 1000;

/// More than any position is worth.
pub(crate) const INFINITY: i32 = 2 * WIN;

/// The lead of `side` in the stores, and the result too once the match is over.
pub(crate) fn value(position: &Position, side: Side) -> i32 {
    let margin = position.score().margin(side);
    if position.is_over() { margin + WIN * margin.signum() } else { margin }
}

/// The lead that a value holds.
pub(crate) fn in_seeds(value: i32) -> Value {
    Value::Estimate((value % WIN) as f32)
}
