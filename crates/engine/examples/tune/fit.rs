//! Ridge regression: the weights whose guesses have the least squared error.

use std::array;

use mancala_engine::tuning::{SEED, TERMS, Weights};

const UNKNOWNS: usize = 4 * TERMS;
/// Keeps the weights of rare or redundant terms small, the more so the wilder the game is.
const RIDGE_PER_SQUARED_GAIN: f64 = 5.0;

/// The normal equations, each with its right-hand side last.
pub struct Fit {
    equations: Vec<[f64; UNKNOWNS + 1]>,
    samples: usize,
    squared_gains: f64,
}

impl Fit {
    pub fn new() -> Self {
        Self { equations: vec![[0.0; UNKNOWNS + 1]; UNKNOWNS], samples: 0, squared_gains: 0.0 }
    }

    pub fn samples(&self) -> usize {
        self.samples
    }

    /// A position with these terms went on to gain its mover `gain` seeds.
    pub fn add(&mut self, [own, other]: [[i32; TERMS]; 2], fullness: f64, gain: f64) {
        let phased = |terms: [i32; TERMS]| {
            [fullness, 1.0 - fullness].map(|share| terms.map(|term| f64::from(term) * share))
        };
        let inputs = [phased(own), phased(other)];
        let inputs = inputs.as_flattened().as_flattened();
        for (equation, input) in self.equations.iter_mut().zip(inputs) {
            for (sum, other) in equation.iter_mut().zip(inputs.iter().chain([&gain])) {
                *sum += input * other;
            }
        }
        self.samples += 1;
        self.squared_gains += gain * gain;
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
    pub fn solve(mut self) -> Weights {
        let ridge = RIDGE_PER_SQUARED_GAIN * self.squared_gains / self.samples as f64;
        for (row, equation) in self.equations.iter_mut().enumerate() {
            equation[row] += ridge;
        }
        for row in 0..UNKNOWNS {
            let pivot = self.equations[row].map(|cell| cell / self.equations[row][row]);
            for equation in &mut self.equations {
                let factor = equation[row];
                *equation = array::from_fn(|column| equation[column] - factor * pivot[column]);
            }
            self.equations[row] = pivot;
        }
        let weight = |row: usize| (self.equations[row][UNKNOWNS] * f64::from(SEED)).round() as i32;
        array::from_fn(|set| array::from_fn(|term| weight(set * TERMS + term)))
    }
}
