//! All that the solver needs to know of the rules.

use std::{fmt, hint::select_unpredictable as select};

use mancala_rules::{Capture, Ending, Rules, rules_of_play};

use super::{
    board::{Board, PITS},
    bounds::Bounds,
};

/// Saved proofs hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    Kalah = 0,
    /// Kalah, where a lone seed is banked even if it faces none.
    EmptyCapture = 1,
    Mangala = 2,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Kalah, Self::EmptyCapture, Self::Mangala];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub game: Game,
    pub pits: usize,
}

impl Variant {
    pub const KALAH: Self = Self { game: Game::Kalah, pits: PITS };
    pub const MANGALA: Self = Self { game: Game::Mangala, pits: PITS };

    pub fn of(rules: &Rules) -> Option<Self> {
        let rules_of_play! {
            pits,
            capture,
            first_seed_stays,
            ending,
            sow_own_store: true,
            skip_starting_pit: false,
            relay: false,
            tuzdik: false,
            together: false,
            must_feed: false,
            majority_ends: false,
            rounds: None,
            turn_limit: None,
            // No position can come up twice under the rules above.
            repetition_ends: _,
            repetition_count: _,
            // A proof starts from a position, whatever the opening was.
            seeds: _,
        } = *rules
        else {
            return None;
        };
        // A mixture would have no guide, and with the wrong one even small proofs are slow.
        let game = match (first_seed_stays, capture, ending) {
            (false, Capture::Facing, Ending::EitherRowEmpty) => Game::Kalah,
            (false, Capture::FacingOrAlone, Ending::EitherRowEmpty) => Game::EmptyCapture,
            (true, Capture::EvensAndFacing, Ending::GoingOut) => Game::Mangala,
            _ => return None,
        };
        let pits = usize::from(pits);
        (pits <= PITS).then_some(Self { game, pits })
    }

    /// What holds of a board's gain without any search.
    #[inline(always)]
    pub fn bounds(self, board: Board) -> Bounds {
        let swept = select(self.game == Game::Mangala, board.other, board.own).total();
        let is_over = board.is_over();
        Bounds { lower: select(is_over, swept, 0), upper: select(is_over, swept, board.total()) }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, rule) = match self.game {
            Game::Kalah => ("Kalah", ", without empty capture"),
            Game::EmptyCapture => ("Kalah", ", with empty capture"),
            Game::Mangala => ("Mangala", ""),
        };
        write!(f, "{name} on {} pits a side{rule}", self.pits)
    }
}
