//! The solver agrees with plain minimax on the rules crate.

use std::collections::HashMap;

use mancala_engine::solver::{Goal, Solver};
use mancala_rules::{Pit, Position, Ruleset};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::support::{MIDDLEGAME, margin, random_position, solver, variant, variants};

/// Tries every move, with no pruning. It remembers what the mover adds to its margin.
struct Minimax {
    rules: Ruleset,
    known: HashMap<Position, i32>,
}

impl Minimax {
    fn margin(&mut self, position: &Position) -> i32 {
        let pits_only = position.with_counts(|bowl| match bowl {
            mancala_rules::Bowl::Pit(pit) => position.seeds(pit),
            mancala_rules::Bowl::Store(_) => 0,
        });
        let to_come = self.known.get(&pits_only).copied().unwrap_or_else(|| {
            let moves = self.rules.legal_moves(&pits_only);
            let best = moves.iter().map(|&pit| self.margin_by(&pits_only, pit)).max().unwrap_or(0);
            self.known.insert(pits_only, best);
            best
        });
        position.score().margin(position.to_move()) + to_come
    }

    fn margin_by(&mut self, position: &Position, pit: Pit) -> i32 {
        let after = self.rules.play_unchecked(position, pit, &mut ());
        self.margin(&after) * if after.to_move() == position.to_move() { 1 } else { -1 }
    }

    fn check(&mut self, solver: &mut Solver, position: &Position, random: &mut ChaCha8Rng) {
        let mut order = self.rules.legal_moves(position);
        let verdicts = solver.solve(&self.rules, position, Goal::All).unwrap();
        assert_eq!(verdicts.len(), order.len(), "{position}");
        for verdict in &verdicts {
            assert_eq!(margin(verdict), self.margin_by(position, verdict.pit), "{position}");
            let mut board = self.rules.play_unchecked(position, verdict.line[0], &mut ());
            for &pit in &verdict.line[1..] {
                assert_eq!(self.rules.check_move(&board, pit), Ok(()), "{position}: {verdict:?}");
                assert_eq!(self.margin_by(&board, pit), self.margin(&board), "{verdict:?}");
                board = self.rules.play_unchecked(&board, pit, &mut ());
            }
        }

        order.shuffle(random);
        let best = self.margin(position);
        let first = order.iter().copied().find(|&pit| self.margin_by(position, pit) == best);
        let chosen = &solver.solve(&self.rules, position, Goal::FirstBest(order)).unwrap()[0];
        assert_eq!((Some(chosen.pit), margin(chosen)), (first, best), "{position}");
    }
}

#[test]
fn small_positions_agree_with_and_without_endgame_tables() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for rules in variants(6) {
        let mut warm = solver(2);
        warm.solve(&rules, &rules.parse_position(MIDDLEGAME).unwrap(), Goal::Best).unwrap();
        let mut minimax = Minimax { rules, known: HashMap::new() };
        for _ in 0..150 {
            let position =
                random_position(&minimax.rules, random.random_range(2..=10), &mut random);
            minimax.check(&mut solver(1), &position, &mut random);
            minimax.check(&mut warm, &position, &mut random);
        }
    }
}

/// Short rows keep minimax small while sowings lap the board.
#[test]
fn short_rows_with_many_seeds_agree() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut solver = solver(2);
    for (pits, most_seeds) in [(3, 26), (4, 15), (5, 11)] {
        for rules in variants(pits) {
            let mut minimax = Minimax { rules, known: HashMap::new() };
            for _ in 0..20 {
                let seeds = random.random_range(2..=most_seeds);
                let position = random_position(&minimax.rules, seeds, &mut random);
                minimax.check(&mut solver, &position, &mut random);
            }
        }
    }
}

#[test]
fn a_pit_too_full_for_a_key_agrees() {
    let rules = variant(3, false);
    let position = rules.parse_position("1-0-32-1-1-0-0-0-S").unwrap();
    let mut minimax = Minimax { rules, known: HashMap::new() };
    minimax.check(&mut solver(1), &position, &mut ChaCha8Rng::seed_from_u64(3));
}
