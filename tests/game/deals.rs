//! Random and fair starts, from the setup screen to the table.

use mancala_rules::{Deal, Side};

use crate::{driver::*, server::Server};

fn deal_on_the_table(game: &Game) -> Option<Deal> {
    Deal::of(game.game().rules(), game.game().start())
}

#[test]
fn a_fair_start_is_chosen_shown_and_resumed() {
    let mut game = Game::start("--speed 20");
    game.press("Options > 6 > Fair");
    game.assert_shows("proved draw");
    assert!(!game.has_control("6"));
    game.press_last("Play");
    game.settle();
    assert_eq!(deal_on_the_table(&game), Some(Deal::Fair));
    game.assert_no_drift();
    game.play("C");

    let start = *game.game().start();
    let mut game = game.reopen("");
    assert_eq!(*game.game().start(), start);
    game.assert_shows("Fair layout");
}

#[test]
fn sungka_keeps_a_random_start_for_one_round_but_not_a_fair_one_or_two_hands() {
    let mut game = Game::start("");
    game.press("Options > Fair > Sungka");
    assert!(game.control("Usual").on && !game.has_control("Fair"));
    game.press("Random > Start together");
    assert!(game.control("Usual").on);
    game.press("Random");
    assert!(game.control("Take turns").on && !game.shows("Rounds"));
    game.press_last("Play");
    assert_eq!(deal_on_the_table(&game), Some(Deal::Random));
    assert_eq!(game.game().rules().rounds, Some(1));
}

#[test]
fn the_demo_deals_each_match_anew() {
    let mut game = Game::start(
        "--watch --start random --random-seed 1 --south easy --north easy --speed 1000",
    );
    let first = game.game().start().row(Side::South).to_vec();
    game.wait_until("another start", |game| game.game().start().row(Side::South) != first);
    assert_eq!(deal_on_the_table(&game), Some(Deal::Random));
}

#[test]
fn a_friend_is_told_of_the_deal_and_gets_the_same_start() {
    let server = Server::start();
    let mut host = Game::start(&format!("--server {}", server.site));
    host.press("Friends > Live > Options > Fair > Done > Get a link");
    host.wait_for("Send this link");
    host.press("Copy link");

    let mut guest = Game::start("");
    guest.paste(&host.output().clipboard.clone());
    guest.wait_for("proved draw");
    guest.press("Join");
    guest.wait_for("is connected");
    assert_eq!(deal_on_the_table(&guest), Some(Deal::Fair));
    assert_eq!(guest.game().start(), host.game().start());
}
