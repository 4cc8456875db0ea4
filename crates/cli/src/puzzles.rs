//! `puzzles`: list the puzzles, prove them again, or mine new ones.

use anyhow::{Context, Result, ensure};
use mancala_coach::{Grade, Miner, Puzzle};
use mancala_engine::solver::{Limits, Solver};
use mancala_rules::Ruleset;

use crate::progress::{self, Progress};

/// A puzzle's proofs are small, so more of either would only add to the start-up.
const LIMITS: Limits = Limits { memory_bytes: 64 << 20, threads: 1 };

/// Mining gives up after this many games in a row without a find.
const MOST_BARREN_GAMES: u32 = 20_000;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Only this game: kalah, sungka, oware, avalanche, mangala, toguz or bestemshe
    #[arg(long)]
    game: Option<String>,
    /// Work each puzzle out again, and fail if one is not as stored
    #[arg(long, conflicts_with = "mine")]
    prove: bool,
    /// Find N puzzles of each grade in self-play, and print them as a puzzle file
    #[arg(long, value_name = "N", requires = "game", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    mine: Option<u16>,
    /// Makes mining repeatable
    #[arg(long, value_name = "N", requires = "mine")]
    random_seed: Option<u64>,
}

impl Puzzles {
    pub fn run(self) -> Result<String> {
        let rules = self.game.as_deref().map(Ruleset::built_in).transpose().context("--game")?;
        if let (Some(per_grade), Some(rules)) = (self.mine, &rules) {
            let random_seed = self.random_seed.unwrap_or_else(rand::random);
            return progress::report(|progress| {
                mine(rules, per_grade.into(), random_seed, progress)
            });
        }
        let is_wanted =
            |puzzle: &Puzzle| rules.as_ref().is_none_or(|rules| rules == puzzle.rules());
        let puzzles: Vec<_> = Puzzle::all().filter(is_wanted).collect();
        if self.prove {
            return progress::report(|progress| prove(&puzzles, progress));
        }
        Ok(puzzles.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

fn line(puzzle: &Puzzle) -> String {
    let moves: String = puzzle.solution().iter().map(|pit| pit.letter()).collect();
    format!("{}\t{}\t{moves}", puzzle.rules().short_name(), puzzle.start().position())
}

fn prove(puzzles: &[Puzzle], progress: &Progress) -> Result<String> {
    let mut solver = Solver::new(LIMITS);
    for (proved, puzzle) in puzzles.iter().enumerate() {
        progress.set_count(proved, puzzles.len(), "puzzles");
        let place = || format!("{} ({})", puzzle.id(), puzzle.start().position());
        puzzle.prove(&mut solver).with_context(place)?;
    }
    Ok(format!("{} puzzles proved", puzzles.len()))
}

fn mine(
    rules: &Ruleset,
    per_grade: usize,
    random_seed: u64,
    progress: &Progress,
) -> Result<String> {
    let (mut miner, mut solver) =
        (Miner::new(rules.clone(), per_grade, random_seed), Solver::new(LIMITS));
    let wanted = per_grade * Grade::ALL.len();
    let mut barren_games = 0;
    while miner.found() < wanted {
        barren_games = if miner.play(&mut solver) { 0 } else { barren_games + 1 };
        let found = miner.found();
        ensure!(
            barren_games < MOST_BARREN_GAMES,
            "--mine: after {found} of {wanted} puzzles, {barren_games} games held no new one"
        );
        progress.set_count(found, wanted, "puzzles");
    }
    Ok(miner.lines().join("\n"))
}
