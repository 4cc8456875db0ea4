//! The evaluation of the middle levels, and of games that have no network: weighted [terms](super::terms).

use mancala_rules::{MAX_PITS, Position, Ruleset, Side};

use super::{
    landing::Landings,
    terms::{CAPTURE, CONSTANT, TERMS, TUZDIK},
    track::Track,
    weights::Weights,
};

/// The evaluation for one round, with every pit's terms worked out beforehand.
pub(super) struct General {
    weights: Weights,
    tracks: [Track; 2],
    /// For each side: by seeds, by pit, and then in the order of [`Weights`].
    sums: [Vec<[[i32; 4]; MAX_PITS]>; 2],
    total: i32,
}

impl General {
    pub fn new(rules: &Ruleset, root: &Position, weights: &Weights) -> Self {
        let tracks = Side::BOTH.map(|side| Track::new(rules, root, side));
        let sums = tracks.map(|track| {
            track.tabulate(root, |index, seeds| {
                weights.each_ref().map(|set| weigh(set, track.pit_terms(index, seeds)))
            })
        });
        Self { weights: *weights, tracks, sums, total: root.total_seeds().into() }
    }

    /// The mover's expected gain over the opponent, with `in_play` seeds in neither store.
    #[inline]
    pub fn gain(&self, position: &Position, landings: &Landings, in_play: i32) -> i32 {
        let mover = position.to_move();
        let [own_full, own_empty] = self.row(position, landings, mover, 0);
        let [other_full, other_empty] = self.row(position, landings, !mover, 2);
        let (full, empty) = (own_full + other_full, own_empty + other_empty);
        empty + (full - empty) * in_play / self.total
    }

    /// A row's worth on a full board and on an empty one, by two sets of weights.
    #[inline(always)]
    fn row(&self, position: &Position, landings: &Landings, side: Side, first: usize) -> [i32; 2] {
        let (capture, can_make) = landings.best_capture(position, side);
        let tuzdik = self.tracks[side.index()].tuzdik_terms(position, can_make);
        let rest = |set: &[i32; TERMS]| {
            capture * set[CAPTURE] + set[CONSTANT] + weigh(&set[TUZDIK..], tuzdik)
        };
        let mut worth = [rest(&self.weights[first]), rest(&self.weights[first + 1])];
        for (index, &seeds) in position.row(side).iter().enumerate() {
            let sums = &self.sums[side.index()][usize::from(seeds)][index];
            worth = [worth[0] + sums[first], worth[1] + sums[first + 1]];
        }
        worth
    }
}

#[inline(always)]
fn weigh<const N: usize>(weights: &[i32], terms: [i32; N]) -> i32 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}
