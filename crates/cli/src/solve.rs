//! `solve`: prove a Kalah position.

use std::{sync::atomic::AtomicBool, time::Instant};

use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanCount};
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::SetupFlags;

use crate::{
    input,
    player::cores,
    progress::{self, QUIET_TIME},
};

const MAX_THREADS: i64 = 256;

#[derive(clap::Args)]
pub struct Solve {
    /// Print the margin of every legal move, in pit order
    #[arg(long)]
    all: bool,
    /// Leave the opening book out
    #[arg(long)]
    cold: bool,
    /// The most threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// The most memory for tables, such as 512M or 10G. Easy proofs use far less
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = parse_memory)]
    memory: usize,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Solve {
    pub fn run(self) -> Result<String> {
        let game = input::load_unfinished(&self.setup)?;
        let goal = if self.all { Goal::All } else { Goal::Best };
        let proof = Proof::new(game.rules(), game.position(), goal).context("--game")?;
        let mut proof = if self.cold { proof.cold() } else { proof };

        // Threads beyond the cores only repeat each other's work.
        let threads = self.threads.map_or(usize::MAX, usize::from).min(cores());
        prove(&mut proof, Limits { memory_bytes: self.memory, threads });

        let mut verdicts = proof.verdicts();
        verdicts.sort_by_key(|verdict| verdict.pit.index());
        let margins: Vec<_> =
            verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)).collect();
        Ok(margins.join(" "))
    }
}

/// Works to the end, and reports on standard error if that takes a while.
fn prove(proof: &mut Proof, limits: Limits) {
    let (start, mut solver) = (Instant::now(), Solver::new(limits));
    let status = |solver: &Solver, proof: &Proof| {
        format!(
            "{} nodes, {} of {}",
            HumanCount(proof.nodes()),
            HumanBytes(solver.memory_bytes() as u64),
            HumanBytes(limits.memory_bytes as u64),
        )
    };
    progress::report(|progress| {
        while !solver.advance(proof, &AtomicBool::new(false)) {
            progress.set(proof.progress().into(), status(&solver, proof));
        }
    });
    if start.elapsed() >= QUIET_TIME {
        let seconds = start.elapsed().as_secs_f64();
        progress::log(&format!("proved: {seconds:.1} s, {}", status(&solver, proof)));
    }
}

/// Reads a whole number of mebibytes or gibibytes.
fn parse_memory(text: &str) -> Result<usize, &'static str> {
    const FORM: &str = "it must be a whole number and then M or G, such as 512M or 10G";
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(FORM)?);
    let unit: usize = match unit.to_ascii_lowercase().as_str() {
        "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(FORM),
    };
    let number: usize = number.trim_end().parse().map_err(|_| FORM)?;
    let bytes = number.checked_mul(unit).ok_or("it is more than this machine can address")?;
    if bytes < Limits::MIN_MEMORY_BYTES { Err("the solver needs at least 1M") } else { Ok(bytes) }
}
