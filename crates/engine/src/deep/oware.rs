//! A learned evaluation for Oware. `examples/train_oware` makes its weights.
//!
//! Only `Analyst` uses it, with up to 48 seeds, so the site does not carry the weights. Its 128
//! hidden units see the count in each pit, and each band of four seeds in play has its own output.

use std::sync::LazyLock;

use mancala_rules::{Position, Rules, Ruleset};

use super::evaluation::SEED;
use crate::network::{Network, UNITS};

const PITS: usize = 6;
/// The network tells this many counts of a pit apart. More are rare.
const COUNTS: usize = 32;
/// One for each pit and count.
pub const INPUTS: usize = 2 * PITS * COUNTS;

const MOST_SEEDS: u8 = 48;
const SEEDS_PER_HEAD: u8 = 4;
/// Boards with about as many seeds share one head.
pub const HEADS: usize = (MOST_SEEDS / SEEDS_PER_HEAD) as usize + 1;

static WEIGHTS: &[u8; (INPUTS + HEADS) * UNITS] =
    include_bytes!("../../../../assets/networks/oware.bin");

/// The inputs that are on: one for each pit, from the mover's first.
#[inline(always)]
pub fn inputs(position: &Position) -> [usize; 2 * PITS] {
    let (mover, mut inputs) = (position.to_move(), [0; 2 * PITS]);
    for (first, row) in [(0, position.row(mover)), (PITS, position.row(!mover))] {
        for (pit, &seeds) in (first..).zip(&row[..PITS]) {
            inputs[pit] = pit * COUNTS + usize::from(seeds).min(COUNTS - 1);
        }
    }
    inputs
}

/// The head that gives the mover's gain in seeds, with so many of them on the rows.
#[inline(always)]
pub fn head(in_play: i32) -> usize {
    in_play as usize / usize::from(SEEDS_PER_HEAD)
}

pub(super) struct Learned(Weights);
type Weights = Network<INPUTS, HEADS>;

impl Learned {
    /// The evaluation, if these rules sow and capture as Oware's do and it knows so full a board.
    pub fn of(rules: &Rules, root: &Position) -> Option<&'static Self> {
        static LEARNED: LazyLock<Learned> = LazyLock::new(|| Learned(Network::new(WEIGHTS)));
        let oware = Ruleset::built_in("oware").ok()?.mechanics();
        let Rules { seeds, majority_ends, repetition_count, .. } = *rules;
        let is_oware =
            rules.mechanics() == Rules { seeds, majority_ends, repetition_count, ..oware };
        (is_oware && root.seeds_in_play() <= MOST_SEEDS).then(|| &*LEARNED)
    }

    /// The mover's expected gain over the opponent, with `in_play` seeds in neither store.
    #[inline]
    pub fn gain(&self, position: &Position, in_play: i32) -> i32 {
        let gain = self.0.output(&self.0.hidden(inputs(position)), head(in_play));
        (gain / (Weights::ONE / SEED)).clamp(-in_play * SEED, in_play * SEED)
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::Side;

    use super::*;

    #[test]
    fn only_oware_with_up_to_48_seeds_has_it() {
        let has_it = |rules: &Ruleset| Learned::of(rules, &rules.opening(Side::South)).is_some();
        let oware = Ruleset::built_in("oware").unwrap();
        for rules in Ruleset::all_built_in() {
            assert_eq!(has_it(&rules), rules == oware, "{}", rules.name);
        }
        for (pits, seeds, expected) in [(6, 3, true), (6, 5, false), (5, 4, false), (7, 3, false)] {
            let mut rules = Rules::from(oware.clone());
            (rules.pits, rules.seeds) = (pits, seeds);
            assert_eq!(has_it(&rules.try_into().unwrap()), expected, "{pits} pits of {seeds}");
        }
    }
}
