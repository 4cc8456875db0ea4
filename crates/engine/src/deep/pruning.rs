//! What a search leaves out when a network guides it. None of it counts as proof.
//!
//! Margins are in the network's own doubt, so one set of them serves every game and every phase.
//! They were settled by matches at 10,000 nodes a move.

use super::{
    network::{Guess, MOVE_ONE},
    score::SEED,
};
use crate::alpha_beta::Window;

/// The network's doubt is taken to be this much more, since it can be too sure.
const LEAST_DOUBT: i32 = SEED * 7 / 32;

/// Further from the horizon, no guess stands in for a search.
const DEEPEST_CUTOFF: i32 = 9;
/// The margin for a cutoff, in sixteenths of the doubt: at the horizon, and for each turn from it.
const MARGIN: i32 = 6;
const MARGIN_PER_DEPTH: i32 = 5;

/// How unlikely a move is to matter: for not being the first, for each step of [`MOVE_ONE`] that it
/// is below the best, and for each doubt that the position is below the window.
const FOR_LATENESS: i32 = 80;
const PER_GAP: i32 = 110;
const PER_DEFICIT: i32 = 110;
const LARGEST_DEFICIT: i32 = 5;
/// A move that is more unlikely than this is passed over: at the horizon, and for each turn from it.
const PASSED_OVER: i32 = 40;
const PASSED_OVER_PER_DEPTH: i32 = 190;
/// At depth 0 a move loses one turn of depth for this much unlikeliness, and at `DOUBLING` two.
const PER_TURN: i32 = 370;
const DOUBLING: i32 = 8;
const MOST_COUNTED_DEPTH: i32 = 15;

/// The network's view of a position that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    value: i32,
    doubt: i32,
    depth: i32,
}

impl Outlook {
    #[inline]
    pub fn new(guess: &Guess, lead: i32, depth: u8) -> Self {
        let doubt = guess.doubt.max(0) + LEAST_DOUBT;
        Self { value: lead + guess.gain, doubt, depth: depth.into() }
    }

    /// The value, if it is so far above the window that a search is unlikely to bring it back.
    #[inline]
    pub fn cutoff(self, window: Window) -> Option<i32> {
        let margin = self.doubt * (MARGIN + MARGIN_PER_DEPTH * self.depth) / 16;
        let is_clear = self.depth <= DEEPEST_CUTOFF && self.value - margin >= window.beta;
        (is_clear && window.is_narrow()).then(|| self.value.midpoint(window.beta))
    }

    /// The depth at which to try a later move, whose score is `gap` below the best, or 0 to pass it
    /// over. It gets the whole depth only if it does well at less.
    #[inline]
    pub fn first_depth(self, gap: i32, window: Window) -> u8 {
        let deficit = (window.alpha - self.value).clamp(-self.doubt, LARGEST_DEFICIT * self.doubt);
        // On the best line, being later counts for nothing.
        let lateness = if window.is_narrow() { FOR_LATENESS } else { 0 };
        let unlikeliness = lateness + PER_GAP * gap / MOVE_ONE + PER_DEFICIT * deficit / self.doubt;
        if window.is_narrow() && unlikeliness > PASSED_OVER + PASSED_OVER_PER_DEPTH * self.depth {
            return 0;
        }
        let scale = DOUBLING + self.depth.min(MOST_COUNTED_DEPTH);
        let reduction = unlikeliness.max(0) * scale / (PER_TURN * DOUBLING);
        (self.depth - reduction).max(1) as u8
    }
}
