//! A way to follow the search move by move.

use mancala_rules::Pit;

use crate::alpha_beta::Window;

/// Is told of all that the search tries. The levels pass `()`, which compiles away.
pub(crate) trait Watcher {
    /// Whether moves are tried from the first pit on, which is easier to follow and prunes less.
    const WANTS_PIT_ORDER: bool = false;

    /// The search comes to a position with these legal moves.
    fn enter(&mut self, _moves: &[Pit]) {}

    /// It has valued one of them. The value and the window are as that move's player sees them.
    fn tried(&mut self, _pit: Pit, _value: i32, _window: Window) {}

    /// It leaves that position. Any move that it has not tried was cut off.
    fn leave(&mut self) {}
}

impl Watcher for () {}
