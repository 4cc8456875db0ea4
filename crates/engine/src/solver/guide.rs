//! A small neural network that forecasts a query: its answer, and the work of proving that.
//!
//! It only orders moves, so it cannot change a value. `examples/train_guide` makes its weights.

use super::board::{Board, PITS, Query};

pub const UNITS: usize = 64;
/// The network tells this many counts of a pit apart, and this many needs. More are rare.
const COUNTS: usize = 16;
const NEEDS: usize = 40;
pub const INPUT_LINES: usize = 2 * (PITS * COUNTS + NEEDS);

/// The outputs: the odds that the mover meets its need, and the cost of proving yes and no.
pub const HEADS: usize = 3;
pub const ODDS: usize = 0;
pub const fn cost_head(answer: bool) -> usize {
    1 + answer as usize
}

/// A weight is stored as a signed byte, in these parts of 1.
pub const INPUT_SCALE: f32 = 32.0;
pub const OUTPUT_SCALE: f32 = 64.0;

static WEIGHTS: &[u8; (INPUT_LINES + HEADS) * UNITS] = include_bytes!("guide.bin");

/// Halving a move's chance is as bad as doubling its cost this many times.
const DOUBT_CHARGE: f32 = 2.0;

/// The lines of input weights that a query selects: one for each pit, and one for each side's need.
#[inline(always)]
pub fn features(Query { board, need }: Query) -> [usize; 2 * PITS + 2] {
    let mut features = [0; 2 * PITS + 2];
    for pit in 0..PITS {
        features[pit] = pit * COUNTS + usize::from(board.own.seeds(pit)) % COUNTS;
        features[PITS + pit] = (PITS + pit) * COUNTS + usize::from(board.other.seeds(pit)) % COUNTS;
    }
    let needs = 2 * PITS * COUNTS;
    features[2 * PITS] = needs + (need as usize).min(NEEDS - 1);
    features[2 * PITS + 1] = needs + NEEDS + ((board.total() + 1 - need) as usize).min(NEEDS - 1);
    features
}

/// What is expected of one answer to a query. Both are logarithms to base 2.
#[derive(Clone, Copy)]
pub struct Forecast {
    /// The odds that it is the true answer.
    pub odds: f32,
    /// The nodes that proving it takes, if it is.
    pub cost: f32,
}

impl Forecast {
    /// The cost, plus a charge for the doubt. The search tries the lowest price first.
    #[inline(always)]
    pub fn price(self) -> f32 {
        // Close to minus the logarithm of the chance, and much quicker.
        let doubt = ((self.odds * self.odds + 4.0).sqrt() - self.odds) / 2.0;
        self.cost + DOUBT_CHARGE * doubt
    }
}

/// Input weights, four to a word. Each is raised by [`BIAS`], so no sum borrows from its
/// neighbour, and a processor without vectors still adds four at a time.
#[repr(align(64))]
struct InputLine([u64; UNITS / 4]);
const BIAS: i16 = 128;

#[repr(align(64))]
struct OutputLine([i16; UNITS]);

pub struct Guide {
    inputs: Box<[InputLine; INPUT_LINES]>,
    heads: [OutputLine; HEADS],
}

impl Guide {
    pub fn new() -> Self {
        let line = |line: usize| {
            WEIGHTS.as_chunks::<UNITS>().0[line].map(|byte| i16::from(byte.cast_signed()))
        };
        let input = |index| InputLine(bytemuck::cast(line(index).map(|weight| weight + BIAS)));
        let heads = std::array::from_fn(|head| OutputLine(line(INPUT_LINES + head)));
        Self { inputs: Box::new(std::array::from_fn(input)), heads }
    }

    /// The highest need that the mover is expected to meet, or else 1.
    pub fn likely_gain(&self, board: Board) -> i32 {
        let is_likely = |&need: &i32| self.forecast(Query { board, need }, true).odds > 0.0;
        (1..=board.total()).take_while(is_likely).last().unwrap_or(1)
    }

    /// The loops are plain so that they vectorise on any processor.
    #[inline(always)]
    pub fn forecast(&self, query: Query, answer: bool) -> Forecast {
        let features = features(query);
        let mut words = [0_u64; UNITS / 4];
        for feature in features {
            let line = self.inputs[feature].0;
            for word in 0..UNITS / 4 {
                words[word] = words[word].wrapping_add(line[word]);
            }
        }
        let mut hidden: [i16; UNITS] = bytemuck::cast(words);
        for unit in &mut hidden {
            *unit = unit.wrapping_sub(BIAS * features.len() as i16).max(0);
        }
        let odds = self.output(&hidden, ODDS) * [-1.0, 1.0][usize::from(answer)];
        Forecast { odds, cost: self.output(&hidden, cost_head(answer)) }
    }

    #[inline(always)]
    fn output(&self, hidden: &[i16; UNITS], head: usize) -> f32 {
        let mut sum = 0_i32;
        for (&unit, &weight) in hidden.iter().zip(&self.heads[head].0) {
            sum = sum.wrapping_add(i32::from(unit).wrapping_mul(weight.into()));
        }
        sum as f32 / (INPUT_SCALE * OUTPUT_SCALE)
    }
}
