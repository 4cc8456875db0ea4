//! A network while it is trained: in floating point, with one step of gradient descent.

use std::array;

use rand::{RngExt, rngs::ChaCha8Rng};

use crate::solver::network::{INPUT_SCALE, OUTPUT_SCALE, UNITS};

/// The output weights see far larger inputs, so they take smaller steps.
const OUTPUT_RATE: f32 = 0.1;
/// Sums run in this many lanes, so that they vectorise.
const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units([f32; UNITS]);

pub struct Pupil {
    inputs: Vec<Units>,
    heads: Vec<Units>,
}

impl Pupil {
    pub fn new(inputs: usize, heads: usize, random: &mut ChaCha8Rng) -> Self {
        let mut units = |size: f32| Units(array::from_fn(|_| random.random_range(-size..size)));
        let inputs = (0..inputs).map(|_| units(0.1)).collect();
        Self { inputs, heads: (0..heads).map(|_| units(0.4)).collect() }
    }

    #[inline(always)]
    pub fn hidden(&self, inputs: &[usize]) -> Units {
        let mut sums = [0.0; UNITS];
        for &input in inputs {
            let weights = &self.inputs[input].0;
            for unit in 0..UNITS {
                sums[unit] += weights[unit];
            }
        }
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        Units(sums)
    }

    #[inline(always)]
    pub fn output(&self, hidden: &Units, head: usize) -> f32 {
        let mut lanes = [0.0; LANES];
        for start in (0..UNITS).step_by(LANES) {
            for (lane, sum) in lanes.iter_mut().enumerate() {
                *sum += hidden.0[start + lane] * self.heads[head].0[start + lane];
            }
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                lanes[lane] += lanes[lane + half];
            }
        }
        lanes[0]
    }

    /// Moves each head's output for these inputs in the direction of its step.
    #[inline(always)]
    pub fn learn(&mut self, inputs: &[usize], hidden: &Units, steps: &[(usize, f32)]) {
        let mut back = [0.0; UNITS];
        for &(head, step) in steps {
            let weights = &mut self.heads[head];
            for (unit, back) in back.iter_mut().enumerate() {
                *back += if hidden.0[unit] > 0.0 { step * weights.0[unit] } else { 0.0 };
            }
            weights.add(&hidden.0, OUTPUT_RATE * step);
        }
        for &input in inputs {
            self.inputs[input].add(&back, 1.0);
        }
    }

    /// Pulls back the weights that have outgrown a byte.
    pub fn clip(&mut self) {
        for (lines, scale) in [(&mut self.inputs, INPUT_SCALE), (&mut self.heads, OUTPUT_SCALE)] {
            let most = f32::from(i8::MAX) / scale as f32;
            let weights = lines.iter_mut().flat_map(|line| &mut line.0);
            weights.for_each(|weight| *weight = weight.clamp(-most, most));
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let inputs = self.inputs.iter().flat_map(|line| line.0).map(|it| it * INPUT_SCALE as f32);
        let heads = self.heads.iter().flat_map(|line| line.0).map(|it| it * OUTPUT_SCALE as f32);
        inputs.chain(heads).map(|weight| (weight.round() as i8).cast_unsigned()).collect()
    }
}

impl Units {
    #[inline(always)]
    fn add(&mut self, steps: &[f32; UNITS], times: f32) {
        self.0.iter_mut().zip(steps).for_each(|(weight, step)| *weight += step * times);
    }
}
