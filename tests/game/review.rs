//! Hints, and going over a match.

use bevy::{input::ButtonState, prelude::*};
use mancala_referee::{Command, Referee, Seat};
use mancala_rules::{Record, Side};

use crate::{
    driver::*,
    mistakes::{finish, reviewed},
};

#[test]
fn a_hint_marks_the_best_move_gives_its_reason_and_goes_with_the_turn() {
    let mut game = Game::for_two(&format!("{CAPTURE} --speed 30"));
    let best = game.hint();
    game.assert_shows(&format!("Try pit {}. ", pit(best).number()));
    assert!(game.shows("aptures 8"));
    game.play(&best.to_string());
    assert!(!game.shows("Try pit"));
    assert!(!game.has_any_mark(Sign::Hint));
}

#[test]
fn a_hint_keeps_to_the_next_move_that_the_last_one_named() {
    let mut game = Game::for_two("--game sungka --speed 1000");
    let (mut promised, mut kept) = (None, 0);
    for _ in 0..8 {
        let hinted = pit(game.hint());
        if let Some(number) = promised {
            assert_eq!(hinted.number(), number, "after {}", game.moves());
            kept += 1;
        }
        let names = |number: &_| {
            game.shows(&format!("so will hole {number}"))
                || game.shows(&format!("Then hole {number}"))
        };
        let mut named: Vec<_> = (1..=7).filter(names).collect();
        named.sort_by_key(|number| !game.shows(&format!("so will hole {number}")));
        promised = named.first().copied();
        game.play(&hinted.to_string());
    }
    assert!(kept > 0);
}

#[test]
fn a_review_names_the_deciding_move_and_its_cost() {
    let mut game = reviewed("");
    assert!(game.has_control("Why pit 4 fails") && !game.shows("with best play"));
    assert!(game.has_mark(Sign::Worth, 'E'));
    game.assert_shows("+8");
    game.press("Report");
    game.assert_shows("The move that decided it");
    game.assert_shows("Move 1, You.");
    game.assert_shows("cost 10 seeds");
    game.press("Show");
    assert_eq!(game.moves(), "");
    game.press("Forward");
    game.settle();
    game.assert_shows("Mistake");
    game.press("Moves");
    game.assert_shows("??");
}

#[test]
fn buttons_keys_and_the_graph_go_through_the_moves() {
    let mut game = reviewed("");
    let shown = |game: &mut Game| {
        game.settle();
        game.frames(20);
        game.assert_no_drift();
        game.game().moves().len()
    };
    game.press("Forward > Forward > Forward");
    assert_eq!(shown(&mut game), 3);
    game.keys("Left u r Left");
    assert_eq!(shown(&mut game), 1);

    let graph = game.control("Graph").rect.unwrap();
    game.point(graph.center());
    game.mouse(ButtonState::Pressed);
    game.frames(1);
    assert!(shown(&mut game) > 2 && !game.game().position().is_over());
    game.point(graph.max + Vec2::X * 30.0);
    game.mouse(ButtonState::Released);
    game.frames(2);
    assert!(game.game().position().is_over() && !game.has_control("Rematch"));

    game.press("Report > All moves > 1. Standard");
    assert_eq!(shown(&mut game), 2);
}

#[test]
fn exploring_values_each_pit_and_returns_to_the_match() {
    let mut game = reviewed("");
    game.play("E");
    game.assert_shows("Exploring");
    game.wait_until("it is proven", |game| game.shows("You win by 8 with best play"));
    game.frames(1);
    for legal in game.game().legal_moves() {
        assert!(game.has_mark(Sign::Worth, legal.letter()));
    }
    game.press("Return");
    assert_eq!(game.moves(), "");
}

#[test]
fn a_mistake_can_be_tried_again_and_the_match_stays_as_it_was() {
    let mut game = reviewed("");
    let played = Game::start(BLUNDER).game().clone();
    game.press("Forward > Try again");
    game.assert_shows("Find a better move");
    game.play(&played.moves()[0].to_string());
    game.assert_shows("No better");
    let says = |node: &accesskit::Node| node.value().is_some_and(|it| it.contains("No better"));
    assert!(game.accessibility().iter().any(|(_, node)| node.live().is_some() && says(node)));
    game.press("Undo");
    game.play("E");
    game.assert_shows("Yes, pit 5 is best");
    while game.turn() != Turn::MatchOver {
        let best = game.hint();
        game.play(&best.to_string());
    }
    game.assert_shows("You win");
    game.tab_to("Menu");
    game.press("Back to the review");
    assert_eq!(game.moves(), "");
    game.press("Leave");
    assert_eq!(*game.game(), played);
    game.press("Menu > Home > History");
    game.wait_until("it is read", |game| game.shows("is kept here"));
}

#[test]
fn an_exported_record_has_the_findings_beside_its_own_comments() {
    let mut record = Record::new(Game::start(BLUNDER).game().clone());
    record.set_comment(1, "Too hasty");
    let mut game = Game::start("");
    game.paste(&record.to_string());
    finish(&mut game);
    game.press("Report > Show > Forward");
    game.settle();
    game.assert_shows("cost 10 seeds");
    game.assert_shows("“Too hasty”");
    game.press("Report > Copy record");
    game.frames(1);
    let exported = Record::parse(&game.output().clipboard).unwrap();
    assert_eq!(exported.game(), record.game());
    let comment = exported.comment(1).unwrap();
    assert!(comment.contains("Too hasty") && comment.contains("[%cost 10] [%best E]"), "{comment}");

    game.paste(&exported.to_string());
    game.press("Report > All moves > 1. South");
    game.assert_shows("“Too hasty”");
    assert!(!game.shows("[%"));
}

#[test]
fn every_game_gets_a_value_for_each_move_and_can_be_left_in_mid_thought() {
    for flags in
        ["--game sungka --moves AB", "--game oware --moves Ab", "--game avalanche --moves A"]
    {
        let mut game = Game::for_two(flags);
        let played = game.moves();
        game.press("Menu > Review");
        game.wait_until("every move has one", |game| !game.shows("Going over"));
        game.press("Begin");
        game.wait_until("pits have them", |game| game.has_any_mark(Sign::Worth));
        game.press("Leave");
        assert_eq!(game.moves(), played);
        assert!(!game.has_any_mark(Sign::Worth));
    }
}

#[test]
fn the_report_numbers_moves_as_the_record_does() {
    let mut game = Game::for_two("--moves CFbaA");
    game.press("Menu > Review > Report > All moves");
    let labels = game.controls().into_iter().map(|control| control.label);
    let numbers: String =
        labels.filter_map(|it| it.chars().next().filter(char::is_ascii_digit)).collect();
    assert_eq!(numbers, "11112");
    assert!(
        Record::new(Game::for_two("--moves CFbaA").game().clone()).to_string().contains("2. A")
    );
}

#[test]
fn try_again_never_changes_the_players_side_unsaid() {
    let mut game = reviewed("");
    game.press("Forward > Forward");
    assert!(!game.has_control("Try again"), "that was the computer's move");

    let mut game = reviewed("--north human");
    game.press("Forward > Forward > Try again");
    game.assert_shows("You play North against Perfect");
}

#[test]
fn a_mistake_that_the_computer_made_before_you_took_over_is_not_yours() {
    let blunder = Game::start(BLUNDER).game().clone();
    let (mut start, level) = (blunder.clone(), Seat::usual_opponent(blunder.rules()));
    start.truncate(0);
    let mut referee = Referee::new(1, start, [level.clone(), level], 1);
    referee.obey(Command::Answer(blunder.moves()[0])).unwrap();
    referee.obey(Command::Seat(Side::South, Seat::Person)).unwrap();
    for &pit in &blunder.moves()[1..] {
        let command = if pit.side() == Side::South { Command::Sow } else { Command::Answer };
        referee.obey(command(pit)).unwrap();
    }
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("played-0000000000000001.ron"), referee.to_save()).unwrap();
    let mut game = Game::start_in(folder, "--speed 100");
    crate::history::open_history(&mut game);
    game.press("Lost");
    game.wait_for("Your accuracy: 100%");
    game.wait_until("it rests", |game| game.is_resting());
    game.press("Report");
    game.assert_shows("Move 1, South Standard.");
    assert!(!game.has_control("Try again"));
    game.press("Show > Forward");
    game.settle();
    game.assert_shows("South Standard played pit 4");
    game.assert_shows("Pit 4 cost 10 seeds");
}

#[test]
fn nor_is_one_that_it_made_before_you_played_on_from_an_analysis() {
    let mut game =
        Game::start("--watch --position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-S --moves De --speed 0.1");
    game.press("Menu > Analyse > Play > Perfect");
    game.press("Menu > Review");
    finish(&mut game);
    game.press("Report > All moves");
    assert!(!game.has_control("1. You"));
    game.control("1. Keen, pit 4");
}
