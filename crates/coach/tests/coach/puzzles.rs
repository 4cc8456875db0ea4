//! The stored puzzles, and how their moves are judged.

use std::collections::HashSet;

use mancala_coach::{Comment, Exercise, Grade, Miner, Puzzle, PuzzleComment, Response};
use mancala_engine::{
    Effort, Engine, Moves, Question,
    solver::{Limits, Solver},
};
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{MEMORY_BYTES, after, ask, engine, judge, own_game, sungka_with, up_to};

fn of_game(name: &str) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().filter(move |puzzle| puzzle.rules().name == name)
}

fn solver() -> Solver {
    Solver::new(Limits { memory_bytes: MEMORY_BYTES, threads: 1 })
}

#[test]
fn each_game_has_enough_of_every_grade_and_next_leads_through_them() {
    for (name, fewest) in [
        ("Kalah", 200),
        ("Sungka", 100),
        ("Oware", 20),
        ("Avalanche", 20),
        ("Mangala", 50),
        ("Toguz kumalak", 50),
        ("Bestemshe", 30),
    ] {
        assert!(of_game(name).count() >= fewest, "{name}");
        for grade in Grade::ALL {
            let set: Vec<_> =
                of_game(name).filter(|one| one.grade() == grade).map(Exercise::Puzzle).collect();
            assert_eq!(
                std::iter::successors(Some(set[0]), Exercise::next).collect::<Vec<_>>(),
                set
            );
        }
    }
}

#[test]
fn an_id_in_an_old_save_still_names_its_position() {
    let puzzle = Exercise::find("oware-278c351b").unwrap();
    assert_eq!(puzzle.start().position().to_string(), "1-0-1-5-3-1-0-0-2-1-2-1-21-10-S");
}

#[test]
fn every_puzzle_has_its_day_before_any_comes_again() {
    for rules in Ruleset::all_built_in() {
        let all: HashSet<_> = of_game(&rules.name).map(|puzzle| puzzle.id()).collect();
        let daily = |day| Puzzle::daily_of(&rules, day).unwrap().id();
        assert_eq!((20_000..).take(all.len()).map(daily).collect::<HashSet<_>>(), all);
        assert!(all.contains(daily(u32::MAX)));
    }
    let (kalah, options) = (Ruleset::built_in("kalah").unwrap(), ron::from_str("(seeds: Some(6))"));
    let house_rules = kalah.with(options.unwrap()).unwrap();
    assert_eq!(Puzzle::daily_of(&house_rules, 20_000), Puzzle::daily_of(&kalah, 20_000));
    assert_eq!(Puzzle::daily_of(&own_game(), 20_000), None);
}

#[test]
fn sungka_keeps_its_puzzles_with_fewer_seeds_and_a_start_together() {
    let sungka = Ruleset::built_in("sungka").unwrap();
    let first = |rules: &Ruleset| {
        (Puzzle::daily_of(rules, 20_000), Puzzle::suited(rules, &[], |_| true, |_| false))
    };
    assert!(matches!(first(&sungka), (Some(_), Some(_))));
    for seeds in 3..=7 {
        assert_eq!(first(&sungka_with(&format!("(seeds: Some({seeds}))"))), first(&sungka));
        let together = sungka_with(&format!("(seeds: Some({seeds}), together: true)"));
        assert_eq!(first(&together), first(&sungka));
    }
}

#[test]
fn every_solution_is_suggested_and_accepted_without_the_engine() {
    let mut engine = engine();
    for puzzle in Puzzle::all() {
        let (exercise, mut game) = (Exercise::Puzzle(puzzle), puzzle.start());
        for pit in puzzle.solution() {
            assert_eq!(exercise.question(&game), None);
            match judge(exercise, &game, &mut engine) {
                Response::Prompt(_) => assert_eq!(exercise.suggestion(&game), Some(pit)),
                other => assert_eq!(other, Response::Reply(pit), "{puzzle:?}"),
            }
            game.play(pit).unwrap();
        }
        assert!(matches!(judge(exercise, &game, &mut engine), Response::Solved(_)), "{puzzle:?}");
    }
}

#[test]
fn a_sample_is_proved_again() {
    let mut solver = solver();
    for puzzle in Puzzle::all().step_by(7) {
        assert_eq!(puzzle.prove(&mut solver), Ok(()), "{puzzle:?}");
    }
}

#[test]
fn mining_repeats_itself_from_a_random_seed() {
    let mine = || {
        let (mut miner, mut solver) =
            (Miner::new(Ruleset::built_in("sungka").unwrap(), 1, 5), solver());
        let finds = (0..50).filter(|_| miner.play(&mut solver)).count();
        assert_eq!((finds, miner.found()), (3, 3));
        miner.lines()
    };
    assert_eq!(mine(), mine());
}

/// Whether South can still do what the task asks, by plain search of every move.
fn can_do(task: PuzzleComment, game: &Match) -> bool {
    let (now, made) = (game.position(), game.moves().iter().filter(|p| p.side() == Side::South));
    let store = now.score().of(Side::South);
    let mut next = game.legal_moves().into_iter().map(|pit| can_do(task, &after(game, pit)));
    let (is_done, moves) = match task {
        PuzzleComment::WinIn { moves, needed } => (store >= needed, moves),
        PuzzleComment::TuzdikIn { moves } => (now.tuzdik(Side::South).is_some(), moves),
        PuzzleComment::Bank { needed } => {
            return store >= game.start().score().of(Side::South) + needed
                || now.to_move() == Side::South && next.any(|can| can);
        }
        other => panic!("{other:?}"),
    };
    match now.to_move() {
        _ if is_done || now.is_over() => is_done,
        Side::South => made.count() < moves.into() && next.any(|can| can),
        Side::North => next.all(|can| can),
    }
}

/// Follows every accepted move to the end, and returns how many roads there are.
fn roads(
    puzzle: Puzzle,
    game: &Match,
    engine: &mut Engine,
    is_right: &impl Fn(&Match, &mut Engine) -> bool,
) -> usize {
    let response = judge(Exercise::Puzzle(puzzle), game, engine);
    let is_accepted = !matches!(response, Response::Wrong(_));
    assert_eq!(is_accepted, is_right(game, engine), "{puzzle:?} {}", game.moves_text());
    match response {
        Response::Wrong(_) => 0,
        Response::Solved(_) => 1,
        Response::Reply(pit) => roads(puzzle, &after(game, pit), engine, is_right),
        Response::Prompt(_) => {
            let by = |pit| roads(puzzle, &after(game, pit), engine, is_right);
            let roads: Vec<_> = game.legal_moves().into_iter().map(by).collect();
            if game.moves().is_empty() {
                assert_eq!(roads.iter().filter(|&&roads| roads > 0).count(), 1, "{puzzle:?}");
            }
            roads.iter().sum()
        }
    }
}

#[test]
fn exactly_the_moves_that_keep_a_short_goal_are_accepted() {
    let games =
        [("Sungka", 1), ("Oware", 1), ("Avalanche", 1), ("Mangala", 2), ("Toguz kumalak", 4)];
    for (name, step) in games {
        let count_roads = |puzzle: Puzzle| {
            let task = Exercise::Puzzle(puzzle).respond(&puzzle.start(), None);
            let Response::Prompt(Comment::Puzzle(task)) = task else { panic!("{task:?}") };
            roads(puzzle, &puzzle.start(), &mut engine(), &|game, _| can_do(task, game))
        };
        let roads: Vec<_> = of_game(name).step_by(step).map(count_roads).collect();
        assert!(roads.iter().any(|&roads| roads > 1), "some {name} puzzle has a second solution");
    }
}

/// South's margin with best play.
pub fn margin(game: &Match, engine: &mut Engine) -> i32 {
    let question =
        Question::Appraise { game: game.clone(), moves: Moves::Best, effort: Effort::Prove };
    match ask(engine, &question).verdicts.first() {
        Some(best) if best.pit.side() == Side::South => best.value.seeds() as i32,
        Some(best) => -best.value.seeds() as i32,
        None => game.position().score().margin(Side::South),
    }
}

#[test]
fn exactly_the_moves_that_keep_a_win_are_accepted_and_met_with_the_best_defence() {
    let is_right = |game: &Match, engine: &mut Engine| {
        let margin_now = margin(game, engine);
        if game.moves().last().is_some_and(|pit| pit.side() == Side::North) {
            let before = up_to(game, game.moves().len() - 1);
            assert_eq!(margin(&before, engine), margin_now, "{}", game.moves_text());
        }
        margin_now > 0
    };
    let mut engine = engine();
    let count_roads = |puzzle: Puzzle| roads(puzzle, &puzzle.start(), &mut engine, &is_right);
    let roads: Vec<_> = of_game("Kalah").step_by(15).map(count_roads).collect();
    assert!(roads.iter().any(|&roads| roads > 1), "some puzzle has a second solution");
}
