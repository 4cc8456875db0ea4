//! Values inside the search, and whether they rest on a guess.

use std::ops::Neg;

use super::evaluation::SEED;
use crate::Value;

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

/// The values that still matter: the mover is sure of `alpha`, and the opponent of `-beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    pub fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The window that only asks whether a value is over `alpha`.
    pub fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}
