//! Ridge regression: the weights whose guesses have the least squared error.

use std::array;

use mancala_engine::tuning::{SEED, TERMS, Weights};

const UNKNOWNS: usize = 4 * TERMS;
/// Keeps the weights of rare or redundant terms small.
const RIDGE: f64 = 10.0;

/// The normal equations, each with its right-hand side last.
pub struct Fit {
    equations: Vec<[f64; UNKNOWNS + 1]>,
    samples: usize,
}

impl Fit {
    pub fn new() -> Self {
        let equation = |row| array::from_fn(|column| if column == row { RIDGE } else { 0.0 });
        Self { equations: (0..UNKNOWNS).map(equation).collect(), samples: 0 }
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
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
    pub fn solve(mut self) -> Weights {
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
