//! A seat in a live match that is not on the table, or that moves to another device.

use serde_json::json;

use crate::{
    driver::*,
    live::{join_a_bot, wait_for_turn, wait_until_sent},
    server::{Bot, Server},
};

/// Bo resigns, and the player sees that and starts another game.
fn play_something_else_after_a_match(server: &Server) -> (Game, Bot) {
    let (mut game, bot) = join_a_bot(server, "", None);
    bot.post("resign", json!({}));
    game.wait_for("Bo resigned.");
    game.press("Home > Play");
    (game, bot)
}

/// Opening Home is what makes the game ask at once.
fn wait_at_home(game: &mut Game, entry: &str) {
    game.wait_until(entry, |game| {
        while !game.has_control("Menu") {
            game.keys("Esc");
        }
        game.press("Menu > Home");
        game.look();
        game.has_control(entry)
    });
}

fn live_files(game: Game) -> usize {
    files(game.quit().path()).keys().filter(|name| name.starts_with("live-")).count()
}

#[test]
fn a_rematch_that_is_offered_after_another_game_has_begun_is_told_and_answered() {
    let server = Server::start();
    let (game, bot) = play_something_else_after_a_match(&server);
    bot.post("rematch", json!({}));
    let mut game = game.reopen("--moves B --north human --speed 20");
    game.wait_for("Bo offers a rematch.");
    game.press("OK > Menu > Home > Kalah with Bo\nRematch");
    game.wait_for("Bo is not connected");
    game.press("Accept");
    wait_for_turn(&mut game, "");
    assert!(game.has_control("Resign"));
}

#[test]
fn the_link_of_a_match_that_has_ended_still_leads_to_ones_seat() {
    let server = Server::start();
    let (mut game, bot) = play_something_else_after_a_match(&server);
    game.paste(&bot.invitation);
    game.wait_for("Bo is not connected");
    game.press("Rematch");
    game.wait_until("it is offered", |_| bot.state()["offers"]["rematch"] == "north");
}

#[test]
fn a_rematch_that_begins_and_ends_unseen_reaches_the_history() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.post("resign", json!({}));
    game.wait_for("Bo resigned.");
    game.press("Rematch");
    game.wait_for("You have offered a rematch.");
    game.press("Home > Play");
    bot.post("rematch", json!({"say": "accept"}));
    wait_at_home(&mut game, "Kalah with Bo\nYour turn");
    bot.in_rematch().post("resign", json!({}));
    wait_at_home(&mut game, "Kalah with Bo\nOver");
    game.press("History");
    game.wait_until("both are there", |game| game.entries().len() == 2);
    assert_eq!(live_files(game), 1);
}

#[test]
fn a_seat_goes_with_its_match_once_the_end_has_been_seen() {
    let mut server = Server::start();
    let (game, _) = play_something_else_after_a_match(&server);
    server.lose_every_match();
    let mut game = game.reopen("");
    let is_kept = |game: &Game| files(game.folder()).keys().any(|name| name.starts_with("live-"));
    game.wait_until("it goes", |game| !is_kept(game));
}

#[test]
fn home_shows_every_live_match_and_says_which_are_gone() {
    let mut server = Server::start();
    let mut game = Game::start("--speed 20");
    for name in ["Ana", "Bo", "Cy"] {
        game.paste(&server.invite(json!({"side": "north", "name": name})).invitation);
        game.wait_for(&format!("{name} invites you"));
        game.press("Join");
        game.wait_for(&format!("{name} is not connected"));
    }
    let all_say = |game: &mut Game, words: &str| {
        let entry = |name| format!("Kalah with {name}\n{words}");
        ["Ana", "Bo", "Cy"].into_iter().all(|name| game.has_control(&entry(name)))
    };
    game.press("Menu > Home");
    assert!(all_say(&mut game, "Your turn"));

    server.lose_every_match();
    let mut game = game.reopen("");
    game.press("Menu > Home");
    game.wait_until("it is known", |game| all_say(game, "This match is gone"));
    server.kill();
    let mut game = game.reopen("");
    game.press("Menu > Home");
    assert!(all_say(&mut game, "This match is gone"));
}

#[test]
fn a_seat_goes_to_another_device_by_a_link_that_has_no_token_and_works_once() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    game.press("Menu > Share and open > Continue on another device");
    game.wait_for("Whoever opens it plays as you.");
    game.press("Copy link");
    let (link, folder) = (game.output().clipboard.clone(), game.folder().to_owned());
    game.wait_until_saved(&folder, "token");
    let saved = String::from_utf8(files(&folder).into_values().flatten().collect()).unwrap();
    let token = saved.split_once("token").unwrap().1.split('"').nth(1).unwrap();
    assert!(token.len() == 32 && !link.contains(token), "{link}");

    let mut other = Game::start("--speed 20");
    other.paste(&link);
    other.wait_for("Bo is not connected");
    bot.play("A");
    wait_for_turn(&mut other, "A");
    other.play("a");
    wait_until_sent(&mut other, &bot, "Aa");
    while !game.has_control("Resign") {
        game.keys("Esc");
    }
    game.wait_until("the first follows", |game| game.moves() == "Aa");

    let mut third = Game::start("");
    third.paste(&link);
    third.wait_for("That link has been used");
}
