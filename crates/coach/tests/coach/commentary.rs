//! What is said of a match that is watched, and for how long.

use std::time::Duration;

use mancala_coach::{BigMoment, Commentator, Deed, Feat};
use mancala_rules::{Match, Ruleset, Side};

use crate::support::*;

/// South's `B` captures 7 + 1.
const CAPTURE: &str = "5-1-0-4-0-6-2-5-0-7-1-3";

fn played(mut game: Match, moves: &str) -> Match {
    game.play_text(moves).unwrap();
    game
}

fn deed(game: &str, position: &str, moves: &str) -> Option<Deed> {
    BigMoment::latest(&played(game_at(game, position), moves)).map(|it| it.deed)
}

#[test]
fn the_biggest_thing_that_a_move_did_is_told() {
    let kalah = |stores, moves| deed("kalah", &format!("{CAPTURE}-{stores}-S"), moves);
    assert_eq!(kalah("9-5", "B"), Some(Deed::Feat(Feat::Capture(8))));
    assert_eq!(kalah("9-5", "A"), None);
    let richer = "0-1-0-4-0-1-2-2-0-7-1-3-20-7-S";
    assert_eq!(deed("kalah", richer, "B"), Some(Deed::Majority));
    let behind = "0-1-0-4-0-1-2-2-0-12-1-3-7-15-S";
    assert_eq!(deed("kalah", behind, "B"), Some(Deed::Comeback(8)));
    let tuzdik = "9-9-9-9-9-9-9-9-3-9-2-9-9-9-9-9-9-9-6-7-S";
    assert_eq!(deed("toguz", tuzdik, "I"), Some(Deed::Feat(Feat::Tuzdik)));
    assert_eq!(deed("kalah", "0-0-0-0-0-1-2-2-2-2-2-2-24-11-S", "F"), None, "the result says it");
}

#[test]
fn a_chain_is_told_once_it_is_over() {
    let start = "5-0-0-3-2-1-0-4-4-4-4-4-8-9-S";
    assert_eq!(deed("kalah", start, "FEFDF"), None);
    assert_eq!(deed("kalah", start, "FEFDFE"), Some(Deed::Feat(Feat::Chain(6))));
}

#[test]
fn what_is_said_of_the_score_is_true_and_most_moves_pass_in_silence() {
    for rules in Ruleset::all_built_in() {
        let (mut moves, mut told, mut new_leads) = (0, 0, 0);
        for game in (0..20).map(|seed| random_match(&rules, seed)) {
            for game in (1..=game.moves().len().min(150)).map(|moves| up_to(&game, moves)) {
                moves += 1;
                let Some(BigMoment { side, deed }) = BigMoment::latest(&game) else { continue };
                told += 1;
                let (now, margin) = (game.position(), game.position().score().margin(side));
                let round = game.positions().iter().filter(|it| it.round() == now.round());
                let mut margins = round.map(|it| it.score().margin(side));
                match deed {
                    Deed::Majority => assert!(now.score().of(side) >= now.majority()),
                    Deed::Lead(seeds) => {
                        assert!(margin == seeds as i32 && margins.any(|it| it < 0))
                    }
                    Deed::Comeback(seeds) => {
                        assert!(margin > 0 && margins.any(|it| it == -(seeds as i32)))
                    }
                    Deed::Feat(_) => continue,
                }
                new_leads += usize::from(deed != Deed::Majority);
            }
        }
        assert!(new_leads > 0 && told < moves / 3, "{}: {told} of {moves}", rules.name);
    }
}

#[test]
fn a_line_stays_to_be_read_and_stale_news_is_dropped() {
    let south = played(game_at("kalah", &format!("{CAPTURE}-9-5-S")), "B");
    let north = played(game_at("kalah", "2-5-0-7-1-3-5-1-0-4-0-6-5-9-N"), "b");
    let quiet = played(Match::new(Ruleset::default(), Side::South), "A");
    let side = |it: &Commentator| it.telling().map(|moment| moment.side);
    let instant = Duration::from_millis(1);

    let mut commentator = Commentator::default();
    commentator.see(&south);
    commentator.see(&north);
    commentator.wait(Commentator::READING_TIME - instant);
    assert_eq!(side(&commentator), Some(Side::South));
    commentator.wait(instant);
    assert_eq!(side(&commentator), Some(Side::North));

    [&south, &quiet, &quiet, &quiet].into_iter().for_each(|game| commentator.see(game));
    commentator.wait(Commentator::LONGEST_TIME - instant);
    assert_eq!(side(&commentator), Some(Side::North));
    commentator.wait(instant);
    assert_eq!(side(&commentator), None);
}
