//! Threads, memory, stops and other proofs change no answer.

use std::sync::atomic::AtomicBool;

use mancala_engine::solver::{Goal, Limits, Proof, Solver, can_be_perfect, covers};
use mancala_rules::{Match, Ruleset, Side};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::support::*;

fn middlegame() -> Proof {
    let rules = Ruleset::default();
    Proof::new(&rules, &rules.parse_position(MIDDLEGAME).unwrap(), Goal::All).unwrap().cold()
}

#[test]
fn threads_agree_with_one_thread_to_the_last_move_of_each_line() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for rules in variants(6) {
        let (mut one, mut many) = (solver(1), solver(4));
        for seeds in 22..=31 {
            let position = random_position(&rules, seeds, &mut random);
            let solve = |solver: &mut Solver| solver.solve(&rules, &position, Goal::All).unwrap();
            assert_eq!(solve(&mut one), solve(&mut many), "{position}");
        }
    }
}

#[test]
fn tiny_memory_is_respected_and_gives_the_same_values() {
    for memory_bytes in [0, 5 << 20] {
        let mut solver = Solver::new(Limits { memory_bytes, threads: 2 });
        assert_eq!(solver.memory_bytes(), 0);
        let rules = Ruleset::default();
        let position = rules.parse_position("6-2-0-3-1-6-6-8-0-0-1-0-14-13-N").unwrap();
        let verdicts = solver.solve(&rules, &position, Goal::All).unwrap();
        assert_eq!(margins(&verdicts), "a:+4 b:-8 e:+4");
        assert!(solver.memory_bytes() <= memory_bytes.max(Limits::MIN_MEMORY_BYTES));
    }
}

#[test]
fn a_proof_survives_stops_and_other_proofs_and_its_progress_never_falls() {
    let (mut solver, mut proof, rules) = (solver(1), middlegame(), Ruleset::default());
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let (mut slices, mut progress) = (0, proof.progress());
    while !solver.advance(&mut proof, &AtomicBool::new(false)) {
        assert!(progress <= proof.progress() && proof.progress() < 1.0);
        assert_eq!(proof.verdicts(), []);
        (slices, progress) = (slices + 1, proof.progress());

        let nodes = proof.nodes();
        assert!(!solver.advance(&mut proof, &AtomicBool::new(true)));
        assert_eq!(proof.nodes(), nodes);
        solver.solve(&rules, &random_position(&rules, 20, &mut random), Goal::Best).unwrap();
    }
    assert!(slices > 1);
    assert_eq!((margins(&proof.verdicts()).as_str(), proof.progress()), (MIDDLEGAME_MARGINS, 1.0));
}

#[test]
fn bounds_close_in_on_the_values() {
    let (mut solver, mut proof) = (solver(1), middlegame());
    let all = |proof: &Proof| -> Vec<_> {
        let moves = proof.bounds_by_move().into_iter().map(|(_, bounds)| bounds);
        moves.chain([proof.bounds()]).collect()
    };
    let mut known = all(&proof);
    assert_eq!(*known[0].end(), 34, "every seed on the rows, less North's one");
    while !proof.is_done() {
        solver.advance(&mut proof, &AtomicBool::new(false));
        for (old, new) in known.iter().zip(all(&proof)) {
            assert!(old.contains(new.start()) && old.contains(new.end()), "{old:?} {new:?}");
        }
        known = all(&proof);
    }
    assert_eq!(known, [-14, -16, -18, -6, -2, 0, 0].map(|margin| margin..=margin));
}

#[test]
fn a_long_proof_soon_has_a_bound_on_either_side() {
    let rules = kalah_with(|rules| rules.seeds = 6);
    let mut proof = Proof::new(&rules, &rules.opening(Side::South), Goal::Best).unwrap().cold();
    let mut solver = solver(1);
    while proof.nodes() < 3_000_000 && *proof.bounds().end() == 72 {
        solver.advance(&mut proof, &AtomicBool::new(false));
    }
    let bounds = proof.bounds();
    assert!(-70 < *bounds.start() && *bounds.end() < 72, "{bounds:?}");
}

#[test]
fn a_proof_can_move_to_another_solver() {
    let mut proof = middlegame();
    assert!(!solver(3).advance(&mut proof, &AtomicBool::new(false)));
    assert_eq!(margins(&solver(1).finish(&mut proof)), MIDDLEGAME_MARGINS);
}

#[test]
fn tables_stay_small_for_an_easy_proof_and_last_to_the_next() {
    let (mut solver, rules) = (solver(2), Ruleset::default());
    let endgame = rules.parse_position("1-1-1-0-0-3-0-2-0-2-4-0-17-17-S").unwrap();
    solver.solve(&rules, &endgame, Goal::All).unwrap();
    assert!(solver.memory_bytes() < 1 << 20);

    let (mut first, mut second) = (middlegame(), middlegame());
    assert_eq!(solver.finish(&mut first), solver.finish(&mut second));
    assert!(second.nodes() < first.nodes() / 10);
}

#[test]
fn a_finished_match_has_no_verdicts() {
    let mut game =
        Match::from_position(Ruleset::default(), "0-0-0-0-0-1-1-0-0-0-0-0-0-0-S").unwrap();
    game.play_text("F").unwrap();
    assert_eq!(solver(1).solve(game.rules(), game.position(), Goal::Best), Ok(Vec::new()));
    let proof = Proof::new(game.rules(), game.position(), Goal::Best).unwrap();
    assert_eq!((proof.bounds(), proof.bounds_by_move()), (0..=0, Vec::new()));
}

#[test]
fn only_kalah_and_mangala_are_covered_and_only_small_ones_are_perfect() {
    let mixture = kalah_with(|rules| rules.first_seed_stays = true);
    for rules in Ruleset::all_built_in().chain([variant(7, false), mixture]) {
        let is_covered = rules == Ruleset::default() || rules == mangala();
        let proof = Proof::new(&rules, &rules.opening(Side::South), Goal::Best);
        assert_eq!([covers(&rules), can_be_perfect(&rules), proof.is_ok()], [is_covered; 3]);
    }
    let perfect = [3, 4, 5, 6].map(|seeds| can_be_perfect(&kalah_with(|it| it.seeds = seeds)));
    assert_eq!(perfect, [true, true, true, false]);
    assert!(covers(&variant(6, true)) && !can_be_perfect(&variant(6, true)));
}
