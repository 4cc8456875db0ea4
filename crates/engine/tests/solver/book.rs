//! The opening book agrees with the search, and with itself.

use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::{Capture, Position, Ruleset, Side};

use crate::support::{kalah_with, mangala, margin, margins, solver};

/// Each position of the book, with South to move and empty stores.
fn positions(rules: &Ruleset) -> impl Iterator<Item = Position> {
    let book = match *rules == mangala() {
        true => include_str!("../../../../assets/books/mangala.txt"),
        false => include_str!("../../../../assets/books/kalah.txt"),
    };
    book.lines().skip(1).map(|line| {
        let pits = line.chars().take(12).map(|pit| format!("{}-", pit.to_digit(36).unwrap()));
        rules.parse_position(&format!("{}0-0-S", pits.collect::<String>())).unwrap()
    })
}

#[test]
fn the_openings_need_no_search() {
    for (seeds, answer) in [(3, "E:+2"), (4, "C:+8"), (5, "B:+10")] {
        let rules = kalah_with(|rules| rules.seeds = seeds);
        let mut proof = Proof::new(&rules, &rules.opening(Side::South), Goal::Best).unwrap();
        assert_eq!(margins(&solver(1).finish(&mut proof)), answer);
        assert_eq!(proof.nodes(), 0);
    }
}

#[test]
fn six_seeds_need_no_search_under_either_capture_rule() {
    for (capture, answer) in [(Capture::Facing, "A:+4"), (Capture::FacingOrAlone, "A:+2")] {
        let rules = kalah_with(|rules| (rules.seeds, rules.capture) = (6, capture));
        let opening = rules.opening(Side::South);
        let mut proof = Proof::new(&rules, &opening, Goal::Best).unwrap();
        assert!(solver(1).advance(&mut proof, &true.into()));
        assert_eq!(margins(&proof.verdicts()), answer);

        // The book does not know whether another move is as good.
        let from_the_right = rules.legal_moves(&opening).into_iter().rev().collect();
        let mut proof = Proof::new(&rules, &opening, Goal::FirstBest(from_the_right)).unwrap();
        assert!(!solver(1).advance(&mut proof, &true.into()));
    }
}

#[test]
fn the_smaller_positions_agree_with_the_search_in_either_order() {
    agree_in_either_order(Ruleset::default(), 36, 5);
    agree_in_either_order(mangala(), 44, 2);
}

fn agree_in_either_order(rules: Ruleset, most_seeds: u8, samples: usize) {
    let mut solver = solver(2);
    let small: Vec<_> = positions(&rules).filter(|it| it.total_seeds() <= most_seeds).collect();
    assert!(small.len() >= 10);
    for position in small.iter().step_by(small.len() / samples) {
        let moves = rules.legal_moves(position);
        for order in [moves.iter().rev().copied().collect(), moves] {
            let proof = || Proof::new(&rules, position, Goal::FirstBest(order.clone())).unwrap();
            let (booked, cold) = (solver.finish(&mut proof()), solver.finish(&mut proof().cold()));
            assert_eq!(margins(&booked), margins(&cold), "{position}");
        }
    }
}

#[test]
fn a_sample_of_the_five_seed_positions_is_proved_again() {
    let rules = Ruleset::default();
    let mut solver = Solver::new(Limits { memory_bytes: 512 << 20, threads: 2 });
    let large: Vec<_> = positions(&rules).filter(|it| it.total_seeds() == 54).collect();
    for position in large.iter().step_by(large.len().div_ceil(3)) {
        let first_best = || Goal::FirstBest(rules.legal_moves(position));
        let proof = || Proof::new(&rules, position, first_best()).unwrap().without_lines();
        let (booked, cold) = (solver.finish(&mut proof()), solver.finish(&mut proof().cold()));
        assert_eq!(margins(&booked), margins(&cold), "{position}");
    }
}

#[test]
fn a_best_move_keeps_the_value_and_no_move_betters_it() {
    is_consistent(Ruleset::default());
    is_consistent(mangala());
}

fn is_consistent(rules: Ruleset) {
    let mut solver = solver(1);
    let booked: Vec<_> = positions(&rules).collect();
    let rows = |it: &Position| [it.to_move(), !it.to_move()].map(|side| it.row(side).to_vec());
    let booked_rows: std::collections::HashSet<_> = booked.iter().map(rows).collect();
    // Where the book ends within a turn, the rest of the line would take a search.
    let mut ask = |position: &Position| {
        let mut proof = Proof::new(&rules, position, Goal::Best).unwrap();
        solver.advance(&mut proof, &true.into()).then(|| proof.verdicts().remove(0))
    };
    let mut checked = 0;
    for position in &booked {
        let Some(best) = ask(position) else { continue };
        for pit in rules.legal_moves(position) {
            let after = rules.play_unchecked(position, pit, &mut ());
            if let Some(reply) = booked_rows.contains(&rows(&after)).then(|| ask(&after)).flatten()
            {
                let value = margin(&reply) * if after.to_move() == Side::South { 1 } else { -1 };
                assert!(value <= margin(&best), "{position} {pit}");
                assert!(pit != best.pit || value == margin(&best), "{position} {pit}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 20, "{checked}");
}
