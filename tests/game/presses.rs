//! A press lands only on what the player has seen.

use bevy::{input::touch::TouchPhase, prelude::*};
use serde_json::json;

use crate::{driver::*, live::join_a_bot, server::Server};

/// Opens the menu, and returns a point beside it, which closes it, over a pit that can be sown.
fn beside_the_menu(game: &mut Game) -> Vec2 {
    let at = game.centre('A');
    game.press("Menu");
    assert!(game.control("Resume").rect.unwrap().min.x > at.x + 50.0);
    at
}

fn in_a_wrong_puzzle_move() -> Game {
    let mut game = Game::start("--speed 100");
    game.press("Learn > Lessons > 1.");
    game.settle();
    game.play("D");
    game
}

#[test]
fn a_double_click_that_closes_a_menu_does_not_sow_the_pit_beneath() {
    let mut game = Game::for_two("");
    let at = beside_the_menu(&mut game);
    game.click_at(at);
    game.frames(10);
    game.click_again(at + 2.0);
    assert_eq!(game.moves(), "");
    game.look();
    game.click_again(at);
    assert_eq!(game.moves().len(), 1, "a later click on that spot sows");
}

fn tap(game: &mut Game, at: Vec2) {
    game.touch(TouchPhase::Started, at);
    game.touch(TouchPhase::Ended, at);
}

/// By finger, mouse and key, each with no look at the screen first.
const BLIND_PRESSES: [fn(&mut Game, Vec2); 3] =
    [tap, Game::click_again, |game, _| game.keys_in_one_frame("Enter")];

#[test]
fn a_press_meant_for_draw_does_nothing_once_an_offer_has_taken_its_place() {
    let server = Server::start();
    for press in BLIND_PRESSES {
        let (mut game, bot) = join_a_bot(&server, "", None);
        bot.play("A");
        game.wait_until("it is asked", |game| game.turn() == Turn::Waiting);
        game.tab_to("Draw");
        game.look();
        let at = game.control("Draw").rect.unwrap().center();
        bot.post("takeback", json!({}));
        game.wait_until("it is offered", |game| game.has_control("Accept"));
        game.frames(5);
        press(&mut game, at);

        // Orders arrive in turn, so the server would have had any that the press gave.
        game.press("Decline");
        game.wait_until("it is answered", |game| game.has_control("Draw"));
        assert_eq!((game.moves().as_str(), &bot.state()["moves"]), ("A", &json!("A")));
    }
}

#[test]
fn a_tap_meant_for_the_board_does_not_press_the_card_that_has_come_over_it() {
    let mut game = Game::for_two(&format!("{GAME_END} --size 568x320"));
    let pits = Vec::from_iter(game.controls().into_iter().filter(|it| it.pit.is_some()));
    game.click_pit('F');
    game.wait_until("it ends", |game| game.has_control("Rematch"));
    let rematch = game.control("Rematch").rect.unwrap();
    let mut overlaps = pits.iter().map(|pit| pit.rect.unwrap().intersect(rematch));
    let at = overlaps.find(|overlap| !overlap.is_empty()).unwrap().center();
    tap(&mut game, at);
    assert_eq!(game.turn(), Turn::MatchOver);
    game.look();
    tap(&mut game, at);
    assert_eq!(game.moves(), "", "a later tap on that spot presses it");
}

#[test]
fn a_double_press_on_try_again_neither_asks_for_a_hint_nor_sows() {
    for press in BLIND_PRESSES {
        let mut game = in_a_wrong_puzzle_move();
        game.look();
        let at = game.control("Try again").rect.unwrap().center();
        press(&mut game, at);
        game.frames(8);
        press(&mut game, at);
        game.frames(8);
        assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
        assert!(!game.shows("Try pit"));
    }
}

#[test]
fn a_quick_second_press_on_the_same_button_counts() {
    let mut game = Game::for_two("--moves CFb");
    let at = game.control("Undo").rect.unwrap().center();
    game.click_again(at);
    game.click_again(at);
    assert_eq!(game.moves(), "C");
    game.keys_in_one_frame("r r");
    assert_eq!(game.moves(), "CFb");
}

#[test]
fn keys_that_pile_up_in_a_slow_frame_are_not_played_later() {
    let mut game = Game::for_two("--game sungka");
    game.keys_in_one_frame(&["1 Space 2 Space 3 Space 4 Space"; 10].join(" "));
    game.settle();
    game.frames(200);
    assert_eq!(game.moves(), "A");
}

#[test]
fn pressing_space_again_and_again_skips_but_does_not_go_on_to_sow() {
    let mut game = Game::for_two("");
    game.keys("Tab 3");
    for _ in 0..20 {
        game.keys("Space");
        game.frames(8);
    }
    assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, "C"));
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let mut game = Game::for_two("--moves C");
    let (pad, window) = (game.connect_gamepad(), game.window);
    for (focused, moves) in [(false, "C"), (true, "")] {
        game.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        game.tilt(pad, 1.0);
        game.tilt(pad, 0.0);
        game.pad(pad, GamepadButton::West);
        assert_eq!((game.moves().as_str(), game.focused().is_some()), (moves, focused));
    }
}

/// Otherwise a press after a rest would pass for the second half of the one before it.
#[test]
fn the_first_frame_after_a_rest_is_not_dated_by_the_last_one_drawn() {
    use bevy::time::{Real, Time, TimeUpdateStrategy, create_time_channels};

    let mut game = Game::for_two("");
    game.wait_until("it rests", |game| game.is_resting());
    let (renderer, receiver) = create_time_channels();
    let last_drawn = std::time::Instant::now();
    renderer.0.send(last_drawn).unwrap();
    game.app.insert_resource(receiver).insert_resource(TimeUpdateStrategy::Automatic);
    game.frames(1);
    assert!(game.app.world().resource::<Time<Real>>().last_update() > Some(last_drawn));
}
