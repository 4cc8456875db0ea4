//! What the plain search and the deep one have in common.

/// The search ran out of nodes, or was told to stop.
pub(crate) struct Interrupted;

/// The values that still matter: the mover is sure of `alpha`, and the opponent of `-beta`.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The window in which every value matters, if all are nearer to zero than `infinity`.
    pub fn full(infinity: i32) -> Self {
        Self { alpha: -infinity, beta: infinity }
    }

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
