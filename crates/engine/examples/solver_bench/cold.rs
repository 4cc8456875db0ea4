//! Starts that are proved with no book, and with the tables built inside the timing.

use std::{env, io, process::Command};

use anyhow::{Context, Result, ensure};
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::{Ruleset, Side};

use crate::{
    OPENINGS, cores,
    process::{Process, Usage},
    rules,
};

const MARKER: &str = "proved ";

#[derive(clap::Args)]
pub struct Openings {
    #[arg(long, default_value_t = cores())]
    threads: usize,
    /// The most memory for tables, in MiB
    #[arg(long, default_value_t = 10 << 10)]
    memory: usize,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let Self { threads, memory } = self;
        for (game, seeds, value) in OPENINGS {
            let start = rules(game, seeds)?.opening(Side::South).to_string();
            Prove { game: game.into(), start, threads, memory }.time(value)?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Prove {
    pub game: String,
    pub start: String,
    pub threads: usize,
    pub memory: usize,
}

impl Prove {
    /// Runs in a new process, checks that it finds this margin, and prints what that took.
    pub fn time(self, value: i32) -> Result<Usage> {
        let Self { game, start, threads, memory } = self;
        let arguments = ["prove", &game, &start, &threads.to_string(), &memory.to_string()];
        let mut process = Process::start(Command::new(env::current_exe()?).args(arguments))?;
        let line = process.wait_for(MARKER)?;
        let usage = process.usage();
        let (answer, nodes) = line.split_once(' ').context("no node count")?;
        ensure!(answer.ends_with(&format!(":{value:+}")), "{start} is {value:+}, not {answer}");
        println!("{game} {start}, {threads} thread(s): {answer}, {nodes} nodes, {usage}");
        Ok(usage)
    }

    /// Does what `mancala-cli solve --cold` does.
    pub fn run(self) -> Result<()> {
        let rules = Ruleset::built_in(&self.game)?;
        let memory_bytes = self.memory.saturating_mul(1 << 20);
        let mut solver = Solver::new(Limits { memory_bytes, threads: self.threads });
        let proof = Proof::new(&rules, &rules.parse_position(&self.start)?, Goal::Best)?;
        let mut proof = proof.cold().without_lines();
        let best = &solver.finish(&mut proof)[0];
        println!("{MARKER}{}:{} {}", best.pit, best.value, proof.nodes());
        // Stays to be measured.
        io::stdin().read_line(&mut String::new())?;
        Ok(())
    }
}
