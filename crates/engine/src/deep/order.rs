//! Which moves to try first. The sooner a good one comes, the more of the others are pruned.

use arrayvec::ArrayVec;
use mancala_rules::{MAX_PITS, Pit, Position, Ruleset};

use super::evaluation::Evaluation;

/// Pits with more seeds than this share one record.
const MOST_SEEDS: usize = 31;
/// A record stays within this, either way.
const BEST_RECORD: i32 = 1 << 12;
const PER_CAPTURED_SEED: i32 = BEST_RECORD / 2;
const FROM_TABLE: i32 = 1 << 24;

/// How often each pit, with so many seeds in it, has refuted the move before it.
pub(super) struct History([[[i32; MOST_SEEDS + 1]; MAX_PITS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[[0; MOST_SEEDS + 1]; MAX_PITS]; 2])
    }

    #[inline]
    fn record(&mut self, position: &Position, pit: Pit) -> &mut i32 {
        let seeds = usize::from(position.seeds(pit)).min(MOST_SEEDS);
        &mut self.0[pit.side().index()][usize::from(pit.index())][seeds]
    }

    /// Moves a pit's record a step towards the best or the worst.
    #[inline]
    pub fn learn(&mut self, position: &Position, pit: Pit, refuted: bool) {
        const STEPS: i32 = 32;
        let record = self.record(position, pit);
        *record += (if refuted { BEST_RECORD } else { -BEST_RECORD } - *record) / STEPS;
    }

    /// The legal moves, likeliest first. `hint` is the pit that was best last time.
    #[inline]
    pub fn moves(
        &mut self,
        rules: &Ruleset,
        evaluation: &Evaluation,
        position: &Position,
        hint: Option<u8>,
    ) -> impl Iterator<Item = Pit> + use<> {
        let side = position.to_move();
        let mut ranked = ArrayVec::<(i32, u8), MAX_PITS>::new();
        for pit in position.pits(side).filter(|&pit| rules.check_move(position, pit).is_ok()) {
            let rank = *self.record(position, pit)
                + evaluation.capture(position, pit.index()) * PER_CAPTURED_SEED
                + i32::from(hint == Some(pit.index())) * FROM_TABLE;
            ranked.push((rank, pit.index()));
        }
        // The first move usually settles the matter, so a full sort would be wasted.
        std::iter::from_fn(move || {
            let likeliest = (0..ranked.len()).max_by_key(|&at| ranked[at].0)?;
            Some(Pit::new(side, ranked.swap_remove(likeliest).1))
        })
    }
}
