//! The lines that the engine sends.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use mancala_engine::Verdict;
use mancala_rules::Ruleset;

use super::options;
use crate::output;

/// Never an empty line, which Aualé takes for the end of the output.
pub fn say(line: &str) -> Result<()> {
    writeln!(io::stdout(), "{line}").context("cannot write to standard output")
}

pub fn greeting(rules: &Ruleset) -> Result<()> {
    say(&format!("id name Mancala {} ({})", env!("CARGO_PKG_VERSION"), rules.name))?;
    say("id author The Mancala project")?;
    options::declarations().iter().try_for_each(|line| say(line))?;
    say("uciok")
}

pub fn info(verdict: &Verdict, rank: Option<usize>, nodes: u64, time: Duration) -> Result<()> {
    let (depth, hundredths) = (verdict.depth, (verdict.value.seeds() * 100.0).round() as i32);
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let work = format!("nodes {nodes} nps {speed} time {}", time.as_millis());
    let line: String = verdict.line.iter().map(|pit| pit.letter()).collect();
    let rank = rank.map_or(String::new(), |rank| format!(" multipv {rank}"));
    say(&format!("info depth {depth}{rank} score cp {hundredths} {work} pv {line}"))
}

pub fn error(error: &anyhow::Error) -> Result<()> {
    say(&format!("info string error: {}", output::one_line(error)))
}

pub fn best_move(verdict: Option<&Verdict>) -> Result<()> {
    say(&match verdict.map(|verdict| &verdict.line[..]) {
        // An extra move is the engine's own, and no reply to ponder on.
        Some([pit, reply, ..]) if reply.side() != pit.side() => {
            format!("bestmove {pit} ponder {reply}")
        }
        Some([pit, ..]) => format!("bestmove {pit}"),
        _ => "bestmove 0000".into(),
    })
}
