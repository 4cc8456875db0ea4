//! The search against plain minimax, which knows nothing but `Match` and its events.

use mancala_engine::Level;
use mancala_rules::{Event, Match, Pit, Side, Stop};

use crate::support::{
    both_owares, game, game_with, level, own_game, pick, picks, random_match, strongest_plain,
};

/// South's value of a move, looking `depth` moves ahead with nothing pruned.
fn minimax(game: &mut Match, pit: Pit, depth: u32) -> i32 {
    let played = game.moves().len();
    let events = game.play(pit).unwrap();
    let ending = events.iter().rev().find_map(|event| match event {
        Event::MatchOver { score, .. } => {
            let margin = score.margin(Side::South);
            Some(margin + 10_000 * margin.signum())
        }
        Event::RoundOver { score, .. } => Some(score.margin(Side::South)),
        _ => None,
    });
    let value = match ending {
        Some(value) => value,
        None if depth == 1 => game.position().score().margin(Side::South),
        None => best_value(game, depth - 1),
    };
    game.truncate(played);
    value
}

fn best_value(game: &mut Match, depth: u32) -> i32 {
    let mover = game.position().to_move();
    let values = game.legal_moves().into_iter().map(|pit| minimax(game, pit, depth));
    if mover == Side::South { values.max() } else { values.min() }.unwrap()
}

#[test]
fn it_picks_a_best_move_at_every_stage_of_every_game() {
    let three_deep = level("depth: 3, nodes: 10000");
    let limited = game_with("sungka", None, Some(2));
    for rules in [game("kalah"), game("oware"), game("avalanche"), game("sungka"), limited] {
        for mut stage in (0..3).flat_map(|seed| random_match(&rules, seed)) {
            let pit = pick(&stage, &three_deep, 1).unwrap();
            let best = best_value(&mut stage, 3);
            assert_eq!(minimax(&mut stage, pit, 3), best, "{pit} in {}", stage.position());
        }
    }
}

#[test]
fn it_sees_repetitions_of_the_match_and_of_its_own_line() {
    // With so few seeds, positions soon come round again.
    let deep = level("depth: 14, nodes: 10000000");
    for rules in both_owares() {
        let mut repetitions = 0;
        for seed in 0..40 {
            let start = "1-0-0-1-0-0-0-1-0-0-0-0-23-22-S";
            let mut game = Match::from_position(rules.clone(), start).unwrap();
            while let Some(pit) = pick(&game, &deep, seed) {
                let best = best_value(&mut game, 14);
                assert_eq!(minimax(&mut game, pit, 14), best, "{pit} after {}", game.moves_text());
                let events = game.play(pit).unwrap();
                repetitions += u32::from(events.contains(&Event::Stopped(Stop::Repetition)));
            }
        }
        assert!(repetitions > 0, "{rules:?}");
    }
}

#[test]
fn a_capped_chain_always_fits_its_budget() {
    let widest = own_game("sow_own_store: true, relay: true, rounds: 2");
    for rules in [game("sungka"), game_with("avalanche", Some(6), None), widest] {
        let capped = strongest_plain(&rules);
        let plan = if rules.rounds.is_some() { "[3, 1], extra_move: 7" } else { "[2, 2]" };
        let unbounded = level(&format!("depth: 99, nodes: 99999999, chains: {plan}"));
        for (seed, stage) in (0..).zip((0..3).flat_map(|seed| random_match(&rules, seed))) {
            assert_eq!(pick(&stage, &capped, seed), pick(&stage, &unbounded, seed));
        }
    }
}

/// G banks a seed and moves again, and B captures four. But North's f threatens hole A.
fn threatened() -> Match {
    Match::from_position(game("sungka"), "12-1-0-0-0-0-1-1-0-0-0-3-1-0-40-39-S-1-S").unwrap()
}

#[test]
fn sharp_sees_a_threat_that_steady_does_not() {
    let mut game = threatened();
    game.play_text("G").unwrap();
    let picks_of = |name| picks(&game, &Level::find(game.rules(), name).unwrap());
    assert_eq!(picks_of("steady"), "B");
    assert_eq!(picks_of("sharp"), "A");
}

#[test]
fn a_full_chain_is_answered_even_if_it_could_go_on() {
    assert_eq!(picks(&threatened(), &level("depth: 2, nodes: 1000, chains: [1, 1]")), "A");
}
