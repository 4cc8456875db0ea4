//! Solvers, rules and positions for the tests.

use mancala_engine::{
    Verdict,
    solver::{Limits, Solver},
};

pub fn solver(threads: usize) -> Solver {
    Solver::new(Limits { memory_bytes: 64 << 20, threads })
}

/// Verdicts in pit order, as `solve --all` prints them.
pub fn margins(verdicts: &[Verdict]) -> String {
    let mut margins: Vec<_> =
        verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)).collect();
    margins.sort();
    margins.join(" ")
}
