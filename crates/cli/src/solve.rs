//! `solve`: prove a Kalah position.

use std::{
    io::{self, Write},
    num::NonZero,
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::SetupFlags;

use crate::input;

const MAX_THREADS: i64 = 256;
/// A shorter proof shows no progress.
const QUIET_TIME: Duration = Duration::from_secs(1);
/// How often progress is logged when standard error is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Solve {
    /// Print the margin of every legal move, in pit order
    #[arg(long)]
    all: bool,
    /// Leave the opening book out
    #[arg(long)]
    cold: bool,
    /// Threads to work on [default: one for each core]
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

        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        prove(&mut proof, Limits { memory_bytes: self.memory, threads })?;

        let mut verdicts = proof.verdicts();
        verdicts.sort_by_key(|verdict| verdict.pit.index());
        let margins: Vec<_> =
            verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)).collect();
        Ok(margins.join(" "))
    }
}

/// Works to the end, and reports on standard error if that takes a while.
fn prove(proof: &mut Proof, limits: Limits) -> Result<()> {
    let (start, mut solver) = (Instant::now(), Solver::new(limits));
    let status = |solver: &Solver, proof: &Proof| {
        format!(
            "{:.1} s, {} nodes, {} of {}",
            start.elapsed().as_secs_f64(),
            HumanCount(proof.nodes()),
            HumanBytes(solver.memory_bytes() as u64),
            HumanBytes(limits.memory_bytes as u64),
        )
    };
    // A closed standard error is no reason to give up a proof.
    let log = |line: String| drop(writeln!(io::stderr(), "{line}"));

    let style = ProgressStyle::with_template("{wide_bar} about {pos}%: {msg}")?;
    let bar = ProgressBar::new(100).with_style(style);
    let mut next_log = QUIET_TIME;
    while !solver.advance(proof, &AtomicBool::new(false)) {
        if start.elapsed() < next_log {
            continue;
        }
        let percent = (100.0 * proof.progress()) as u64;
        if bar.is_hidden() {
            log(format!("about {percent}%: {}", status(&solver, proof)));
            next_log += LOG_INTERVAL;
        } else {
            bar.set_message(status(&solver, proof));
            bar.set_position(percent);
        }
    }
    bar.finish_and_clear();
    if start.elapsed() >= QUIET_TIME {
        log(format!("proved: {}", status(&solver, proof)));
    }
    Ok(())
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
