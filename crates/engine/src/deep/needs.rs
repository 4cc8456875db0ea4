//! What the rules ask of the deep search, so that what it calls proven is so.

use mancala_rules::{Capture, Ending, Rules, rules_of_play};

/// What the search must allow for, beyond the rows and who is to move.
///
/// It also assumes that a store never shrinks within a round, and that each extra move banks a
/// seed. A rule that breaks either needs more than a field here. It does not assume that turns
/// alternate, or that a move banks only for its player.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// The stores can change how play goes on, so they belong in the table's key.
    pub stores_in_key: bool,
    /// The moves made so far in a turn belong in the key.
    pub turn_in_key: bool,
    /// A second hand may be in play. It belongs in the key, with each hand's count of moves.
    pub two_hands: bool,
    /// Earlier positions can end the game.
    pub past_positions: bool,
    /// One turn can go on until most of the board is banked, so depth must count moves.
    pub endless_turns: bool,
}

impl Needs {
    pub fn of(rules: &Rules) -> Self {
        let rules_of_play! {
            relay,
            capture,
            ending,
            majority_ends,
            repetition_ends,
            turn_limit,
            together,
            // These act on the rows alone, which are always in the key.
            pits: _,
            sow_own_store: _,
            skip_starting_pit: _,
            must_feed: _,
            first_seed_stays: _,
            // Tuzdiks are in the key unless the hands are. Only one of the two allows rounds.
            tuzdik: _,
            // A search stops where the round does, before any refill.
            seeds: _,
            rounds: _,
            // `outcome::play` counts with it.
            repetition_count: _,
        } = *rules;
        // No capture or ending depends on the stores. A new one that does must put them in the key.
        let (Capture::Never
        | Capture::Facing
        | Capture::FacingOrAlone
        | Capture::TwosAndThrees
        | Capture::Evens
        | Capture::EvensAndFacing) = capture;
        let (Ending::EitherRowEmpty | Ending::NoMove | Ending::GoingOut) = ending;
        Self {
            stores_in_key: majority_ends,
            turn_in_key: turn_limit.is_some(),
            two_hands: together,
            past_positions: repetition_ends,
            endless_turns: relay && turn_limit.is_none(),
        }
    }
}
