//! Values inside the search, and whether they rest on a guess.

use std::ops::Neg;

use crate::Value;

/// One seed, in the units of the search.
pub const SEED: i32 = 256;
/// More than any position is worth.
pub(super) const INFINITY: i32 = 1000 * SEED;

/// The final margin for the side to move, or a bound on it if it lies outside the window.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub value: i32,
    /// Whether it holds with no help from the evaluation.
    pub sure: bool,
}

impl Score {
    pub fn sure(seeds: i32) -> Self {
        Self { value: seeds * SEED, sure: true }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}

impl From<Score> for Value {
    fn from(Score { value, sure }: Score) -> Self {
        if sure { Self::Proven(value / SEED) } else { Self::Estimate(value as f32 / SEED as f32) }
    }
}
