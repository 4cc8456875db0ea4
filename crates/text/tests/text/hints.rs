//! Hints are in words that a person can follow.

use std::collections::HashSet;

use mancala_coach::{Hint, Point, Reason};
use mancala_rules::{Match, Side};

use crate::support::{
    ask, assert_fits, built_in, engine, every_game, game_at, played_out_oware, worded,
};

fn hint(game: &Match) -> (Hint, String) {
    let hint = Hint::new(game, &ask(&mut engine(), &Hint::question(game))).unwrap();
    let words = worded(game.rules(), |words| words.hint(&hint));
    (hint, words)
}

fn opening(name: &str, moves: &str) -> Match {
    let mut game = Match::new(built_in(name), Side::South);
    game.play_text(moves).unwrap();
    game
}

/// Each wording of each kind, with numbers of two digits.
pub fn every_reason() -> Vec<Reason> {
    let pit = "A".parse().unwrap();
    let immediate = [
        Point::Ends { own: 58, theirs: 40 },
        Point::Ends { own: 40, theirs: 58 },
        Point::GoesOut { own: 58, theirs: 40 },
        Point::Captures(12),
        Point::CapturesEven(12),
        Point::MakesTuzdik,
        Point::Banks(12),
    ];
    let later = [
        Point::Saves { pit, seeds: 1 },
        Point::Saves { pit, seeds: 12 },
        Point::SetsUp { seeds: 12, risk: 0 },
        Point::SetsUp { seeds: 12, risk: 10 },
        Point::Threatens(12),
        Point::StopsTuzdik,
        Point::ThreatensTuzdik,
        Point::Safe,
        Point::Limits(0),
        Point::Limits(12),
    ];
    let chain = |second, point| Reason::MovesAgain { second, last: Some((pit, point)) };
    let mut reasons = vec![Reason::OnlyMove, Reason::Quiet, Reason::OnAverage];
    reasons.extend([12, 0, -12].map(Reason::Proven));
    reasons.extend([None, Some(pit)].map(|second| Reason::MovesAgain { second, last: None }));
    reasons.extend(immediate.map(|point| chain(Some(pit), point)));
    for point in immediate.into_iter().chain(later) {
        reasons.extend([Reason::Achieves(point), chain(None, point)]);
    }
    reasons
}

#[test]
fn every_reason_has_words_of_its_own_that_fit() {
    for rules in every_game() {
        let mut seen = HashSet::new();
        for reason in every_reason() {
            let text = worded(&rules, |words| words.reason(reason));
            assert_fits(&text);
            assert!(seen.insert(text), "{reason:?}");
        }
    }
}

#[test]
fn a_capture_that_the_opponent_can_prevent_is_not_promised() {
    for (name, moves, words) in [
        ("kalah", "", "It earns another move. Then pit 6 threatens to capture 6 seeds."),
        ("kalah", "CFbaEe", "It earns another move, and so will pit 2."),
        ("oware", "FbCe", "It looks best in the long run."),
    ] {
        assert_eq!(hint(&opening(name, moves)).1, words);
    }
}

#[test]
fn a_long_turn_is_advised_two_moves_at_a_time() {
    for name in ["sungka", "avalanche"] {
        let game = opening(name, "");
        let (hint, words) = hint(&game);
        let (line, word) = (hint.line(), &game.rules().pit_word);
        assert!(line.iter().take_while(|pit| pit.side() == Side::South).count() > 10, "{line:?}");
        assert_eq!(
            words,
            format!("It earns another move, and so will {word} {}.", line[1].number())
        );
    }
}

#[test]
fn hints_name_the_idea() {
    for (name, position, pit, words) in [
        ("kalah", "5-1-0-4-0-6-2-5-0-7-1-3-9-5-S", 'B', "It captures 8 seeds."),
        (
            "kalah",
            "3-1-2-2-4-1-8-0-1-1-0-3-11-11-S",
            'F',
            "It earns another move. Then pit 4 captures 9 seeds.",
        ),
        ("kalah", "2-9-1-1-1-2-0-0-1-1-0-3-14-13-S", 'B', "It saves the 9 seeds in pit 2."),
        ("oware", "2-1-3-4-2-4-1-2-1-2-5-3-9-9-S", 'F', "It captures 10 seeds."),
        (
            "mangala",
            "2-1-3-2-6-4-2-4-7-2-4-2-4-5-S",
            'E',
            "It makes a pit even and captures its 8 seeds.",
        ),
        (
            "mangala",
            "0-0-0-0-1-1-2-4-0-3-0-1-16-20-S",
            'F',
            "It earns another move. Then pit 5 goes out and wins 28–20.",
        ),
        (
            "toguz",
            "3-1-4-1-6-1-6-0-10-6-6-2-8-4-10-1-6-4-41-42-S",
            'G',
            "It makes a tuzdik, which wins every seed that falls there.",
        ),
    ] {
        let (hint, said) = hint(&game_at(name, position));
        assert_eq!((hint.pit().letter(), said.as_str()), (pit, words));
    }
}

#[test]
fn a_majority_wins_the_game_only_where_it_ends_it() {
    let position = "1-2-0-4-1-4-4-1-1-2-0-3-20-5-S";
    let (_, usual) = hint(&game_at("oware", position));
    assert!(usual.starts_with("It wins the game "), "{usual}");
    let (_, played_out) = hint(&Match::from_position(played_out_oware(), position).unwrap());
    assert!(!played_out.contains("the game"), "{played_out}");
}
