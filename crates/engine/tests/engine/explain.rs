//! What a level says it weighed.

use mancala_engine::{Answer, Effort, Finding, Level, Moves, Pass, Value};
use mancala_rules::{Match, Pit, Ruleset, Side};

use crate::support::{
    after, answer, appraise, explain, game, lead_by_minimax, level, play, random_match,
    stages_of_every_game,
};

/// The same level with at most 5,000 nodes.
fn cheap(level: &Level) -> Level {
    let text = ron::to_string(level).unwrap();
    let (before, rest) = text.split_once("nodes:").unwrap();
    let (nodes, after) = rest.split_once(',').unwrap();
    let nodes = nodes.parse::<u64>().unwrap().min(5000);
    ron::from_str(&format!("{before}nodes:{nodes},{after}")).unwrap()
}

fn finding(pass: &Pass, pit: Pit) -> Finding {
    pass.candidates.iter().find(|it| it.0 == pit).unwrap().1
}

/// Checks each finding against the true value of its move, and counts the bounds below the best.
fn assert_true(pass: &Pass, truth: impl Fn(Pit) -> f32) -> usize {
    for &(pit, finding) in &pass.candidates {
        match finding {
            Finding::Worth(value) => assert_eq!(truth(pit), value.seeds(), "{pit} in {pass:?}"),
            Finding::NoBetter(value) => assert!(truth(pit) <= value.seeds(), "{pit} in {pass:?}"),
            Finding::Overlooked => panic!("{pit} in {pass:?}"),
        }
    }
    pass.candidates.iter().filter(|it| matches!(it.1, Finding::NoBetter(_))).count()
}

fn assert_well_formed(game: &Match, answer: &Answer) {
    assert_eq!(answer.passes.last().unwrap().line[0], answer.verdicts[0].pit);
    assert!(answer.passes.iter().map(|it| it.nodes).chain([answer.nodes]).is_sorted());
    for pass in &answer.passes {
        assert!(pass.candidates.iter().map(|it| it.0).eq(game.legal_moves()));
        assert!(pass.candidates.is_sorted_by_key(|it| it.0.index()));
        assert!(matches!(finding(pass, pass.line[0]), Finding::Worth(_)), "{pass:?}");
        pass.line.iter().fold(game.clone(), |game, &pit| after(&game, pit));
        for (_, finding) in &pass.candidates {
            if let Finding::Worth(value) | Finding::NoBetter(value) = finding {
                assert!(value.seeds().abs() < 500.0, "a bonus is left in {pass:?}");
            }
        }
    }
}

#[test]
fn every_level_explains_the_move_that_it_plays() {
    for (seed, game) in (0..).zip(stages_of_every_game(5)) {
        let is_quick = |it: &Level| !it.is_perfect() || game.position().seeds_in_play() <= 20;
        for level in Level::ladder(game.rules()).into_iter().filter(is_quick) {
            let level = cheap(&level);
            let mut explained = answer(explain(&game, &level, seed));
            assert_well_formed(&game, &explained);
            explained.passes.clear();
            assert_eq!(explained, answer(play(&game, &level, seed)), "{}", level.id());
        }
    }
}

#[test]
fn plain_values_and_bounds_agree_with_minimax() {
    let mut bounds = 0;
    for game in stages_of_every_game(4) {
        let mover = game.position().to_move();
        for (depth, pass) in (1..).zip(answer(explain(&game, &Level::at_depth(4), 1)).passes) {
            assert_eq!(pass.depth, depth);
            let found = assert_true(&pass, |pit| lead_by_minimax(&game, pit, depth, mover) as f32);
            assert!(depth > 1 || found == 0, "one move deep, every value is exact");
            bounds += found;
        }
    }
    assert!(bounds > 0);
}

#[test]
fn what_a_deep_search_or_the_solver_proves_agrees_with_the_value_of_every_move() {
    let rules = game("kalah");
    let stages = (0..4).flat_map(|seed| random_match(&rules, seed));
    let mut bounds = 0;
    for game in stages.filter(|it| it.position().seeds_in_play() <= 10) {
        let verdicts = answer(appraise(&game, Moves::All, Effort::Prove)).verdicts;
        let truth = |pit| verdicts.iter().find(|it| it.pit == pit).unwrap().value.seeds();
        let [deep, proof] = ["expert", "perfect"]
            .map(|id| answer(explain(&game, &Level::find(&rules, id).unwrap(), 1)).passes);
        assert_eq!((proof.len(), proof[0].depth), (1, 0));
        assert_true(&proof[0], truth);
        bounds += assert_true(deep.last().unwrap(), truth);
    }
    assert!(bounds > 0);
}

#[test]
fn a_deep_search_keeps_its_passes_from_slice_to_slice() {
    let game = Match::new(game("oware"), Side::South);
    let explained = answer(explain(&game, &Level::with_budget(100, 600_000), 1));
    assert_well_formed(&game, &explained);
    assert!((1..).zip(&explained.passes).all(|(depth, pass)| pass.depth == depth));
}

#[test]
fn a_runaway_turn_is_the_last_pass() {
    let game = Match::new(game("avalanche"), Side::South);
    let explained = answer(explain(&game, &Level::with_budget(100, 20_000), 1));
    let (last, verdict) = (explained.passes.last().unwrap(), &explained.verdicts[0]);
    assert!(verdict.value.seeds() > 24.0);
    assert_eq!(last.line, verdict.line);
    assert_eq!(finding(last, verdict.pit), Finding::Worth(verdict.value));
}

#[test]
fn moves_that_a_level_never_weighed_are_overlooked() {
    let game = Match::new(Ruleset::default(), Side::South);
    for (fields, weighed) in [
        ("depth: 1, nodes: 100", 6),
        ("depth: 1, nodes: 100, overlooks: 100", 2),
        ("depth: 1, nodes: 100, overlooks: 100, method: Deep", 2),
        ("depth: 1, nodes: 100, eases_off_at: Some(0)", 1),
        ("depth: 1, nodes: 0", 0),
    ] {
        let passes = answer(explain(&game, &level(fields), 1)).passes;
        let [pass] = &passes[..] else { panic!("{passes:?}") };
        let found = pass.candidates.iter().filter(|it| it.1 != Finding::Overlooked).count();
        assert_eq!(found, weighed, "{fields}");
    }
}

#[test]
fn a_win_shows_as_its_margin() {
    let game = Match::from_position(Ruleset::default(), "0-0-0-0-0-1-1-0-0-0-0-0-25-21-S").unwrap();
    let passes = answer(explain(&game, &level("depth: 1, nodes: 100"), 1)).passes;
    assert_eq!(passes[0].candidates[0].1, Finding::Worth(Value::Estimate(4.0)));
}

#[test]
fn a_finished_match_has_no_passes() {
    let last = random_match(&game("kalah"), 1).pop().unwrap();
    let over = answer(explain(&after(&last, last.legal_moves()[0]), &Level::at_depth(2), 1));
    assert!(over.done && over.passes.is_empty());
}

/// The browser's worker takes its questions and gives its answers in RON.
#[test]
fn the_question_and_its_answer_survive_the_way_to_the_worker() {
    let question = explain(&Match::new(game("oware"), Side::South), &Level::at_depth(3), 1);
    assert_eq!(ron::from_str(&ron::to_string(&question).unwrap()).as_ref(), Ok(&question));
    let explained = answer(question);
    assert_eq!(ron::from_str(&ron::to_string(&explained).unwrap()), Ok(explained));
}
