//! A guess at what the mover will gain from here on: weighted terms, in whole numbers only.

use mancala_rules::{Position, Ruleset, Side};

use super::{
    terms::{Landing, PIT_TERMS, TERMS, Track},
    weights::Weights,
};

/// One seed, in the units of the search.
pub const SEED: i32 = 256;

/// The weighted terms of one pit that holds some number of seeds.
#[derive(Clone, Copy)]
struct Cell {
    /// In the order of [`Weights`].
    sums: [i32; 4],
    landing: Landing,
}

/// The evaluation for one round, with every pit's terms worked out beforehand.
pub(super) struct Evaluation {
    weights: Weights,
    tracks: [Track; 2],
    /// For each side: by seeds, then by pit.
    cells: [Vec<Cell>; 2],
    total: i32,
}

impl Evaluation {
    pub fn new(rules: &Ruleset, root: &Position, weights: &Weights) -> Self {
        let tracks = Side::BOTH.map(|side| Track::new(rules, root, side));
        let cells = tracks.map(|track| {
            let cell = |seeds, index| {
                let terms = track.pit_terms(index, seeds);
                let sums = weights.map(|set| set.iter().zip(terms).map(|(a, b)| a * b).sum());
                Cell { sums, landing: track.landing(index, seeds) }
            };
            let of_seeds = |seeds| (0..rules.pits).map(move |index| cell(seeds, index));
            (0..=root.seeds_in_play()).flat_map(of_seeds).collect()
        });
        Self { weights: *weights, tracks, cells, total: root.total_seeds().into() }
    }

    /// The mover's expected gain over the opponent, with `in_play` seeds on the rows.
    #[inline]
    pub fn gain(&self, position: &Position, in_play: i32) -> i32 {
        let mover = position.to_move();
        let [own_full, own_empty] = self.row(position, mover, 0);
        let [other_full, other_empty] = self.row(position, !mover, 2);
        let (full, empty) = (own_full + other_full, own_empty + other_empty);
        let gain = empty + (full - empty) * in_play / self.total;
        gain.clamp(-in_play * SEED, in_play * SEED)
    }

    /// A row's worth by two sets of weights.
    #[inline(always)]
    fn row(&self, position: &Position, side: Side, first_set: usize) -> [i32; 2] {
        let (row, cells) = (position.row(side), &self.cells[side.index()]);
        let (track, other) = (&self.tracks[side.index()], position.row(!side));
        let (mut full, mut empty, mut capture) = (0, 0, 0);
        for (index, &seeds) in row.iter().enumerate() {
            let cell = &cells[usize::from(seeds) * row.len() + index];
            full += cell.sums[first_set];
            empty += cell.sums[first_set + 1];
            capture = capture.max(track.capture(row, other, cell.landing));
        }
        let rest = |set: &[i32; TERMS]| capture * set[PIT_TERMS] + set[TERMS - 1];
        [full + rest(&self.weights[first_set]), empty + rest(&self.weights[first_set + 1])]
    }

    /// A guess at how good a move is before it is tried: what it captures.
    #[inline]
    pub fn capture(&self, position: &Position, index: u8) -> i32 {
        let side = position.to_move();
        let row = position.row(side);
        let at = usize::from(row[usize::from(index)]) * row.len() + usize::from(index);
        let landing = self.cells[side.index()][at].landing;
        self.tracks[side.index()].capture(row, position.row(!side), landing)
    }
}
