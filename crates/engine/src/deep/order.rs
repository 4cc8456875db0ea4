//! Which moves to try first. The sooner a good one comes, the more of the others are pruned.

use mancala_rules::{MAX_PITS, Pit, Position, Ruleset};

/// Pits with more seeds than this share one record.
const MOST_SEEDS: usize = 31;
/// A record stays within this, either way.
const BEST_RECORD: i32 = 1 << 12;
const PER_CAPTURED_SEED: i32 = BEST_RECORD / 2;
const FROM_TABLE: i32 = 1 << 24;
const INDEX_BITS: u32 = 4;
const NONE: i32 = i32::MIN;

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

    /// A score for each of the mover's pits, from its record and the seeds that it captures.
    #[inline]
    pub fn scores(
        &mut self,
        position: &Position,
        mut captures: [i32; MAX_PITS],
    ) -> [i32; MAX_PITS] {
        for (score, pit) in captures.iter_mut().zip(position.pits(position.to_move())) {
            *score = *score * PER_CAPTURED_SEED + *self.record(position, pit);
        }
        captures
    }
}

/// The legal moves, best score first, each with how far its score is below the best.
/// `hint` is the pit that was best last time, and goes before them all.
#[inline]
pub(super) fn moves(
    rules: &Ruleset,
    position: &Position,
    scores: [i32; MAX_PITS],
    hint: Option<u8>,
) -> impl Iterator<Item = (Pit, i32)> + use<> {
    let side = position.to_move();
    // Each number holds a rank above a pit's index, so the largest one names the next move.
    let (mut ranked, mut best) = ([NONE; MAX_PITS], NONE);
    let must_check = rules.must_feed && position.row(!side).iter().all(|&seeds| seeds == 0);
    for ((slot, score), pit) in ranked.iter_mut().zip(scores).zip(position.pits(side)) {
        let rank = score + i32::from(hint == Some(pit.index())) * FROM_TABLE;
        let is_legal = if must_check {
            rules.check_move(position, pit).is_ok()
        } else {
            position.seeds(pit) > 0
        };
        *slot = if is_legal { rank << INDEX_BITS | i32::from(pit.index()) } else { NONE };
        best = best.max(if is_legal { score } else { NONE });
    }
    // The first move usually settles the matter, so a full sort would be wasted.
    std::iter::from_fn(move || {
        let likeliest = ranked.into_iter().fold(NONE, i32::max);
        let index = (likeliest & ((1 << INDEX_BITS) - 1)) as usize;
        ranked[index] = NONE;
        (likeliest != NONE).then(|| (Pit::new(side, index as u8), best - scores[index]))
    })
}
