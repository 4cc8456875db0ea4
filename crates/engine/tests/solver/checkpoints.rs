//! A proof can be saved and resumed, and only sound bytes about the same position are believed.

use std::{io, sync::atomic::AtomicBool};

use mancala_engine::solver::{Goal, Limits, Proof, Solver};
use mancala_rules::Ruleset;

use crate::support::*;

const SMALL: &str = "1-1-2-2-2-0-0-1-1-4-1-0-11-10-S";

fn proof_of(rules: &Ruleset, position: &str, goal: Goal) -> Proof {
    Proof::new(rules, &rules.parse_position(position).unwrap(), goal).unwrap().cold()
}

fn proof(position: &str, goal: Goal) -> Proof {
    proof_of(&Ruleset::default(), position, goal)
}

fn finished(position: &str, goal: Goal) -> (Vec<u8>, u64) {
    let (mut solver, mut proof) = (solver(1), proof(position, goal));
    solver.finish(&mut proof);
    (solver.save(&proof), proof.nodes())
}

#[track_caller]
fn refusal(mut proof: Proof, bytes: impl io::Read) -> String {
    let (mut solver, before) = (solver(1), proof.bounds());
    let error = solver.resume(&mut proof, bytes).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    assert_eq!((proof.bounds(), proof.nodes(), solver.memory_bytes()), (before, 0, 0));
    error.to_string()
}

#[test]
fn a_proof_that_is_stopped_again_and_again_ends_the_same_with_any_limits() {
    let mut bytes = solver(1).save(&proof(MIDDLEGAME, Goal::All));
    let mut limits = [(1, 64 << 20), (3, 0), (2, 4 << 20)].into_iter().cycle().enumerate();
    let (mut bounds, mut nodes) = (proof(MIDDLEGAME, Goal::All).bounds(), 0);
    loop {
        let (stops, (threads, memory_bytes)) = limits.next().unwrap();
        let mut solver = Solver::new(Limits { memory_bytes, threads });
        let mut proof = proof(MIDDLEGAME, Goal::All);
        solver.resume(&mut proof, &bytes[..]).unwrap();
        assert_eq!((proof.bounds(), proof.nodes()), (bounds, nodes));

        while proof.nodes() == nodes && !solver.advance(&mut proof, &AtomicBool::new(false)) {}
        if proof.is_done() {
            assert!(stops > 1);
            return assert_eq!(margins(&proof.verdicts()), MIDDLEGAME_MARGINS);
        }
        (bytes, bounds, nodes) = (solver.save(&proof), proof.bounds(), proof.nodes());
    }
}

#[test]
fn a_finished_proof_needs_no_more_search() {
    let (bytes, nodes) = finished(MIDDLEGAME, Goal::All);
    let (mut solver, mut proof) = (solver(1), proof(MIDDLEGAME, Goal::All));
    solver.resume(&mut proof, &bytes[..]).unwrap();
    assert_eq!(margins(&solver.finish(&mut proof)), MIDDLEGAME_MARGINS);
    assert_eq!(proof.nodes(), nodes);
}

#[test]
fn each_format_still_gives_its_values_without_a_search() {
    let first = (variant(6, true), SMALL, &include_bytes!("../data/format-1.proof")[..]);
    let ending = "0-2-0-1-1-1-1-1-0-0-1-0-20-20-N";
    let second = (mangala(), ending, &include_bytes!("../data/format-2.proof")[..]);
    for (rules, position, bytes) in [first, second] {
        let unbegun = || proof_of(&rules, position, Goal::All).without_lines();
        let (mut resumer, mut resumed) = (solver(1), unbegun());
        resumer.resume(&mut resumed, bytes).unwrap();
        assert!(resumer.advance(&mut resumed, &AtomicBool::new(true)));
        assert_eq!(resumed.verdicts(), solver(1).finish(&mut unbegun()));
    }
}

#[test]
fn the_table_comes_back_too() {
    let (bytes, nodes) = finished(MIDDLEGAME, Goal::All);
    let mut solver = solver(1);
    solver.resume(&mut proof(MIDDLEGAME, Goal::Best), &bytes[..]).unwrap();
    let mut fresh = proof(MIDDLEGAME, Goal::All);
    assert_eq!(margins(&solver.finish(&mut fresh)), MIDDLEGAME_MARGINS);
    assert!(fresh.nodes() < nodes / 10, "{} of {nodes}", fresh.nodes());
}

#[test]
fn a_table_for_other_rules_is_neither_saved_nor_mixed_in() {
    let (mut solver, other_rules) = (solver(1), variant(6, true));
    solver.finish(&mut proof_of(&other_rules, MIDDLEGAME, Goal::Best));
    let mut proof = proof(MIDDLEGAME, Goal::All);
    let bytes = solver.save(&proof);
    assert!(bytes.len() < 100);
    solver.resume(&mut proof, &bytes[..]).unwrap();
    assert_eq!(margins(&solver.finish(&mut proof)), MIDDLEGAME_MARGINS);
}

#[test]
fn any_flipped_bit_or_change_of_length_is_refused() {
    let (bytes, _) = finished(SMALL, Goal::Best);
    let refused = |bytes: &[u8]| refusal(proof(SMALL, Goal::Best), bytes);
    for place in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        let cause = if place < 14 { "not a saved proof" } else { "damaged" };
        assert!(refused(&flipped).contains(cause), "{place}");
        assert!(refused(&bytes[..place]).contains(cause), "{place}");
    }
    assert!(refused(&[&bytes[..], &[0]].concat()).contains("damaged"));
    assert!(refusal(proof(SMALL, Goal::Best), io::repeat(0)).contains("not a saved proof"));
}

#[test]
fn another_position_other_rules_or_another_format_is_refused() {
    let (mut bytes, _) = finished(SMALL, Goal::Best);
    let other_side = refusal(proof(&SMALL.replace('S', "N"), Goal::Best), &bytes[..]);
    assert!(other_side.ends_with("are 1-1-2-2-2-0-0-1-1-4-1-0"), "{other_side}");
    let other_rules = refusal(proof_of(&variant(6, true), SMALL, Goal::Best), &bytes[..]);
    assert!(other_rules.ends_with("6 pits a side, without empty capture"), "{other_rules}");

    let saved = solver(1).save(&proof_of(&mangala(), SMALL, Goal::Best));
    assert!(refusal(proof(SMALL, Goal::Best), &saved[..]).ends_with("Mangala on 6 pits a side"));

    bytes[14] = 3;
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert!(refusal(proof(SMALL, Goal::Best), &bytes[..]).contains("format 3"));
}
