//! A table that lasts and is shared makes searches shorter, and never makes a proof false.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Answer, Effort, Engine, Level, Moves, Question, Scope, Value};
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{answer, appraise, game, game_with, play, random_match, together};

fn analyse(game: &Match, scope: Scope) -> Question {
    Question::Analyse { game: game.clone(), scope }
}

fn search(analyst: &mut Engine, game: &Match, depth: u32, nodes: u64) -> Answer {
    let scope = Scope { depth, nodes, random_seed: 1, ..Scope::default() };
    analyst.follow(analyse(game, scope), &AtomicBool::new(false), |_| ())
}

fn analyst(table_bytes: usize, threads: usize) -> Engine {
    Engine::new(0, threads).with_analysis_table(table_bytes)
}

fn fresh() -> Engine {
    analyst(4 << 20, 1)
}

#[test]
fn a_search_shortens_the_one_that_follows_its_line() {
    for (name, depth) in [("kalah", 24), ("oware", 30)] {
        let (mut game, mut analyst) = (Match::new(game(name), Side::South), fresh());
        let (mut warm, mut cold) = (0, 0);
        for _ in 0..8 {
            let pit = search(&mut analyst, &game, depth, u64::MAX).verdicts[0].pit;
            game.play(pit).unwrap();
            warm += search(&mut analyst, &game, depth - 1, u64::MAX).nodes;
            cold += search(&mut fresh(), &game, depth - 1, u64::MAX).nodes;
        }
        assert!(3 * warm < 2 * cold, "{warm} and {cold} in {name}");
    }
}

#[test]
fn its_proofs_are_those_of_a_search_that_starts_afresh() {
    let house_rules =
        [game_with("sungka", Some(3), Some(2)), game_with("avalanche", None, Some(2))];
    // One analyst meets every game in turn. The second has room for four entries.
    for (memory_bytes, threads) in [(1 << 20, 1), (0, 1), (1 << 20, 3)] {
        let (mut analyst, mut compared) = (analyst(memory_bytes, threads), 0);
        for rules in Ruleset::all_built_in().chain(house_rules.clone()) {
            let stages = random_match(&rules, 3).into_iter();
            for stage in stages.filter(|it| it.position().seeds_in_play() <= 12).take(25) {
                let kept = search(&mut analyst, &stage, 99, 30_000).verdicts.remove(0);
                let afresh = answer(play(&stage, &Level::with_budget(99, 30_000), 1)).verdicts;
                if kept.value.is_proven() && afresh[0].value.is_proven() {
                    assert_eq!(kept.value, afresh[0].value, "{}", stage.position());
                    compared += 1;
                }
                let mut after = stage.clone();
                assert!(kept.line.iter().all(|&pit| after.play(pit).is_ok()), "{kept:?}");
            }
        }
        assert!(compared > 30, "{compared}");
    }
}

#[test]
fn other_rules_or_another_round_start_from_an_empty_table() {
    let sungka = |position| Match::from_position(game("sungka"), position).unwrap();
    let [oware, kalah] = ["oware", "kalah"].map(|name| Match::new(game(name), Side::South));
    let first_round = sungka("1-2-1-0-2-1-0-2-1-1-2-0-1-0-42-42-S-1-S");
    let burnt = sungka("1-2-1-0-2-1-0-2-1-1-2-0-1-x-42-42-S-2-S");
    for [earlier, later] in [[&oware, &kalah], [&first_round, &burnt]] {
        let mut analyst = fresh();
        search(&mut analyst, earlier, 6, u64::MAX);
        let expected = search(&mut fresh(), later, 6, u64::MAX);
        assert_eq!(search(&mut analyst, later, 6, u64::MAX), expected);
    }
}

#[test]
fn threads_share_the_nodes() {
    let opening = Match::new(game("oware"), Side::South);
    let nodes = search(&mut analyst(1 << 20, 4), &opening, 99, 100_000).nodes;
    assert!((25_000..=100_000).contains(&nodes), "{nodes}");
}

#[test]
fn a_stop_before_the_start_still_gives_a_move() {
    for rules in Ruleset::all_built_in().chain([together(7, None)]) {
        let (opening, stop) = (Match::new(rules, Side::South), AtomicBool::new(true));
        let mut heard = Vec::new();
        let answer =
            analyst(1 << 20, 2).follow(analyse(&opening, Scope::default()), &stop, |answer| {
                heard.clone_from(&answer.verdicts);
            });
        assert!(opening.legal_moves().contains(&answer.verdicts[0].pit));
        assert_eq!(heard, answer.verdicts);
    }
}

/// The early depths come from the table almost free, and the next one must not be seen through.
#[test]
fn a_stop_is_heard_as_soon_after_a_long_search() {
    let (opening, mut analyst) = (Match::new(game("oware"), Side::South), fresh());
    search(&mut analyst, &opening, 99, 1_000_000);
    let stopped =
        analyst.follow(analyse(&opening, Scope::default()), &AtomicBool::new(true), |_| ());
    assert_eq!(stopped.nodes, 20_000);
}

fn values(answer: &Answer) -> Vec<Value> {
    answer.verdicts.iter().map(|verdict| verdict.value).collect()
}

#[test]
fn three_lines_are_the_best_three_of_all() {
    let (mut engine, mut compared) = (Engine::new(16 << 20, 1), 0);
    let stages = (0..6).flat_map(|random_seed| random_match(&game("kalah"), random_seed));
    for stage in stages.filter(|it| it.position().seeds_in_play() <= 22) {
        let mut all = values(&answer(appraise(&stage, Moves::All, Effort::Prove)));
        compared += usize::from(all.len() > 3);
        all.truncate(3);
        // With a depth, the search must do without the solver.
        let is_small = stage.position().seeds_in_play() <= 13;
        for depth in [u32::MAX].into_iter().chain(is_small.then_some(99)) {
            let question = analyse(&stage, Scope { lines: 3, depth, ..Scope::default() });
            let found = engine.answer(question, &AtomicBool::new(false)).unwrap();
            assert_eq!(values(&found), all, "{} to depth {depth}", stage.position());
        }
    }
    assert!(compared > 10, "{compared}");
}

#[test]
fn lines_come_best_first_and_only_get_deeper() {
    for rules in Ruleset::all_built_in().chain([together(7, None)]) {
        let (opening, mut depth) = (Match::new(rules, Side::South), 0);
        let question = analyse(&opening, Scope { lines: 3, nodes: 60_000, ..Scope::default() });
        let last = fresh().follow(question, &AtomicBool::new(false), |answer| {
            assert!(values(answer).is_sorted_by(|one, next| one.seeds() >= next.seeds()));
            for verdict in &answer.verdicts {
                let mut after = opening.clone();
                assert!(verdict.line.iter().all(|&pit| after.play(pit).is_ok()), "{verdict:?}");
            }
            let now = answer.verdicts.iter().map(|it| it.depth).min().unwrap_or(0);
            assert!(now >= std::mem::replace(&mut depth, now));
        });
        let [a, b, c] = [0, 1, 2].map(|rank| last.verdicts[rank].pit);
        assert!(last.verdicts.len() == 3 && a != b && b != c && a != c, "{last:?}");
    }
}

#[test]
fn the_book_proves_the_best_line_while_the_others_are_estimates() {
    let (opening, stop) = (Match::new(game("kalah"), Side::South), AtomicBool::new(false));
    let mut engine = Engine::new(16 << 20, 1);
    engine.ask(analyse(&opening, Scope { lines: 3, ..Scope::default() }));
    let mut answers = std::iter::repeat_with(|| engine.work(&stop)).take(20);
    let first = answers.find(|answer| answer.verdicts[0].value.is_proven()).unwrap();
    let best = answer(appraise(&opening, Moves::Best, Effort::Think)).verdicts[0].value;
    assert_eq!((first.verdicts.len(), first.verdicts[0].value, first.done), (3, best, false));
    assert!(values(&first).iter().all(|value| value.seeds() <= best.seeds()));
}
