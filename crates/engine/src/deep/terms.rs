//! What the general evaluation counts on a row. No term depends on the size of the board.
//!
//! | Column of the weights | Term |
//! | --- | --- |
//! | 1 | Seeds on the row |
//! | 2–4 | Pits with any seeds, with one, and with two |
//! | 5–6 | Pits whose sowing stays on the row, and the steps that their seeds can then take on it |
//! | 7 | Seeds that a sowing would carry off the row |
//! | 8–9 | Pits whose last seed falls in the store, and on the opponent's row |
//! | 10–11 | Pits that sow past a full lap, and their seeds beyond it |
//! | 12–13 | Whether the last pit has seeds, and how many, up to a lap |
//! | 14 | Where even pits are captured, the seeds in odd pits |
//! | 15 | The largest direct capture |
//! | 16 | A constant, for having the move |
//! | 17–18 | Whether a move would win a tuzdik, and whether its player has one |
//! | 19–20 | That tuzdik's distance from pit 1, and from the nearer end of the row |
//!
//! Each term has four weights, one to a line: for the mover's row on a full board and on an empty
//! one, then the same for the opponent's. The share of the seeds still in play blends the two.
//! A game gets the first set whose `when` its rules meet.

use mancala_rules::Position;

use super::{
    landing::Landings,
    track::{Sowing, Track},
};

/// The terms that [`Track::pit_terms`] counts for each pit. They come first.
const PIT_TERMS: usize = 14;
/// The place of the best capture.
pub(super) const CAPTURE: usize = PIT_TERMS;
/// The place of a constant.
pub(super) const CONSTANT: usize = CAPTURE + 1;
/// Where those of [`Track::tuzdik_terms`] begin.
pub(super) const TUZDIK: usize = CONSTANT + 1;
const TUZDIK_TERMS: usize = 4;

/// All of them.
pub const TERMS: usize = TUZDIK + TUZDIK_TERMS;

impl Track {
    /// The terms of one pit.
    pub fn pit_terms(self, index: u8, seeds: u8) -> [i32; PIT_TERMS] {
        if seeds == 0 {
            return [0; PIT_TERMS];
        }
        let (index, seeds) = (i32::from(index), i32::from(seeds));
        let Sowing { carried, laps, last } = self.sow(index, seeds);
        let ahead = self.own - 1 - index;
        let stays = carried <= ahead;
        let first_step = 1 + carried - seeds;
        [
            seeds,
            1,
            i32::from(seeds == 1),
            i32::from(seeds == 2),
            i32::from(stays),
            // The moves that its seeds can make before they leave the row.
            if stays { (first_step..=carried).map(|step| ahead - step).sum() } else { 0 },
            (carried - ahead).max(0),
            i32::from(self.store == 1 && last == self.own),
            i32::from(last >= self.own + self.store),
            i32::from(laps > 0),
            (carried - self.lap).max(0),
            i32::from(ahead == 0),
            if ahead == 0 { seeds.min(self.lap) } else { 0 },
            // The seeds that one more would make even.
            if self.takes_evens() && seeds % 2 == 1 { seeds } else { 0 },
        ]
    }

    /// Whether this side `can_make` a tuzdik, whether it has one, and where.
    #[inline(always)]
    pub fn tuzdik_terms(&self, position: &Position, can_make: bool) -> [i32; TUZDIK_TERMS] {
        let Some(pit) = position.tuzdik(self.side) else { return [can_make.into(), 0, 0, 0] };
        [0, 1, pit.index().into(), pit.index().min(self.pits - pit.number()).into()]
    }

    /// Every term of this side's row.
    pub fn terms(self, position: &Position, landings: &Landings) -> [i32; TERMS] {
        let mut terms = [0; TERMS];
        for (index, &seeds) in (0..).zip(position.row(self.side)) {
            for (sum, term) in terms.iter_mut().zip(self.pit_terms(index, seeds)) {
                *sum += term;
            }
        }
        let (capture, can_make) = landings.best_capture(position, self.side);
        terms[CAPTURE] = capture;
        terms[CONSTANT] = 1;
        terms[TUZDIK..].copy_from_slice(&self.tuzdik_terms(position, can_make));
        terms
    }
}
