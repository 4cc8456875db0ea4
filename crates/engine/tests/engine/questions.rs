//! Asking an `Engine`: the shape of its answers, slices, stops and proofs.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use mancala_engine::{Answer, Effort, Engine, Level, Moves, Value, solver};
use mancala_rules::{Match, Options, Ruleset, Side};

use crate::support::{
    answer, appraise, game, game_with, play, play_out, random_match, together, with_two_hands,
};

const ENDGAME: &str = "1-1-2-2-2-0-0-1-1-4-1-0-11-10-S";

#[track_caller]
fn assert_well_formed(game: &Match, answer: &Answer, verdicts: usize) {
    assert!(answer.done && answer.progress == 1.0 && answer.verdicts.len() == verdicts);
    assert!(answer.verdicts.is_sorted_by(|a, b| a.value.seeds() >= b.value.seeds()));
    for verdict in &answer.verdicts {
        assert_eq!(verdict.line[0], verdict.pit);
        assert!(verdict.depth > 0 || verdict.value.is_proven());
        assert!(verdict.value.seeds().abs() <= f32::from(game.position().total_seeds()));
        let mut game = game.clone();
        assert!(verdict.line.iter().all(|&pit| game.play(pit).is_ok()), "{verdict:?}");
    }
}

#[test]
fn every_answer_has_values_depths_and_legal_lines() {
    for rules in Ruleset::all_built_in().chain([game_with("sungka", None, Some(3))]) {
        let quick = Level::ladder(&rules).into_iter().take(6);
        let levels: Vec<_> = quick.chain([Level::with_budget(0, 0)]).collect();
        for (index, stage) in random_match(&rules, 1).into_iter().enumerate() {
            for level in &levels {
                assert_well_formed(&stage, &answer(play(&stage, level, 1)), 1);
            }
            if index % 16 == 0 {
                let glance = |moves| answer(appraise(&stage, moves, Effort::Glance));
                assert_well_formed(&stage, &glance(Moves::Best), 1);
                assert_well_formed(&stage, &glance(Moves::All), stage.legal_moves().len());
            }
        }
    }
}

#[test]
fn answers_are_as_sound_with_two_hands_in_play() {
    for rules in [together(7, None), together(4, Some(2))] {
        let levels = ["steady", "sharp", "tough"].map(|id| Level::find(&rules, id).unwrap());
        for stage in with_two_hands(&Match::new(rules, Side::South), 4).into_iter().step_by(3) {
            for level in &levels {
                assert_well_formed(&stage, &answer(play(&stage, level, 1)), 1);
            }
        }
    }
}

#[test]
fn a_finished_match_and_an_idle_engine_have_no_verdicts() {
    let easy = Level::find(&game("kalah"), "easy").unwrap();
    let over = play_out(&game("kalah"), [&easy; 2], 1);
    assert_well_formed(&over, &answer(appraise(&over, Moves::All, Effort::Prove)), 0);
    assert_well_formed(&over, &Engine::new(0, 0).work(&AtomicBool::new(false)), 0);
}

#[test]
fn stops_and_earlier_questions_do_not_change_a_search() {
    let opening = Match::new(game("oware"), Side::South);
    let question = play(&opening, &Level::with_budget(99, 600_000), 3);
    let (mut engine, stop) = (Engine::new(0, 1), AtomicBool::new(false));
    engine.answer(appraise(&opening, Moves::All, Effort::Glance), &stop);

    engine.ask(question.clone());
    let mut answers = vec![engine.work(&stop)];
    assert!(!answers[0].done && answers[0].verdicts.len() == 1);
    thread::scope(|scope| {
        scope.spawn(|| {
            opening.perft(5);
            stop.store(true, Ordering::Relaxed);
        });
        answers.push(engine.work(&stop));
    });
    stop.store(false, Ordering::Relaxed);
    while !answers.last().unwrap().done {
        answers.push(engine.work(&stop));
    }
    assert!(answers.is_sorted_by(|a, b| a.progress <= b.progress));
    assert_eq!(answers.pop(), Some(answer(question)));
}

#[test]
fn thinking_proves_an_endgame() {
    let endgame = Match::from_position(game("kalah"), ENDGAME).unwrap();
    let thought = answer(appraise(&endgame, Moves::All, Effort::Think));
    assert_well_formed(&endgame, &thought, 5);
    assert!(thought.verdicts.iter().all(|verdict| verdict.value.is_proven()));
    assert_eq!(thought.verdicts[0].value, Value::Proven(8));
}

#[test]
fn a_glance_proves_every_first_move_from_the_book() {
    let opening = Match::new(game("kalah"), Side::South);
    let [best, all] =
        [Moves::Best, Moves::All].map(|it| answer(appraise(&opening, it, Effort::Glance)));
    assert_well_formed(&opening, &all, 6);
    let values = Vec::from_iter(all.verdicts.iter().map(|it| format!("{}:{}", it.pit, it.value)));
    assert_eq!(values.join(" "), "C:+8 F:+4 D:-2 E:-8 B:-10 A:-14");
    assert_eq!((&best.verdicts[..], best.nodes + all.nodes), (&all.verdicts[..1], 0));
    assert!(best.verdicts[0].line.len() > 2);
}

#[test]
fn what_the_book_leaves_open_is_estimated_below_its_best_move() {
    let rules = game_with("kalah", Some(3), None);
    let (mut engine, mut estimates) = (Engine::new(64 << 20, 1), 0);
    for (first, moves) in [(Side::South, ""), (Side::North, "e"), (Side::South, "A")] {
        let mut stage = Match::new(rules.clone(), first);
        stage.play_text(moves).unwrap();
        assert!(solver::in_book(&rules, stage.position()));
        let [glance, proof] = [Effort::Glance, Effort::Prove].map(|effort| {
            engine.answer(appraise(&stage, Moves::All, effort), &AtomicBool::new(false)).unwrap()
        });
        assert_well_formed(&stage, &glance, stage.legal_moves().len());
        let best = proof.verdicts[0].value;
        for verdict in &glance.verdicts {
            let exact = proof.verdicts.iter().find(|it| it.pit == verdict.pit).unwrap().value;
            if verdict.value.is_proven() || exact == best {
                assert_eq!(verdict.value, exact, "{moves} {verdict:?}");
            } else {
                assert!(verdict.value.seeds() <= best.seeds() - 2.0, "{moves} {verdict:?}");
                estimates += 1;
            }
        }
    }
    assert!(estimates > 0);
}

#[test]
fn the_book_is_for_the_usual_kalah_and_mangala_alone() {
    let options = Options { empty_capture: true, ..Options::default() };
    for rules in [game("kalah").with(options).unwrap(), game("avalanche"), game("oware")] {
        let opening = Match::new(rules, Side::South);
        assert!(!solver::in_book(opening.rules(), opening.position()));
        assert!(answer(appraise(&opening, Moves::Best, Effort::Glance)).nodes > 0);
    }
    let opening = Match::new(game("mangala"), Side::South);
    let best = answer(appraise(&opening, Moves::Best, Effort::Glance));
    assert_eq!((best.verdicts[0].value, best.nodes), (Value::Proven(0), 0));
}

#[test]
fn perfect_varies_among_the_best_moves_only() {
    let perfect = Level::find(&game("kalah"), "perfect").unwrap();
    let (mut engine, mut ties) = (Engine::new(16 << 20, 1), 0);
    let mut ask = |question| engine.answer(question, &AtomicBool::new(false)).unwrap().verdicts;
    for stage in random_match(&game("kalah"), 2).into_iter().rev().take(15) {
        let all = ask(appraise(&stage, Moves::All, Effort::Prove));
        let best = all.iter().filter(|verdict| verdict.value == all[0].value);
        let best: BTreeSet<_> = best.map(|verdict| verdict.pit.letter()).collect();
        let played = (0..40).map(|seed| ask(play(&stage, &perfect, seed)).remove(0));
        let played = played.inspect(|verdict| assert_eq!(verdict.value, all[0].value));
        assert_eq!(played.map(|verdict| verdict.pit.letter()).collect::<BTreeSet<_>>(), best);
        ties += usize::from(best.len() > 1);
    }
    assert!(ties > 0);
}

#[test]
fn a_slow_proof_offers_an_estimate() {
    let crowded = Match::from_position(game("kalah"), "9-8-7-9-8-7-9-8-7-9-8-7-0-0-S").unwrap();
    let mut engine = Engine::new(16 << 20, 1);
    engine.ask(play(&crowded, &Level::find(crowded.rules(), "perfect").unwrap(), 1));
    let mut answers = (0..100).map(|_| engine.work(&AtomicBool::new(false)));
    let offer = answers.find(|answer| !answer.verdicts.is_empty()).unwrap();
    assert!(!offer.done && offer.progress < 1.0 && !offer.verdicts[0].value.is_proven());
}
