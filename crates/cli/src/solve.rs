//! `solve`: prove a position of Kalah or Mangala.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use indicatif::{HumanBytes, HumanCount};
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::SetupFlags;

use crate::{
    checkpoint, input,
    interrupt::Interrupt,
    output,
    player::threads,
    progress::{self, Progress, QUIET_TIME},
};

const MAX_THREADS: i64 = 256;
const SAVE_INTERVAL: Duration = Duration::from_secs(5 * 60);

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
    /// Go on from this file if it exists, and save to it every five minutes and on Ctrl+C
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Solve {
    pub fn run(self) -> Result<String> {
        let game = input::load_unfinished(&self.setup)?;
        let goal = if self.all { Goal::All } else { Goal::Best };
        let proof =
            Proof::new(game.rules(), game.position(), goal).context("--game")?.without_lines();
        let proof = if self.cold { proof.cold() } else { proof };

        // Threads beyond the cores only repeat each other's work.
        let threads = threads(self.threads);
        let solver = Solver::new(Limits { memory_bytes: self.memory, threads });
        let mut job = Job { flags: &self, solver, proof, interrupt: Interrupt::default() };
        if let Some(path) = &self.checkpoint {
            job.open(path)?;
        }

        let start = Instant::now();
        progress::report(|progress| job.work(progress));
        let time = start.elapsed();
        if !job.proof.is_done() {
            job.save()?;
            progress::log(&format!("stopped and saved: {}, {}", job.bounds(), job.cost()));
            job.interrupt.obey()?;
            bail!("the proof was stopped");
        }
        job.save_or_warn();
        if time >= QUIET_TIME {
            progress::log(&format!("proved: {:.1} s, {}", time.as_secs_f64(), job.cost()));
        }

        let mut verdicts = job.proof.verdicts();
        verdicts.sort_by_key(|verdict| verdict.pit.index());
        let margins: Vec<_> =
            verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)).collect();
        Ok(margins.join(" "))
    }
}

/// A proof at work.
struct Job<'a> {
    flags: &'a Solve,
    solver: Solver,
    proof: Proof,
    interrupt: Interrupt,
}

impl Job<'_> {
    /// Takes up the file's work, and finds out now rather than in an hour if it cannot be written.
    fn open(&mut self, path: &Path) -> Result<()> {
        let is_resumed = checkpoint::resume(path, &mut self.solver, &mut self.proof)?;
        self.interrupt.listen().context("cannot listen for Ctrl+C")?;
        if is_resumed {
            checkpoint::try_writing(path)?;
            progress::log(&format!("resumed {path:?}: {}, {}", self.bounds(), self.cost()));
        } else {
            checkpoint::save(path, &self.solver, &self.proof)?;
            progress::log(&format!("saving to {path:?}"));
        }
        Ok(())
    }

    /// Works until the proof is done or interrupted.
    fn work(&mut self, progress: &Progress) {
        let mut saved_at = Instant::now();
        while !self.proof.is_done() && !self.interrupt.has_come() {
            progress.set_found(self.bounds(), self.cost());
            self.solver.advance(&mut self.proof, &AtomicBool::new(false));
            if saved_at.elapsed() >= SAVE_INTERVAL {
                self.save_or_warn();
                saved_at = Instant::now();
            }
        }
    }

    fn save(&self) -> Result<()> {
        let Some(path) = &self.flags.checkpoint else { return Ok(()) };
        checkpoint::save(path, &self.solver, &self.proof)
    }

    /// A full disk is no reason to give up the work, or to withhold its result.
    fn save_or_warn(&self) {
        if let Err(error) = self.save() {
            progress::log(&format!("warning: {}", output::one_line(&error)));
        }
    }

    /// What is proven so far, such as `margin -4..+18`, or `A:-14 B:-20..+6` for every move.
    fn bounds(&self) -> String {
        if self.flags.all {
            let moves = self.proof.bounds_by_move().into_iter();
            Vec::from_iter(moves.map(|(pit, it)| format!("{pit}:{}", margins(&it)))).join(" ")
        } else {
            format!("margin {}", margins(&self.proof.bounds()))
        }
    }

    fn cost(&self) -> String {
        format!(
            "{} nodes, {} of {}",
            HumanCount(self.proof.nodes()),
            HumanBytes(self.solver.memory_bytes() as u64),
            HumanBytes(self.flags.memory as u64),
        )
    }
}

/// Writes `-4..+18`, or `+8` if the bounds have met.
pub fn margins(bounds: &RangeInclusive<i32>) -> String {
    let (least, most) = (bounds.start(), bounds.end());
    if least == most { format!("{least:+}") } else { format!("{least:+}..{most:+}") }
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
