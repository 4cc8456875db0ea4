//! `bench`: the speed of the search, on a fixed set of positions.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use mancala_engine::{Engine, Level, Question};
use mancala_rules::{Match, Options, Ruleset, Side};

use crate::progress::{self, Progress};

/// A game, its turn limit, and the moves that lead to each of its positions.
const POSITIONS: [(&str, Option<u8>, [&str; 2]); 4] = [
    ("kalah", None, ["", "CFbaAe"]),
    ("oware", None, ["", "FcDbBeAa"]),
    ("avalanche", Some(2), ["", "CA"]),
    ("sungka", Some(2), ["", "AB"]),
];

#[derive(clap::Args)]
pub struct Bench {
    /// Moves to try out in each position, instead of the budget of the game's top level
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

impl Bench {
    pub fn run(self) -> Result<String> {
        progress::report(|progress| self.measure(progress))
    }

    fn measure(&self, progress: &Progress) -> Result<String> {
        let positions = POSITIONS.iter().map(|(.., openings)| openings.len()).sum();
        let mut lines = Vec::new();
        let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
        for (name, turn_limit, openings) in POSITIONS {
            let options = Options { turn_limit, ..Options::default() };
            let rules = Ruleset::built_in(name)?.with(options)?;
            let level = self.level(&rules)?;
            for moves in openings {
                progress.set_count(lines.len(), positions, "positions");
                let mut game = Match::new(rules.clone(), Side::South);
                game.play_text(moves)?;
                let question = Question::Play { game, level: level.clone(), random_seed: 0 };

                let start = Instant::now();
                let answer = Engine::new(0, 1).answer(question, &AtomicBool::new(false));
                let (answer, time) = (answer.context("the search was stopped")?, start.elapsed());
                let (nodes, depth) = (answer.nodes, answer.verdicts[0].depth);
                let moves = if moves.is_empty() { "-" } else { moves };
                let millis = time.as_millis();
                lines.push(format!(
                    "{name:9} {moves:8} depth {depth:2} {nodes:9} nodes {millis:5} ms"
                ));
                (all_nodes, all_time) = (all_nodes + nodes, all_time + time);
            }
        }
        let speed = all_nodes as f64 / all_time.as_secs_f64();
        lines.push(format!("{all_nodes} nodes {speed:.0} nps"));
        Ok(lines.join("\n"))
    }

    fn level(&self, rules: &Ruleset) -> Result<Level> {
        let top = || Level::ladder(rules).into_iter().rfind(|level| !level.is_perfect());
        let chosen = self.nodes.map(|nodes| Level::with_budget(u32::MAX, nodes));
        chosen.or_else(top).context("the game has no level that searches")
    }
}
