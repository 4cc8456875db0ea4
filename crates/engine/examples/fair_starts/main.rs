//! Finds Kalah starts near the usual one that are draws with best play, or proves a list of them.
//!
//! It moves one seed to another pit or a store, then two, then three. A start that a short search
//! finds about level gets a cold proof, which is dropped once its bounds leave out zero. So every
//! start listed is a draw, but not every draw is listed, and new weights can change the list.
//!
//! With `--empty-capture`, `--prove` confirms twenty of the drawn starts that Todd Neller published
//! as FairKalah.

mod nearby;

use std::{
    fs,
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    thread,
};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use mancala_engine::{
    Effort, Engine, Moves, Question,
    solver::{Goal, Limits, Proof, Solver},
};
use mancala_rules::{Fault, Match, Options, Position, Ruleset, Side};

/// Beyond this many seeds moved, a start is no longer near.
const MOST_MOVED: usize = 3;
/// A proof is tried only if a glance, and then a longer thought, puts the margin this near to zero.
const SIEVES: [(Effort, f32); 2] = [(Effort::Glance, 2.0), (Effort::Think, 1.5)];

/// Print Kalah starts that are proved draws, one to a line
#[derive(Parser)]
struct Arguments {
    /// How many to find
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Seeds in each pit of the usual start
    #[arg(long)]
    seeds: Option<u8>,
    /// Bank a lone last seed even if the facing pit is empty
    #[arg(long)]
    empty_capture: bool,
    /// Prove the starts in this file instead, and fail if one is no draw
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "seeds"])]
    prove: Option<PathBuf>,
    /// The most memory for tables, in MiB
    #[arg(long, default_value_t = 4096)]
    memory: usize,
}

/// Gives up as soon as the bounds leave out zero.
fn is_draw(solver: &mut Solver, rules: &Ruleset, start: &Position) -> Result<bool> {
    let mut proof = Proof::new(rules, start, Goal::Best)?.cold();
    while proof.bounds().contains(&0) && proof.bounds() != (0..=0) {
        solver.advance(&mut proof, &AtomicBool::new(false));
    }
    Ok(proof.bounds() == (0..=0))
}

fn looks_level(rules: &Ruleset, start: &Position) -> Result<bool> {
    let game = Match::from_position(rules.clone(), &start.to_string())?;
    Ok(SIEVES.into_iter().all(|(effort, most)| {
        let question = Question::Appraise { game: game.clone(), moves: Moves::Best, effort };
        let answer = Engine::new(0, 1).answer(question, &AtomicBool::new(false));
        answer.is_some_and(|answer| answer.verdicts[0].value.seeds().abs() <= most)
    }))
}

fn find(solver: &mut Solver, rules: &Ruleset, count: usize, out: &mut impl Write) -> Result<()> {
    let (mut starts, mut found, mut tried) =
        (nearby::starts(rules.opening(Side::South), MOST_MOVED), 0, 0);
    while found < count {
        let Some(start) = starts.next() else {
            bail!("found only {found} within {MOST_MOVED} seeds")
        };
        if looks_level(rules, &start)? {
            tried += 1;
            if is_draw(solver, rules, &start)? {
                found += 1;
                writeln!(out, "{start}")?;
            }
            eprintln!("{found} of {count} found, in {tried} proofs");
        }
    }
    Ok(())
}

fn prove(solver: &mut Solver, rules: &Ruleset, text: &str, out: &mut impl Write) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let start = rules.parse_position(line).ok().with_context(|| {
            let usual = rules.opening(Side::South);
            format!("line {number}: {line:?} is not a position to play on from, such as {usual}")
        })?;
        ensure!(is_draw(solver, rules, &start)?, "line {number}: {start} is no draw");
        writeln!(out, "{start}")?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))
}

/// The crate that words faults depends on this one, so the example words its own.
fn kalah_with(options: Options) -> Result<Ruleset> {
    match Ruleset::default().with(options) {
        Err(Fault::OptionValue { allowed, found, .. }) => {
            bail!("--seeds: {found} is not one of {allowed:?}")
        }
        rules => Ok(rules?),
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let options = Options {
        seeds: arguments.seeds,
        empty_capture: arguments.empty_capture,
        ..Options::default()
    };
    let rules = kalah_with(options)?;
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let memory_bytes = arguments.memory.saturating_mul(1 << 20);
    let mut solver = Solver::new(Limits { memory_bytes, threads });
    match &arguments.prove {
        Some(path) => prove(&mut solver, &rules, &read(path)?, &mut io::stdout()),
        None => find(&mut solver, &rules, arguments.count, &mut io::stdout()),
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Value;
    use mancala_rules::Rules;

    use super::*;

    #[test]
    fn it_finds_draws_and_refuses_a_start_that_is_none() {
        let mut rules = Rules::from(Ruleset::default());
        (rules.pits, rules.seeds) = (4, 3);
        let rules = Ruleset::try_from(rules).unwrap();
        let mut solver = Solver::new(Limits { memory_bytes: 16 << 20, threads: 1 });
        let mut found = Vec::new();
        find(&mut solver, &rules, 5, &mut found).unwrap();
        let found = String::from_utf8(found).unwrap();

        assert_eq!(found.lines().count(), 5);
        for line in found.lines() {
            let start = rules.parse_position(line).unwrap();
            assert_eq!(start.total_seeds(), 24);
            assert_eq!(solver.solve(&rules, &start, Goal::All).unwrap()[0].value, Value::Proven(0));
        }
        let with_usual = format!("{found}{}", rules.opening(Side::South));
        let error = prove(&mut solver, &rules, &with_usual, &mut io::sink()).unwrap_err();
        assert!(error.to_string().starts_with("line 6: "), "{error}");
    }

    #[test]
    fn bad_input_is_refused_in_words() {
        let error = kalah_with(Options { seeds: Some(99), ..Options::default() }).unwrap_err();
        assert!(error.to_string().starts_with("--seeds: 99 is not one of [3, "), "{error}");

        let mut solver = Solver::new(Limits { memory_bytes: 16 << 20, threads: 1 });
        let error = prove(&mut solver, &Ruleset::default(), "4-4", &mut io::sink()).unwrap_err();
        assert!(format!("{error:#}").starts_with(r#"line 1: "4-4" is not a position"#), "{error}");
    }
}
