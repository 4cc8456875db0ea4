//! Builds the solver's opening book.
//!
//! It holds each early position that a perfect player can face, as either side: that player makes
//! any best move, and its opponent any move at all.

use std::{collections::BTreeMap, fs, num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result};
use clap::Parser;
use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::{MoveList, Options, Pit, Position, Ruleset, Side};

const HEADING: &str =
    "# The pits from the mover's first in base 36, best moves, and the seeds that the mover gains.";

/// Seeds a pit, and the most seeds in the stores of a position in the book.
const OPENINGS: [(u8, u8); 3] = [(3, 2), (4, 5), (5, 6)];

/// Build the solver's opening book
#[derive(Parser)]
struct Arguments {
    /// Where to write it
    file: PathBuf,
    /// Take the positions that the file already has on trust, to go on from a stopped run
    #[arg(long)]
    resume: bool,
    /// The most memory for tables, in MiB
    #[arg(long, default_value_t = 12 << 10)]
    memory: usize,
}

struct Author {
    solver: Solver,
    /// The best pits from 0 and the mover's gain, by the text of the pits.
    entries: BTreeMap<String, (Vec<u8>, i32)>,
}

fn pits(position: &Position) -> impl Iterator<Item = u8> {
    let mover = position.to_move();
    position.row(mover).iter().chain(position.row(!mover)).copied()
}

fn text(position: &Position) -> String {
    pits(position).map(|seeds| char::from_digit(seeds.into(), 36).expect("it is early")).collect()
}

impl Author {
    /// Proving which moves are best is much less work than proving what the others are worth.
    fn prove(&mut self, rules: &Ruleset, position: &Position) -> Result<(Vec<u8>, i32)> {
        let (mut untried, mut best) = (rules.legal_moves(position), Vec::new());
        loop {
            let mut proof = Proof::new(rules, position, Goal::FirstBest(untried.clone()))?.cold();
            let verdict = self.solver.finish(&mut proof).remove(0);
            let Some(place) = untried.iter().position(|&pit| pit == verdict.pit) else {
                let to_come =
                    verdict.value.seeds() as i32 - position.score().margin(position.to_move());
                return Ok((best, (to_come + pits(position).map(i32::from).sum::<i32>()) / 2));
            };
            best.push(verdict.pit.index());
            untried.drain(..=place);
        }
    }

    fn explore(
        &mut self,
        rules: &Ruleset,
        position: Position,
        perfect: Side,
        banked: u8,
    ) -> Result<()> {
        if Side::BOTH.iter().map(|&side| position.score().of(side)).sum::<u8>() > banked {
            return Ok(());
        }
        let moves: MoveList = if position.to_move() == perfect {
            let text = text(&position);
            if !self.entries.contains_key(&text) {
                let entry = self.prove(rules, &position)?;
                eprintln!("{}: {}", self.entries.len() + 1, line((&text, &entry)));
                self.entries.insert(text.clone(), entry);
            }
            self.entries[&text].0.iter().map(|&pit| Pit::new(perfect, pit)).collect()
        } else {
            rules.legal_moves(&position)
        };
        let mut children = moves.iter().map(|&pit| rules.play_unchecked(&position, pit, &mut ()));
        children.try_for_each(|child| self.explore(rules, child, perfect, banked))
    }
}

fn line((text, (best, gain)): (&String, &(Vec<u8>, i32))) -> String {
    let letters: String = best.iter().map(|pit| char::from(b'A' + pit)).collect();
    format!("{text} {letters} {gain}")
}

fn entry(line: &str) -> Option<(String, (Vec<u8>, i32))> {
    let [text, letters, gain] = Vec::from_iter(line.split(' ')).try_into().ok()?;
    let best = letters.bytes().map(|letter| letter.checked_sub(b'A')).collect::<Option<_>>()?;
    Some((text.into(), (best, gain.parse().ok()?)))
}

fn main() -> Result<()> {
    let Arguments { file, resume, memory } = Arguments::parse();
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let solver = Solver::new(Limits { memory_bytes: memory.saturating_mul(1 << 20), threads });
    let earlier = if resume { fs::read_to_string(&file)? } else { String::new() };
    let entries = earlier.lines().skip(1).map(entry).collect::<Option<_>>();
    let mut author = Author { solver, entries: entries.context("the file is not a book")? };
    for (seeds, most_banked) in OPENINGS {
        let options = Options { seeds: Some(seeds), ..Options::default() };
        let rules = Ruleset::default().with(options)?;
        for banked in 0..=most_banked {
            for perfect in Side::BOTH {
                author.explore(&rules, rules.opening(Side::South), perfect, banked)?;
            }
            let lines = [HEADING.into()].into_iter().chain(author.entries.iter().map(line));
            fs::write(&file, Vec::from_iter(lines).join("\n") + "\n")?;
            eprintln!("saved {seeds} seeds with up to {banked} in the stores");
        }
    }
    Ok(())
}
