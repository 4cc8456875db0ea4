//! Solvers, rules and positions for the tests.

use mancala_engine::{
    Value, Verdict,
    solver::{Limits, Solver},
};
use mancala_rules::{Capture, Position, Rules, Ruleset};
use rand::{RngExt, rngs::ChaCha8Rng};

/// It takes a few hundred thousand nodes, so every part of the solver comes into play.
pub const MIDDLEGAME: &str = "4-4-3-3-3-3-3-3-3-3-3-0-0-1-S";
pub const MIDDLEGAME_MARGINS: &str = "A:-14 B:-16 C:-18 D:-6 E:-2 F:+0";

pub fn solver(threads: usize) -> Solver {
    Solver::new(Limits { memory_bytes: 64 << 20, threads })
}

pub fn kalah_with(change: impl FnOnce(&mut Rules)) -> Ruleset {
    let mut rules = Rules::from(Ruleset::default());
    change(&mut rules);
    rules.try_into().unwrap()
}

pub fn variant(pits: u8, empty_capture: bool) -> Ruleset {
    let capture = if empty_capture { Capture::FacingOrAlone } else { Capture::Facing };
    kalah_with(|rules| (rules.pits, rules.capture) = (pits, capture))
}

pub fn mangala() -> Ruleset {
    Ruleset::built_in("mangala").unwrap()
}

/// All the rules that the solver covers, on this many pits a side.
pub fn variants(pits: u8) -> [Ruleset; 3] {
    let mangala = Rules { pits, ..mangala().into() }.try_into().unwrap();
    [variant(pits, false), variant(pits, true), mangala]
}

/// An unfinished position with this many seeds in the pits, and some in the stores.
pub fn random_position(rules: &Ruleset, seeds: u8, random: &mut ChaCha8Rng) -> Position {
    loop {
        let mut bowls = vec![0; 2 * usize::from(rules.pits)];
        for _ in 0..seeds {
            let pit = random.random_range(0..bowls.len());
            bowls[pit] += 1;
        }
        bowls.extend([random.random_range(0..9), random.random_range(0..9)]);
        let counts: String = bowls.iter().map(|seeds| format!("{seeds}-")).collect();
        let side = if random.random() { 'S' } else { 'N' };
        if let Ok(position) = rules.parse_position(&format!("{counts}{side}")) {
            return position;
        }
    }
}

pub fn margin(verdict: &Verdict) -> i32 {
    let Value::Proven(margin) = verdict.value else { panic!("{verdict:?} is not proven") };
    margin
}

/// Verdicts in pit order, as `solve --all` prints them.
pub fn margins(verdicts: &[Verdict]) -> String {
    let mut margins: Vec<_> =
        verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)).collect();
    margins.sort();
    margins.join(" ")
}
