//! Prints the book's entries for the first turn with six seeds, from finished proofs.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::{Options, Ruleset, Side};

const HEADING: &str = "# As kalah.txt, but with one best move: others may be as good.";

/// Print the six-seed book from the checkpoints of `mancala-cli solve --cold --seeds 6`
#[derive(Parser)]
struct Arguments {
    /// The checkpoint under the usual rule, and then the one with --empty-capture
    #[arg(required = true, num_args = 1..=2)]
    checkpoints: Vec<PathBuf>,
}

fn print_first_turn(empty_capture: bool, checkpoint: &Path) -> Result<()> {
    let options = Options { seeds: Some(6), empty_capture, ..Options::default() };
    let rules = Ruleset::default().with(options)?;
    let mut position = rules.opening(Side::South);
    let mut proof = Proof::new(&rules, &position, Goal::Best)?.cold();
    let mut solver = Solver::new(Limits { memory_bytes: 0, threads: 1 });
    solver.resume(&mut proof, File::open(checkpoint)?)?;
    ensure!(solver.advance(&mut proof, &AtomicBool::new(true)), "the proof is unfinished");

    let verdict = proof.verdicts().remove(0);
    let rule = if empty_capture { " empty-capture" } else { "" };
    for pit in verdict.line.into_iter().take_while(|pit| pit.side() == Side::South) {
        let pits = Side::BOTH.iter().flat_map(|&side| position.row(side));
        let pits: String = pits.map(|seeds| format!("{seeds:x}")).collect();
        let to_come = verdict.value.seeds() as i32 - position.score().margin(Side::South);
        println!("{pits} {pit} {}{rule}", (to_come + i32::from(position.seeds_in_play())) / 2);
        position = rules.play_unchecked(&position, pit, &mut ());
    }
    Ok(())
}

fn main() -> Result<()> {
    println!("{HEADING}");
    for (path, empty_capture) in Arguments::parse().checkpoints.iter().zip([false, true]) {
        print_first_turn(empty_capture, path).with_context(|| format!("{path:?}"))?;
    }
    Ok(())
}
