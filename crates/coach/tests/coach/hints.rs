//! Hints say only what holds against every reply.

use std::{collections::HashSet, mem::discriminant};

use mancala_coach::{Hint, Point, Reason};
use mancala_engine::{Answer, Effort, Moves, Question, Value};
use mancala_rules::{Match, Ruleset, Side};

use crate::{
    claims::{achieves, holds},
    support::{after, ask, engine, play_randomly, random_match, starts_together, up_to},
};

/// The hint in an answer, after checking all that it says.
pub fn checked(game: &Match, answer: &Answer) -> Hint {
    let hint = Hint::new(game, answer).unwrap();
    assert!(
        holds(game, hint.pit(), hint.value(), hint.reason()),
        "{} {}: {hint:?}",
        game.rules().name,
        game.position(),
    );
    hint
}

fn hint(game: &Match) -> Hint {
    checked(game, &ask(&mut engine(), &Hint::question(game)))
}

pub fn glance(game: &Match) -> Answer {
    let (game, moves, effort) = (game.clone(), Moves::Best, Effort::Glance);
    ask(&mut engine(), &Question::Appraise { game, moves, effort })
}

fn opening(name: &str, moves: &str) -> Match {
    let mut game = Match::new(Ruleset::built_in(name).unwrap(), Side::South);
    game.play_text(moves).unwrap();
    game
}

fn point(reason: Reason) -> Option<Point> {
    match reason {
        Reason::Achieves(point) | Reason::MovesAgain { last: Some((_, point)), .. } => Some(point),
        _ => None,
    }
}

#[test]
fn the_reason_for_the_engines_move_holds_against_every_reply() {
    for rules in Ruleset::all_built_in() {
        for played in (0..2).map(|random_seed| random_match(&rules, random_seed)) {
            let moves = played.moves().len();
            for game in (0..moves).step_by(moves.div_ceil(12)).map(|ply| up_to(&played, ply)) {
                checked(&game, &glance(&game));
            }
        }
    }
}

/// Random lines cost no search, so there can be enough of them to meet every kind of reason.
#[test]
fn the_reason_for_any_move_holds_against_every_reply() {
    let mut answer = glance(&Match::new(Ruleset::default(), Side::South));
    let values = [Value::Proven(4), Value::Proven(0), Value::Proven(-2), Value::Estimate(1.5)];
    let (mut reasons, mut points) = (HashSet::new(), HashSet::new());
    let whole = Ruleset::all_built_in().flat_map(|rules| {
        // A match of eighteen pits is long, and each of its hints has many replies to try.
        let matches = if rules.pits > 7 { 4 } else { 20 };
        (0..matches).map(move |random_seed| random_match(&rules, random_seed))
    });
    for played in whole.chain(starts_together(120)) {
        for ply in 0..played.moves().len() {
            let game = up_to(&played, ply);
            let line = play_randomly(game.clone(), 1 + ply % 5, ply as u64);
            let verdict = &mut answer.verdicts[0];
            verdict.line = line.moves()[ply..].to_vec();
            (verdict.pit, verdict.value) = (verdict.line[0], values[ply % values.len()]);
            let reason = checked(&game, &answer).reason();
            reasons.insert(discriminant(&reason));
            points.extend(point(reason).as_ref().map(discriminant));
        }
    }
    assert_eq!((reasons.len(), points.len()), (6, 13), "some kind was never met");
}

/// In each, the engine's line captures on the turn after `turn`.
#[test]
fn a_capture_that_the_opponent_can_prevent_is_not_promised() {
    let [second, last] = ["B", "F"].map(|pit| pit.parse().ok());
    let threat = last.map(|pit| (pit, Point::Threatens(6)));
    for (name, moves, turn, seeds, reason) in [
        ("kalah", "", "CF", 6, Reason::MovesAgain { second: None, last: threat }),
        ("kalah", "CFbaEe", "FBF", 10, Reason::MovesAgain { second, last: None }),
        ("oware", "FbCe", "B", 2, Reason::Quiet),
    ] {
        assert_eq!(hint(&opening(name, moves)).reason(), reason);

        let (first, last) = turn.split_at(turn.len() - 1);
        let (game, last) = (opening(name, &format!("{moves}{first}")), last.parse().unwrap());
        assert!(!achieves(&game, last, Point::SetsUp { seeds, risk: u32::MAX }), "{name} {moves}");
    }
}

#[test]
fn a_hint_that_is_followed_goes_on_with_the_moves_that_it_named() {
    let mut saved_from_contradiction = 0;
    for played in (0..4).map(|seed| random_match(&Ruleset::built_in("sungka").unwrap(), seed)) {
        for then in (0..played.moves().len().min(25)).map(|ply| up_to(&played, ply)) {
            let first = checked(&then, &glance(&then));
            let Reason::MovesAgain { second, last } = first.reason() else { continue };
            let mut now = after(&then, first.pit());
            for pit in second.into_iter().chain(last.map(|(pit, _)| pit)) {
                let next = first.followed(&then, &now).unwrap();
                assert!(next.pit() == pit && holds(&now, pit, next.value(), next.reason()));
                saved_from_contradiction += usize::from(glance(&now).verdicts[0].pit != pit);
                now = after(&now, pit);
            }
            assert_eq!(first.followed(&then, &now), None, "it named no more");
            for other in then.legal_moves().into_iter().filter(|&it| it != first.pit()) {
                assert_eq!(first.followed(&then, &after(&then, other)), None);
            }
        }
    }
    assert!(saved_from_contradiction > 0);
}

#[test]
fn an_answer_about_another_position_gives_no_hint() {
    let [south, north] = Side::BOTH.map(|first| Match::new(Ruleset::default(), first));
    assert_eq!(Hint::new(&north, &glance(&south)), None);
    assert_eq!(Hint::new(&south, &Answer::default()), None);
}
