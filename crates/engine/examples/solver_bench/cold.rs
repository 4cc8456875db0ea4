//! The openings, proved with no book and with the tables built inside the timing.

use std::{env, io, process::Command};

use anyhow::{Context, Result, ensure};
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::Side;

use crate::{
    cores, kalah,
    process::{Process, Usage},
};

const KNOWN: [(u8, &str); 3] = [(3, "E:+2"), (4, "C:+8"), (5, "B:+10")];
const MARKER: &str = "proved ";

#[derive(clap::Args)]
pub struct Openings {
    /// Seeds in each pit
    #[arg(default_values_t = [3, 4, 5], value_parser = clap::value_parser!(u8).range(3..=5))]
    seeds: Vec<u8>,
    #[arg(long, default_value_t = cores())]
    threads: usize,
    /// The most memory for tables, in MiB
    #[arg(long, default_value_t = 10 << 10)]
    memory: usize,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let Self { seeds, threads, memory } = self;
        seeds.into_iter().try_for_each(|seeds| Prove { seeds, threads, memory }.time().map(drop))
    }
}

#[derive(clap::Args)]
pub struct Prove {
    pub seeds: u8,
    pub threads: usize,
    pub memory: usize,
}

impl Prove {
    /// Runs in a new process, checks the answer, and prints what that took.
    pub fn time(self) -> Result<Usage> {
        let Self { seeds, threads, memory } = self;
        let arguments = [seeds.into(), threads, memory].map(|number| number.to_string());
        let mut process =
            Process::start(Command::new(env::current_exe()?).arg("prove").args(arguments))?;
        let line = process.wait_for(MARKER)?;
        let usage = process.usage();
        let (answer, nodes) = line.split_once(' ').context("no node count")?;
        ensure!(KNOWN.contains(&(seeds, answer)), "{answer} is wrong for {seeds} seeds");
        println!("{seeds} seeds, {threads} thread(s): {answer}, {nodes} nodes, {usage}");
        Ok(usage)
    }

    pub fn run(self) -> Result<()> {
        let rules = kalah(self.seeds)?;
        let memory_bytes = self.memory.saturating_mul(1 << 20);
        let mut solver = Solver::new(Limits { memory_bytes, threads: self.threads });
        let mut proof = Proof::new(&rules, &rules.opening(Side::South), Goal::Best)?.cold();
        let best = &solver.finish(&mut proof)[0];
        println!("{MARKER}{}:{} {}", best.pit, best.value, proof.nodes());
        // Stays to be measured.
        io::stdin().read_line(&mut String::new())?;
        Ok(())
    }
}
