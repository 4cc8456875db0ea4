//! Every lesson, by every road.

use std::collections::HashSet;

use mancala_coach::{Exercise, Lesson, Puzzle, Response};
use mancala_rules::{Event, Match, OtherHand, Ruleset, Side, Stop, TuzdikBar};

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
fn next_leads_through_the_lessons_of_each_game() {
    assert_eq!(Ruleset::all_built_in().count(), 7);
    for (rules, lessons) in Ruleset::all_built_in().zip([8, 9, 8, 6, 7, 8, 3]) {
        let course: Vec<_> =
            Lesson::all().filter(|lesson| *lesson.rules() == rules).map(Exercise::Lesson).collect();
        assert_eq!(course.len(), lessons, "{}", rules.name);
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

/// The lesson's match after these moves, and the events of the last.
fn played(id: &str, moves: &str) -> (Match, Vec<Event>) {
    let mut game = Exercise::find(id).unwrap().start();
    game.play_text(moves).unwrap();
    let events = game.events_of(moves.len() - 1);
    (game, events)
}

#[test]
fn the_board_bears_out_what_a_lesson_says() {
    let pit = |letter: char| letter.try_into().unwrap();
    let takes = |from, seeds| Event::Capture { by: Side::South, from: pit(from), seeds };
    for (id, moves, event) in [
        ("mangala-extra-move", "D", Event::ExtraMove),
        ("mangala-single-seed", "FF", Event::ExtraMove),
        ("mangala-even", "E", takes('c', 8)),
        ("mangala-facing", "B", takes('b', 7)),
        ("toguz-counting", "G", takes('f', 10)),
        ("toguz-odd-even", "E", takes('e', 14)),
        ("toguz-tuzdik", "G", Event::Tuzdik { pit: pit('c') }),
        ("toguz-tuzdik", "Ga", Event::Tribute { from: pit('c') }),
        ("toguz-tuzdik", "GaI", Event::Tribute { from: pit('c') }),
        ("toguz-tuzdik-bars", "G", Event::TuzdikBarred(TuzdikBar::SameNumber)),
        ("toguz-tuzdik-bars", "I", Event::TuzdikBarred(TuzdikBar::LastPit)),
        ("toguz-tuzdik-bars", "FhG", Event::TuzdikBarred(TuzdikBar::HasOne)),
        ("toguz-tuzdik-bars", "FhH", takes('b', 8)),
        ("toguz-win", "C", takes('c', 6)),
        ("toguz-win", "F", Event::Stopped(Stop::Majority(Side::South))),
        ("bestemshe-counting", "C", takes('b', 6)),
        ("bestemshe-win", "C", takes('a', 2)),
        ("bestemshe-win", "E", Event::Stopped(Stop::Majority(Side::South))),
    ] {
        assert!(played(id, moves).1.contains(&event), "{id} {moves}");
    }
    for (id, moves, result) in
        [("mangala-going-out", "FE", "28:20"), ("toguz-no-move", "C", "86:76")]
    {
        assert_eq!(played(id, moves).0.position().to_string(), result);
    }
    let waiting = played("sungka-together", "Ac").0;
    assert!(matches!(waiting.position().other_hand(), Some(OtherHand::Holding { .. })));
}
