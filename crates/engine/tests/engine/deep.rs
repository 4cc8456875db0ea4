//! The deep search against plain minimax, and its runaway turns.

use mancala_engine::{Effort, Level, Moves, Value};
use mancala_rules::{Event, Match, Pit, Ruleset, Side};

use crate::support::{
    answer, appraise, both_owares, game, game_with, own_game, pick, play, play_out, random_match,
    with_two_hands,
};

/// The mover's margin when the round ends, with best play after `pit`. `None` if it takes more
/// than `nodes` to tell.
fn minimax(game: &mut Match, pit: Pit, nodes: &mut u32) -> Option<i32> {
    *nodes = nodes.checked_sub(1)?;
    let played = game.moves().len();
    let ending = game.play(pit).unwrap().into_iter().find_map(|event| match event {
        Event::MatchOver { score, .. } | Event::RoundOver { score, .. } => Some(score),
        _ => None,
    });
    let value = ending.map(|score| score.margin(pit.side())).or_else(|| {
        let sign = if game.position().to_move() == pit.side() { 1 } else { -1 };
        let mut values = game.legal_moves().into_iter().map(|next| minimax(game, next, nodes));
        Some(sign * values.try_fold(i32::MIN, |best, value| Some(best.max(value?)))?)
    });
    game.truncate(played);
    value
}

fn every_kind_of_rules() -> Vec<Ruleset> {
    let limited = ["sungka", "avalanche"].map(|name| game_with(name, None, Some(2)));
    let own = [
        "sow_own_store: true, turn_limit: 3, majority_ends: true",
        "sow_own_store: true, skip_starting_pit: true, must_feed: true, rounds: 2",
    ];
    Ruleset::all_built_in().chain(limited).chain(own.map(own_game)).collect()
}

/// Checks every proven value of a position that minimax can settle, and counts them.
fn check_proofs(stage: &mut Match) -> Option<usize> {
    let (moves, mut nodes) = (stage.legal_moves(), 3000);
    let truth = |pit| Some((pit, minimax(stage, pit, &mut nodes)?));
    let truth: Vec<_> = moves.into_iter().map(truth).collect::<Option<_>>()?;
    let value_of = |pit| Value::Proven(truth.iter().find(|it| it.0 == pit).unwrap().1);
    let best = Value::Proven(truth.iter().map(|it| it.1).max().unwrap());
    let place = format!("{} after {}", stage.start(), stage.moves_text());

    let all = answer(appraise(stage, Moves::All, Effort::Glance)).verdicts;
    let played = answer(play(stage, &Level::with_budget(99, 50_000), 1)).verdicts;
    assert!(!played[0].value.is_proven() || played[0].value == best, "{place}");
    let proven: Vec<_> = all.iter().chain(&played).filter(|it| it.value.is_proven()).collect();
    for verdict in &proven {
        assert_eq!(verdict.value, value_of(verdict.pit), "{} in {place}", verdict.pit);
    }
    Some(proven.len())
}

#[test]
fn proven_values_agree_with_minimax() {
    for rules in every_kind_of_rules().into_iter().filter(|rules| !rules.repetition_ends) {
        let stages = (0..12).flat_map(|seed| random_match(&rules, seed).into_iter().rev().take(12));
        let proofs: usize = stages.filter_map(|mut stage| check_proofs(&mut stage)).sum();
        assert!(proofs > 30, "{proofs} proofs in {rules:?}");
    }
}

#[test]
fn proven_values_heed_repetitions_of_the_match_and_of_the_line() {
    for rules in both_owares() {
        let mut proofs = 0;
        for start in ["1-0-0-1-0-0-0-1-0-0-0-0-23-22-S", "0-0-1-0-0-1-0-0-1-0-0-1-22-22-N"] {
            for seed in 0..12 {
                let mut game = Match::from_position(rules.clone(), start).unwrap();
                while let Some(pit) = pick(&game, &Level::with_budget(1, 10), seed) {
                    proofs += check_proofs(&mut game).unwrap_or(0);
                    game.play(pit).unwrap();
                }
            }
        }
        assert!(proofs > 50, "{proofs} proofs in {rules:?}");
    }
}

#[test]
fn proven_values_heed_a_waiting_hand_and_its_count_of_moves() {
    let mut proofs = 0;
    for size in ["pits: 3, seeds: 1", "pits: 3, seeds: 2", "pits: 4, seeds: 1", "pits: 3, seeds: 3"]
    {
        for limit in ["", "turn_limit: 2", "turn_limit: 3"] {
            let text = format!(
                r#"(name: "Ours", sow_own_store: true, relay: true, capture: FacingOrAlone,
                    ending: NoMove, rounds: 1, together: true, {size}, {limit})"#
            );
            let opening = Match::new(Ruleset::from_ron(&text).unwrap(), Side::South);
            for mut stage in with_two_hands(&opening, 8) {
                let found = check_proofs(&mut stage).unwrap_or(0);
                assert!(found == 0 || !stage.position().is_chosen_unseen());
                proofs += found;
            }
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn proven_values_heed_tuzdiks() {
    let mut proofs = 0;
    for fields in ["ending: GoingOut, capture: EvensAndFacing", "ending: NoMove, capture: Evens"] {
        let text = format!(
            r#"(name: "Ours", pits: 4, seeds: 2, sow_own_store: true, first_seed_stays: true,
                tuzdik: true, {fields})"#
        );
        let rules = Ruleset::from_ron(&text).unwrap();
        for mut stage in (0..15).flat_map(|seed| random_match(&rules, seed)) {
            let has_one = Side::BOTH.iter().any(|&side| stage.position().tuzdik(side).is_some());
            proofs += check_proofs(&mut stage).unwrap_or(0) * usize::from(has_one);
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn under_play_out_proofs_go_on_past_a_majority() {
    let [_, rules] = both_owares();
    let stages = (0..30).flat_map(|seed| random_match(&rules, seed).into_iter().rev().take(12));
    let past_majority = stages
        .filter(|stage| Side::BOTH.into_iter().any(|side| stage.position().score().of(side) > 24));
    let proofs: usize = past_majority.filter_map(|mut stage| check_proofs(&mut stage)).sum();
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn its_proofs_agree_with_the_solvers() {
    let mut proofs = 0;
    for stage in (0..6).flat_map(|seed| random_match(&game("kalah"), seed)) {
        let searched = answer(play(&stage, &Level::with_budget(99, 20_000), 1)).verdicts.remove(0);
        if searched.value.is_proven() {
            let solved = answer(appraise(&stage, Moves::Best, Effort::Prove)).verdicts.remove(0);
            assert_eq!(searched.value, solved.value, "{}", stage.position());
            proofs += 1;
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn it_plays_on_the_smallest_and_the_fullest_boards() {
    let level = Level::with_budget(99, 300);
    for size in
        ["pits: 3, seeds: 1", "pits: 3, seeds: 41", "pits: 5, seeds: 25", "pits: 9, seeds: 13"]
    {
        for play in [
            "sow_own_store: true, capture: Facing",
            "sow_own_store: true, capture: FacingOrAlone, relay: true, rounds: 3",
            "sow_own_store: false, capture: TwosAndThrees, repetition_ends: true, rounds: 2, \
             skip_starting_pit: true, must_feed: true",
        ] {
            let text = format!(r#"(name: "Ours", ending: NoMove, {size}, {play})"#);
            let played = play_out(&Ruleset::from_ron(&text).unwrap(), [&level; 2], 1);
            assert!(played.position().is_over());
        }
    }
}

#[test]
fn masters_opening_turn_banks_90_seeds() {
    let rules = game("sungka");
    let master = Level::find(&rules, "master").unwrap();
    let mut game = Match::new(rules, Side::South);
    while game.position().score().of(Side::South) < 90 {
        assert_eq!((game.position().to_move(), game.position().round()), (Side::South, Some(1)));
        game.play(pick(&game, &master, 1).unwrap()).unwrap();
    }
    assert!(master.can_win_in_one_turn(game.rules()));
}

#[test]
fn an_appraisal_sees_a_runaway_turn() {
    let opening = Match::new(game("avalanche"), Side::South);
    let best = answer(appraise(&opening, Moves::All, Effort::Glance)).verdicts.remove(0);
    assert!(best.value.seeds() > 24.0 && best.line.len() > 10, "{best:?}");
    assert!(best.line.iter().all(|pit| pit.side() == Side::South));
}
