//! Corners that mancala programs are known to get wrong.

use mancala_rules::{Bowl, Event, Match, MatchEnd, Record, Rules, Side, Stop};

use crate::{game, played, random::for_seeds};

#[test]
fn the_winner_is_named_after_the_sweep() {
    // South leads 21 to 18 as the last seed falls.
    let game = played("kalah", "0-0-0-0-0-1-3-3-3-0-0-0-20-18-S", "F");
    let events = game.events_of(0);
    let Some(Event::MatchOver { score, .. }) = events.last() else { panic!("{events:?}") };
    assert_eq!((score.to_string(), score.leader()), ("21:27".into(), Some(Side::North)));
    assert_eq!(game.position().row(Side::North), [0; 6]);
    assert!(!events.contains(&Event::ExtraMove));
}

#[test]
fn undo_takes_back_the_score_and_the_ending() {
    let mut game = played("kalah", "0-0-0-0-0-1-3-3-3-0-0-0-20-18-S", "F");
    game.truncate(0);
    assert_eq!(game.position().score().to_string(), "20:18");
    assert_eq!(game.legal_moves().len(), 1);
}

#[test]
fn a_player_who_cannot_feed_gets_an_ending() {
    let game = played("oware", "1-0-0-0-0-0-0-0-0-0-0-1-23-23-N", "f");
    let why = MatchEnd::Stopped(Stop::CannotFeed(Side::South));
    let score = game.position().score();
    assert_eq!(game.events_of(0).last(), Some(&Event::MatchOver { score, why }));
    assert_eq!(score.to_string(), "25:23");
}

#[test]
fn a_capture_that_does_not_happen_is_explained() {
    let alone = played("kalah", "1-0-3-3-3-3-3-3-3-3-0-3-10-10-S", "A");
    assert!(alone.events_of(0).contains(&Event::NothingOpposite));
    let slam = played("oware", "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "F");
    assert!(slam.events_of(0).contains(&Event::GrandSlam));
    assert_eq!(slam.position().score(), slam.start().score());
}

#[test]
fn one_bowl_can_hold_every_seed() {
    let game = played("kalah", "0-0-0-0-0-1-1-0-0-0-0-0-248-0-S", "F");
    assert_eq!(game.position().to_string(), "249:1");
    let game = played("sungka", "249-x-x-x-x-x-x-1-x-x-x-x-x-x-0-0-S-1-S", "A");
    assert_eq!(game.position().total_seeds(), 250);
    assert!(game.position().seeds(Bowl::Store(Side::South)) >= 83);
}

#[test]
fn a_finished_match_of_600_moves_loads() {
    let mut rules = Rules::from(game("oware"));
    (rules.pits, rules.seeds, rules.majority_ends) = (9, 13, false);
    for_seeds(1, |random| {
        let mut game = Match::new(rules.clone().try_into().unwrap(), Side::South);
        random.play_on(&mut game, 10_000);
        assert!(game.moves().len() >= 600 && game.position().is_over());
        assert_eq!(ron::from_str(&ron::to_string(&game).unwrap()).as_ref(), Ok(&game));
        assert_eq!(Record::parse(&Record::new(game.clone()).to_string()).unwrap().game(), &game);
    });
}
