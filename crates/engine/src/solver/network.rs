//! A small neural network in whole numbers, with one hidden layer.
//!
//! Each input is on or off, so the hidden layer is the sum of a few lines of weights. The loops are
//! plain so that they vectorise on any processor.

use std::array;

use super::guide::{HEADS, INPUT_LINES};

pub const UNITS: usize = 128;
const PAIRS: usize = UNITS / 2;

/// A weight is stored as a signed byte, in these parts of 1.
pub const INPUT_SCALE: i32 = 32;
pub const OUTPUT_SCALE: i32 = 64;

/// Input weights, two to a word so that those in use fit the nearest cache. Each is raised by
/// [`BIAS`]. The low bytes are the first half of the units, and the high bytes the second.
#[repr(align(64))]
struct InputLine([u16; PAIRS]);
const BIAS: i16 = 128;

#[repr(align(64))]
struct OutputLine([i16; UNITS]);

pub struct Network {
    inputs: Box<[InputLine; INPUT_LINES]>,
    heads: [OutputLine; HEADS],
}

impl Network {
    /// An output of this much means 1.
    pub const ONE: i32 = INPUT_SCALE * OUTPUT_SCALE;

    /// `weights` has a line for each input, and then for each head.
    pub fn new(weights: &[u8]) -> Self {
        let weight =
            |line: usize, unit: usize| i16::from(weights[line * UNITS + unit].cast_signed());
        let raised = |line, unit| (weight(line, unit) + BIAS).cast_unsigned();
        let input =
            |line| InputLine(array::from_fn(|it| raised(line, it) | raised(line, PAIRS + it) << 8));
        let head = |head| OutputLine(array::from_fn(|unit| weight(INPUT_LINES + head, unit)));
        Self { inputs: Box::new(array::from_fn(input)), heads: array::from_fn(head) }
    }

    /// The hidden layer when these inputs are on.
    #[inline(always)]
    pub fn hidden<const ON: usize>(&self, inputs: [usize; ON]) -> [i16; UNITS] {
        let lines = inputs.map(|input| &self.inputs[input].0);
        let activate = |sum: u16| sum.cast_signed().wrapping_sub(BIAS * ON as i16).max(0);
        let mut hidden = [0; UNITS];
        for pair in 0..PAIRS {
            let (mut both, mut high) = (0_u16, 0_u16);
            for line in lines {
                both = both.wrapping_add(line[pair]);
                high = high.wrapping_add(line[pair] >> 8);
            }
            hidden[pair] = activate(both.wrapping_sub(high << 8));
            hidden[PAIRS + pair] = activate(high);
        }
        hidden
    }

    #[inline(always)]
    pub fn output(&self, hidden: &[i16; UNITS], head: usize) -> i32 {
        let mut sum = 0_i32;
        for (&unit, &weight) in hidden.iter().zip(&self.heads[head].0) {
            sum = sum.wrapping_add(i32::from(unit).wrapping_mul(weight.into()));
        }
        sum
    }
}
