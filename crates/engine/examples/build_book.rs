//! Builds the solver's opening book.
//!
//! It holds each early position that a perfect player can face, as either side: that player makes
//! any best move, and its opponent any move at all. With six seeds it holds only the first turn,
//! which is read from finished proofs.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    num::NonZero,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    thread,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use mancala_engine::{
    Value,
    solver::{Goal, Limits, Proof, Solver},
};
use mancala_rules::{MoveList, Options, Pit, Position, Rules, Ruleset, Side};

const HEADING: &str =
    "# The pits from the mover's first in base 36, best moves, and the seeds that the mover gains.";
const SIX_SEEDS_HEADING: &str = "# As kalah.txt, but with one best move: others may be as good.";

/// A game, its seeds a pit, and the most seeds in the stores of a position in the book.
const OPENINGS: [(&str, u8, u8); 4] =
    [("kalah", 3, 2), ("kalah", 4, 5), ("kalah", 5, 6), ("mangala", 4, 5)];

/// Build the solver's opening book
#[derive(Parser)]
struct Arguments {
    /// Where to write it
    file: PathBuf,
    #[arg(long, default_value = "kalah", value_parser = ["kalah", "mangala"])]
    game: String,
    /// Take the positions that the file already has on trust, to go on from a stopped run
    #[arg(long)]
    resume: bool,
    /// The most memory for tables, in MiB
    #[arg(long, default_value_t = 12 << 10)]
    memory: usize,
    /// Write the six-seed book instead, from the checkpoints of `mancala-cli solve --cold --seeds 6`:
    /// the one under the usual rule, and then the one with --empty-capture
    #[arg(long, value_name = "CHECKPOINT", num_args = 1..=2, conflicts_with_all = ["game", "resume", "memory"])]
    six_seeds: Vec<PathBuf>,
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

/// The seeds in play that go to the mover, if the final margin is `value`.
fn gain(position: &Position, value: Value) -> i32 {
    let to_come = value.seeds() as i32 - position.score().margin(position.to_move());
    (to_come + i32::from(position.seeds_in_play())) / 2
}

impl Author {
    /// Proving which moves are best is much less work than proving what the others are worth.
    fn prove(&mut self, rules: &Ruleset, position: &Position) -> Result<(Vec<u8>, i32)> {
        let (mut untried, mut best) = (rules.legal_moves(position), Vec::new());
        loop {
            let mut proof = Proof::new(rules, position, Goal::FirstBest(untried.clone()))?
                .cold()
                .without_lines();
            let verdict = self.solver.finish(&mut proof).remove(0);
            let Some(place) = untried.iter().position(|&pit| pit == verdict.pit) else {
                return Ok((best, gain(position, verdict.value)));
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

fn first_turn_with_six_seeds(checkpoint: &Path, empty_capture: bool) -> Result<Vec<String>> {
    let options = Options { seeds: Some(6), empty_capture, ..Options::default() };
    let rules = Ruleset::default().with(options)?;
    let mut position = rules.opening(Side::South);
    let mut proof = Proof::new(&rules, &position, Goal::Best)?.cold();
    let mut solver = Solver::new(Limits { memory_bytes: 0, threads: 1 });
    solver.resume(&mut proof, File::open(checkpoint)?)?;
    ensure!(solver.advance(&mut proof, &AtomicBool::new(true)), "the proof is unfinished");

    let (verdict, mut lines) = (proof.verdicts().remove(0), Vec::new());
    for pit in verdict.line.into_iter().take_while(|pit| pit.side() == Side::South) {
        let entry = (vec![pit.index()], gain(&position, verdict.value));
        let rule = if empty_capture { " empty-capture" } else { "" };
        lines.push(line((&text(&position), &entry)) + rule);
        position = rules.play_unchecked(&position, pit, &mut ());
    }
    Ok(lines)
}

fn write_six_seeds(file: &Path, checkpoints: &[PathBuf]) -> Result<()> {
    let mut lines = vec![SIX_SEEDS_HEADING.to_owned()];
    for (path, empty_capture) in checkpoints.iter().zip([false, true]) {
        let turn = first_turn_with_six_seeds(path, empty_capture);
        lines.extend(turn.with_context(|| format!("{path:?}"))?);
    }
    Ok(fs::write(file, lines.join("\n") + "\n")?)
}

fn main() -> Result<()> {
    let Arguments { file, game, resume, memory, six_seeds } = Arguments::parse();
    if !six_seeds.is_empty() {
        return write_six_seeds(&file, &six_seeds);
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let solver = Solver::new(Limits { memory_bytes: memory.saturating_mul(1 << 20), threads });
    let earlier = if resume { fs::read_to_string(&file)? } else { String::new() };
    let entries = earlier.lines().skip(1).map(entry).collect::<Option<_>>();
    let mut author = Author { solver, entries: entries.context("the file is not a book")? };
    for (_, seeds, most_banked) in OPENINGS.into_iter().filter(|it| it.0 == game) {
        let rules = Ruleset::try_from(Rules { seeds, ..Ruleset::built_in(&game)?.into() })?;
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
