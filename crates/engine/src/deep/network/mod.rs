//! The learned evaluation: one small neural network, with its own weights for each game.
//!
//! Each pit turns on one [input](inputs), which has two lines of weights. A unit of the first
//! layer is the product of their two sums. What follows has separate weights for each phase of the
//! game: a second layer that gives the mover's gain and how far that may be off, and a score for
//! each move. All of it is in whole numbers, so a search gives the same move on any machine.

mod file;
pub(super) mod inputs;
mod known;

use mancala_rules::{MAX_PITS, Ruleset};
use multiversion::multiversion;

pub use self::file::{NetworkError, UnusableFile};
use self::inputs::{Active, PHASES};
use super::score::SEED;

/// The units of the first layer, and of the second.
pub(super) const UNITS: usize = 128;
pub(super) const SECOND: usize = 16;

/// A phase has a line of weights for each unit of the second layer, one for each move, and a last
/// one that weighs the second layer: for the gain, and then for the doubt.
pub(super) const MOVE_LINES: usize = SECOND;
pub(super) const OUTPUT_LINE: usize = MOVE_LINES + MAX_PITS;
pub(super) const PHASE_LINES: usize = OUTPUT_LINE + 1;

/// What stands for 1: in an input's weights, in the units of both layers, and in a phase's weights.
pub(super) const INPUT_ONE: i32 = 128;
const UNIT_ONE: i32 = 1024;
pub(super) const PHASE_ONE: i32 = 1024;
/// A sum of inputs counts from 0 up to this, so that the product of two fits 16 bits.
pub(super) const LARGEST_SUM: i16 = 255;
/// The seeds that an output of 1 stands for.
pub(super) const OUTPUT_SEEDS: i32 = 8;
/// Below zero, a unit of the second layer passes on one part in this many.
pub(super) const LEAK: i32 = 8;
/// A move whose score is this much lower is 2.7 times less likely to be best.
pub(super) const MOVE_ONE: i32 = 256;

/// One weight for each unit of the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Line<T>(pub [T; UNITS]);

/// A learned evaluation for one game, whatever its seeds, its rounds or its limit on a turn.
///
/// Searches find a game's network by themselves. The built-in games' are compiled in, except in a
/// browser, where each must be [provided](Self::provide). [`Training`](crate::Training) makes more.
pub struct Network {
    rules: Ruleset,
    inputs: Vec<[Line<i8>; 2]>,
    phases: Vec<Line<i16>>,
}

/// What a network makes of a position, for its mover.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The gain over the opponent from here on.
    pub gain: i32,
    /// How far a short search is likely to move that.
    pub doubt: i32,
    /// A score for each pit. Only the differences between legal moves mean anything.
    pub moves: [i32; MAX_PITS],
}

impl Network {
    /// `phases` has [`PHASE_LINES`] for each phase in turn.
    pub(super) fn new(rules: Ruleset, inputs: Vec<[Line<i8>; 2]>, phases: Vec<Line<i16>>) -> Self {
        debug_assert_eq!(inputs.len(), inputs::count(&rules));
        debug_assert_eq!(phases.len(), PHASES * PHASE_LINES);
        Self { rules, inputs, phases }
    }

    /// The guess, with a score for the first `moves` pits. A leaf of a search needs none.
    #[inline]
    pub(super) fn guess(&self, active: &Active, moves: usize) -> Guess {
        let phase = &self.phases.as_chunks().0[usize::from(active.phase)];
        forward(&self.inputs, phase, &active.lines, moves)
    }
}

/// The loops are plain, and the compiler vectorises them for each kind of processor.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vnni", "x86_64+avx2"))]
fn forward(
    inputs: &[[Line<i8>; 2]],
    phase: &[Line<i16>; PHASE_LINES],
    active: &[u16],
    moves: usize,
) -> Guess {
    let mut halves = [[0_u16; UNITS]; 2];
    for (half, clipped) in halves.iter_mut().enumerate() {
        let mut sums = [0_i16; UNITS];
        for &input in active {
            let weights = &inputs[usize::from(input)][half].0;
            for unit in 0..UNITS {
                sums[unit] += i16::from(weights[unit]);
            }
        }
        for unit in 0..UNITS {
            clipped[unit] = sums[unit].clamp(0, LARGEST_SUM) as u16;
        }
    }
    let mut first = Line([0; UNITS]);
    for ((unit, left), right) in first.0.iter_mut().zip(&halves[0]).zip(&halves[1]) {
        *unit = (left * right / (INPUT_ONE * INPUT_ONE / UNIT_ONE) as u16) as i16;
    }
    // If the compiler knows that no unit is negative, it misses the instruction for `dot`.
    let first = std::hint::black_box(&first);
    let mut sums = [0; OUTPUT_LINE];
    for (sum, line) in sums.iter_mut().zip(phase).take(SECOND + moves) {
        *sum = dot(first, line);
    }

    let (mut gain, mut doubt, weights) = (0_i32, 0_i32, &phase[OUTPUT_LINE].0);
    for unit in 0..SECOND {
        let sum = sums[unit] >> PHASE_ONE.ilog2();
        let output = sum.max(sum >> LEAK.ilog2());
        gain = gain.wrapping_add(output.wrapping_mul(weights[unit].into()));
        doubt = doubt.wrapping_add(output.wrapping_mul(weights[SECOND + unit].into()));
    }
    let one = UNIT_ONE * PHASE_ONE / (OUTPUT_SEEDS * SEED);
    let score = |pit| sums[MOVE_LINES + pit] >> (UNIT_ONE * PHASE_ONE / MOVE_ONE).ilog2();
    Guess { gain: gain / one, doubt: doubt / one, moves: std::array::from_fn(score) }
}

#[inline(always)]
fn dot(units: &Line<i16>, weights: &Line<i16>) -> i32 {
    let mut sum = 0_i32;
    for unit in 0..UNITS {
        sum = sum.wrapping_add(i32::from(units.0[unit]) * i32::from(weights.0[unit]));
    }
    sum
}
