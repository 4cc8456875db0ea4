//! The list of moves beside the board.

use bevy::prelude::*;

use crate::driver::*;

fn listed(game: &mut Game) -> Vec<String> {
    let names = game.controls().into_iter().map(|control| control.name);
    names.filter_map(|name| name.strip_prefix("Look at move ").map(String::from)).collect()
}

fn listing(flags: &str) -> Game {
    let mut game = Game::start(flags);
    game.press("Moves");
    game.frames(1);
    game
}

#[test]
fn pressing_a_move_looks_at_it_and_undoes_nothing() {
    let mut game = listing("--north human --moves CFba --speed 100");
    assert_eq!(listed(&mut game)[..2], ["1: South, pit 3, extra move", "1: South, pit 6"]);
    game.press_named("Look at move 1: South, pit 6");
    assert_eq!((game.moves().as_str(), game.turn()), ("CF", Turn::Still));
    game.frames(1);
    game.assert_no_drift();
    assert_eq!(listed(&mut game).len(), 4);
    game.press("Back");
    assert_eq!(game.moves(), "C");

    game.click_pit('A');
    assert_eq!(game.moves(), "CFba", "a press on the board returns, and does not sow");
    assert!(!game.control("Redo").enabled);
    game.press_named("Look at move 1");
    let folder = game.quit();
    let holds_undo = |file: &Vec<u8>| String::from_utf8_lossy(file).contains("undo_used: true");
    assert!(!files(folder.path()).values().any(holds_undo));
    assert_eq!(Game::start_in(folder, "").moves(), "CFba");
}

#[test]
fn toguz_kumalak_is_listed_and_reviewed_in_its_own_notation() {
    let mut game = listing("--game toguz --north human --moves 8787229923126825");
    let moves = listed(&mut game);
    assert_eq!([&moves[0], &moves[6]], ["1: South, 87(10)", "4: South, 68X"]);
    game.press("Menu > Review");
    game.press_named("Look at move 4: South");
    game.frames(1);
    assert!(game.shows("68X"));
}

#[test]
fn the_computer_answers_once_the_player_is_back() {
    let mut game = listing("--moves C --speed 100");
    game.click_pit('F');
    game.wait_until("the move is listed", |game| listed(game).len() == 2);
    game.press_named("Look at move 1: You, pit 3");
    game.frames(200);
    assert_eq!(game.moves(), "C");
    game.press("Return");
    game.settle();
    assert!(game.moves().starts_with("CF") && game.moves().ends_with(char::is_lowercase));
}

#[test]
fn a_long_match_is_listed_round_the_move_on_show_and_can_be_walked_to_its_start() {
    let mut game = listing(&format!("--north human --game sungka --moves {LONG_TURN}"));
    assert!(listed(&mut game).len() < LONG_TURN.len());
    for _ in 0..LONG_TURN.len() / 4 {
        game.press_named("Look at move");
    }
    assert_eq!(game.moves(), "A");
}

#[test]
fn it_is_closed_until_asked_for_and_needs_room() {
    let mut game = Game::for_two("--moves CF");
    assert!(listed(&mut game).is_empty());
    assert_eq!(game.centre('A').x + game.centre('F').x, 1280.0, "the board is centred");
    game.press("Moves");
    game.resize(Vec2::new(900.0, 700.0), 1.0);
    assert!(listed(&mut game).is_empty());
    game.resize(Vec2::new(1920.0, 1080.0), 1.0);
    assert_eq!(listed(&mut game).len(), 2);
    let mut game = game.reopen("");
    assert_eq!(listed(&mut game).len(), 2, "it stays open");
    game.press("Moves");
    assert!(listed(&mut game).is_empty());
}
