//! Every lesson, by every road.

use std::collections::HashSet;

use mancala_coach::{Exercise, Lesson, Puzzle, Response};
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{after, engine, judge};

/// Tries every legal move at every step. Returns the matches that end solved.
fn endings(lesson: Exercise, game: &Match) -> Vec<Match> {
    assert_eq!(lesson.question(game), None);
    match judge(lesson, game, &mut engine()) {
        Response::Solved(_) => vec![game.clone()],
        Response::Wrong(_) => Vec::new(),
        Response::Reply(pit) => endings(lesson, &after(game, pit)),
        Response::Prompt(_) => {
            let suggested = after(game, lesson.suggestion(game).unwrap());
            assert!(!endings(lesson, &suggested).is_empty(), "{lesson:?}");

            let tries: Vec<_> = game.legal_moves().iter().map(|&pit| after(game, pit)).collect();
            tries.iter().flat_map(|next| endings(lesson, next)).collect()
        }
    }
}

#[test]
fn every_lesson_ends_within_four_moves() {
    for lesson in Lesson::all().map(Exercise::Lesson) {
        let start = lesson.start();
        assert_eq!(start.start().total_seeds(), start.rules().opening(Side::South).total_seeds());
        let endings = endings(lesson, &start);
        assert!(!endings.is_empty(), "{lesson:?}");
        for game in endings {
            let own_moves = game.moves().iter().filter(|pit| pit.side() == Side::South).count();
            assert!((1..=4).contains(&own_moves), "{lesson:?}");
        }
    }
}

#[test]
fn next_leads_through_five_to_eight_lessons_of_each_game() {
    for rules in Ruleset::all_built_in() {
        let course: Vec<_> =
            Lesson::all().filter(|lesson| *lesson.rules() == rules).map(Exercise::Lesson).collect();
        assert!((5..=8).contains(&course.len()), "{}", rules.name);
        assert_eq!(
            std::iter::successors(Some(course[0]), Exercise::next).collect::<Vec<_>>(),
            course
        );
    }
}

#[test]
fn each_exercise_is_found_by_an_id_of_its_own() {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    let mut ids = HashSet::new();
    for exercise in Lesson::all().map(Exercise::Lesson).chain(Puzzle::all().map(Exercise::Puzzle)) {
        assert!(exercise.id().bytes().all(is_plain) && ids.insert(exercise.id()), "{exercise:?}");
        assert_eq!(Exercise::find(exercise.id()), Some(exercise));
    }
    assert_eq!(Exercise::find("kalah"), None);
}

#[test]
fn a_match_from_another_start_only_gets_the_task() {
    let other = Match::new(Ruleset::built_in("sungka").unwrap(), Side::North);
    let puzzles = Puzzle::all().step_by(50).map(Exercise::Puzzle);
    for exercise in Lesson::all().map(Exercise::Lesson).chain(puzzles) {
        assert_eq!(exercise.respond(&other, None), exercise.respond(&exercise.start(), None));
        assert_eq!((exercise.question(&other), exercise.suggestion(&other)), (None, None));
    }
}
