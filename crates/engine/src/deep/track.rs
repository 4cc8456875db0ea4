//! Where a sowing goes, worked out without playing it.

use mancala_rules::{Capture, MAX_PITS, Position, Rules, Side, rules_of_play};

/// The bowls that one side sows into during a round.
#[derive(Clone, Copy)]
pub(super) struct Track {
    pub side: Side,
    pub capture: Capture,
    pub has_tuzdiks: bool,
    pub pits: u8,
    /// The pits of its row that are open.
    pub own: i32,
    pub store: i32,
    /// The bowls in one lap.
    pub lap: i32,
    skips_start: bool,
    first_seed_stays: bool,
}

/// The sowing of one pit.
pub(super) struct Sowing {
    /// The seeds that leave the pit.
    pub carried: i32,
    /// The full laps that they make.
    pub laps: i32,
    /// The last bowl, counted from pit 1.
    pub last: i32,
}

impl Track {
    pub fn new(rules: &Rules, position: &Position, side: Side) -> Self {
        let open = |side| position.pits(side).filter(|&pit| !position.is_burnt(pit)).count() as i32;
        let rules_of_play! {
            pits,
            sow_own_store,
            skip_starting_pit: skips_start,
            first_seed_stays,
            capture,
            tuzdik: has_tuzdiks,
            // These choose the set of weights.
            relay: _,
            turn_limit: _,
            ending: _,
            // These are left to the search.
            seeds: _,
            must_feed: _,
            together: _,
            majority_ends: _,
            repetition_ends: _,
            repetition_count: _,
            rounds: _,
        } = *rules;
        let (own, store) = (open(side), i32::from(sow_own_store));
        let lap = own + store + open(!side);
        Self { side, capture, has_tuzdiks, pits, own, store, lap, skips_start, first_seed_stays }
    }

    /// Something about each pit with each count that it could come to hold: by seeds, then by pit.
    pub fn tabulate<T: Copy + Default>(
        self,
        root: &Position,
        of_pit: impl Fn(u8, u8) -> T,
    ) -> Vec<[T; MAX_PITS]> {
        let row = |seeds| {
            let mut row = [T::default(); MAX_PITS];
            (0..self.pits).for_each(|index| row[usize::from(index)] = of_pit(index, seeds));
            row
        };
        (0..=root.seeds_in_play()).map(row).collect()
    }

    pub fn takes_evens(self) -> bool {
        matches!(self.capture, Capture::Evens | Capture::EvensAndFacing)
    }

    /// The pit must hold seeds.
    pub fn sow(self, index: i32, seeds: i32) -> Sowing {
        let carried = seeds - i32::from(self.first_seed_stays && seeds > 1);
        let lap = (self.lap - i32::from(self.skips_start)).max(1);
        let (laps, last) = ((carried - 1) / lap, (index + 1 + (carried - 1) % lap) % self.lap);
        Sowing { carried, laps, last }
    }
}
