//! Chance, limits and stopping.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use mancala_engine::{Level, choose};
use mancala_rules::{Match, Side};

use crate::support::{game, level, pick, picks, play_out, random_match};

fn boundless() -> Level {
    level(&format!("depth: {}, nodes: {}", u32::MAX, u64::MAX))
}

#[test]
fn equal_moves_are_equally_likely() {
    // C, D, E and F each bank one seed. A and B bank none.
    let opening = Match::new(game("kalah"), Side::South);
    let easy = Level::find(opening.rules(), "easy").unwrap();
    let mut counts = [0; 6];
    for seed in 0..4000 {
        counts[usize::from(pick(&opening, &easy, seed).unwrap().index())] += 1;
    }
    assert_eq!(counts[..2], [0, 0]);
    assert!(counts[2..].iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_random_seed_replays_its_match_even_after_an_undo() {
    let rules = game("oware");
    let standard = Level::find(&rules, "standard").unwrap();
    let played = play_out(&rules, [&standard; 2], 5);
    assert_ne!(played, play_out(&rules, [&standard; 2], 6));

    let mut undone = played.clone();
    for (index, &pit) in played.moves().iter().enumerate().rev() {
        undone.truncate(index);
        assert_eq!(pick(&undone, &standard, 5), Some(pit));
    }
}

#[test]
fn a_finished_match_has_no_move() {
    let easy = Level::find(&game("kalah"), "easy").unwrap();
    assert_eq!(pick(&play_out(&game("kalah"), [&easy; 2], 1), &easy, 1), None);
}

#[test]
fn a_stop_ends_a_search_that_would_never_finish() {
    let opening = Match::new(game("oware"), Side::South);
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let thinking = scope.spawn(|| choose(&opening, &boundless(), 1, &stop));
        // Some work of our own lets the search get under way.
        opening.perft(7);
        stop.store(true, Ordering::Relaxed);
        assert_eq!(thinking.join().unwrap(), None);
    });
}

#[test]
fn a_stop_also_withholds_a_forced_move() {
    let forced = Match::from_position(game("kalah"), "1-0-0-0-0-0-4-4-4-4-4-4-0-0-S").unwrap();
    assert_eq!(choose(&forced, &boundless(), 1, &AtomicBool::new(true)), None);
}

#[test]
fn nodes_bound_a_search_of_any_depth() {
    let opening = Match::new(game("kalah"), Side::South);
    for nodes in [0, 1, 200_000] {
        let level = level(&format!("depth: {}, nodes: {nodes}", u32::MAX));
        assert!(opening.legal_moves().contains(&pick(&opening, &level, 1).unwrap()));
    }
}

#[test]
fn a_boundless_search_ends_once_it_has_seen_every_line() {
    // F and then E bank a seed each and move again. E first leaves F two seeds, and one is lost.
    let ending = Match::from_position(game("kalah"), "0-0-0-0-2-1-0-0-0-0-0-1-5-6-S").unwrap();
    assert_eq!(picks(&ending, &boundless()), "F");
}

#[test]
fn gentle_eases_off_when_it_is_well_ahead() {
    let gentle = Level::find(&game("sungka"), "gentle").unwrap();
    let picks_with = |stores| {
        let position = format!("1-0-0-1-0-0-0-1-1-0-1-1-20-1-{stores}-S-1-S");
        picks(&Match::from_position(game("sungka"), &position).unwrap(), &gentle)
    };
    assert_eq!(picks_with("30-41"), "A");
    assert_eq!(picks_with("39-32"), "A");
    assert_eq!(picks_with("41-30"), "AD");
}

#[test]
fn a_level_weighs_an_extra_move_that_it_does_not_plan() {
    // A captures five seeds, and E banks one and earns another move.
    let picks_with = |fields| picks(&capture_on_offer(), &level(&format!("nodes: 100, {fields}")));
    assert_eq!(picks_with("depth: 1, extra_move: 3"), "A");
    assert_eq!(picks_with("depth: 1, extra_move: 4"), "AE");
    assert_eq!(picks_with("depth: 1, extra_move: 5"), "E");
    assert_eq!(picks_with("depth: 2, chains: [1], extra_move: 5"), "E");
}

/// A captures five seeds, E banks one, and C gains nothing.
fn capture_on_offer() -> Match {
    Match::from_position(game("kalah"), "1-0-1-0-2-0-4-4-0-4-4-4-12-12-S").unwrap()
}

#[test]
fn a_level_that_overlooks_moves_still_never_plays_the_worst() {
    let game = capture_on_offer();
    assert_eq!(picks(&game, &level("depth: 1, nodes: 100")), "A");
    assert_eq!(picks(&game, &level("depth: 1, nodes: 100, overlooks: 100")), "AE");
}

#[test]
fn a_level_that_misses_a_capture_plays_the_next_best_move() {
    let missing = |percent| level(&format!("depth: 1, nodes: 100, misses_captures: {percent}"));
    assert_eq!(picks(&capture_on_offer(), &missing(100)), "E");
    assert_eq!(picks(&capture_on_offer(), &missing(50)), "AE");

    let forced = Match::from_position(game("kalah"), "1-0-0-0-0-0-4-4-4-4-4-4-0-0-S").unwrap();
    assert_eq!(picks(&forced, &missing(100)), "A");
}

#[test]
fn a_hurried_move_is_that_of_a_short_search() {
    let short = level("depth: 1, nodes: 100");
    let hurrying = |percent| {
        let hurries = format!("hurries: Some((percent: {percent}, depth: 1))");
        level(&format!("method: Deep, depth: 100, nodes: 400, {hurries}"))
    };
    let stages = random_match(&game("oware"), 1);
    let choices = |level: &Level| stages.iter().map(|it| pick(it, level, 1)).collect::<Vec<_>>();
    let [calm, mixed, hurried] = [0, 50, 100].map(|percent| choices(&hurrying(percent)));
    assert_eq!(hurried, choices(&short));
    assert!(mixed != calm && mixed != hurried);
    assert!(mixed.iter().enumerate().all(|(at, pit)| [calm[at], hurried[at]].contains(pit)));
}
