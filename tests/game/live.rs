//! Live matches, against the real server.

use bevy::prelude::{Color, Text, TextColor};
use mancala_art::Sound;
use mancala_rules::Pit;
use serde_json::json;

use crate::{
    driver::*,
    server::{Bot, Server},
};

/// Makes an invitation with these choices, and returns its link.
fn invite(game: &mut Game, choices: &str) -> String {
    game.press(&format!("{choices} > Get a link"));
    game.wait_for("Send this link");
    game.press("Copy link");
    game.output().clipboard.clone()
}

/// The game joins Bo's match, as North.
pub fn join_a_bot(server: &Server, setup: &str, clock: Option<&str>) -> (Game, Bot) {
    let bot = server.invite(json!({"setup": setup, "side": "south", "name": "Bo", "clock": clock}));
    let mut game = Game::start("--speed 20");
    game.paste(&bot.invitation);
    game.wait_for("Bo invites you");
    game.press("Join");
    game.wait_for("Bo is not connected");
    (game, bot)
}

pub fn wait_for_turn(game: &mut Game, moves: &str) {
    game.wait_until(moves, |game| game.moves() == moves && game.turn() == Turn::Waiting);
    game.frames(1);
}

/// Makes both first turns, after which the match cannot be aborted.
pub fn start_the_clocks(game: &mut Game, bot: &Bot) {
    while bot.state()["running"].is_null() {
        let state = bot.state();
        let [moves, south, north] =
            [&state["moves"], &state["legal"]["south"], &state["legal"]["north"]]
                .map(|it| it.as_str().unwrap());
        if south.is_empty() {
            wait_for_turn(game, moves);
            game.play(&north[..1]);
            wait_until_sent(game, bot, &format!("{moves}{}", &north[..1]));
        } else {
            bot.play(&south[..1]);
        }
    }
    game.wait_until("the table is at rest", |game| !game.is_busy());
}

pub fn wait_until_sent(game: &mut Game, bot: &Bot, moves: &str) {
    game.wait_until("the server has them", |_| bot.state()["moves"] == moves);
}

#[test]
fn two_desktops_play_to_a_resignation_and_a_rematch_with_sides_swapped() {
    let server = Server::start();
    let mut host = Game::start(&format!("--speed 20 --server {}", server.site));
    host.press("Friends > Live > Your name");
    host.keys("A n a");
    let link = invite(&mut host, "You");
    host.assert_shows("works only on this machine");

    let mut guest = Game::start("--speed 20");
    guest.paste(&format!("Play me! <{link}>"));
    guest.wait_for("Ana invites you");
    guest.assert_shows("Your friend starts.");
    guest.press("Join");
    guest.wait_for("Ana is connected");
    assert!(guest.centre('a').y > guest.centre('A').y, "one's own row is nearest");

    wait_for_turn(&mut host, "");
    assert!(host.title().contains("Your turn"));
    host.click_pit('A');
    assert_eq!((host.moves().as_str(), host.turn()), ("A", Turn::Sowing), "it waits for nobody");
    wait_for_turn(&mut guest, "A");
    guest.assert_no_drift();
    assert!(guest.output().sounds.contains(&Sound::YourTurn));
    host.wait_until("the title is the usual one", |host| host.title() == "Mancala");

    guest.press("Resign");
    guest.press_last("Resign");
    host.wait_for("Friend resigned.");
    assert!(host.shows("You win") && host.output().sounds.contains(&Sound::Win));
    let is_a_score = |(_, node): &(_, accesskit::Node)| node.value() == Some("You 0, Friend 0");
    assert!(!host.accessibility().iter().any(is_a_score), "seeds did not decide it");
    host.press("Rematch");
    guest.wait_until("it is offered", |guest| guest.has_control("Accept"));
    guest.assert_shows("Ana offers a rematch.");
    guest.press("Accept");
    wait_for_turn(&mut guest, "");
    guest.play("B");
    wait_for_turn(&mut host, "B");
    host.assert_shows("1–0");

    host.press("Menu > Home > History");
    assert!(host.entries()[0].starts_with("Won"), "{:?}", host.entries());
    host.press("Won");
    host.assert_shows("Review");
    guest.press("Menu > Home > Friends > Live");
    guest.assert_shows(&server.site);
}

#[test]
fn there_is_no_undo_hint_review_or_analysis_until_it_ends() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    game.play("c");
    wait_for_turn(&mut game, "Ac");
    game.keys("u h");
    game.frames(30);
    assert!(game.moves() == "Ac" && !game.has_any_mark(Sign::Hint));
    game.click_pit('c');
    game.assert_shows("empty");
    game.press("Menu");
    assert!(!["Review", "Analyse", "Players", "Restart"].iter().any(|it| game.has_control(it)));
    game.press("Resume");
    bot.post("resign", json!({}));
    game.wait_for("Bo resigned.");
    game.press("Review > Leave");
    game.wait_for("Bo resigned.");
}

#[test]
fn a_move_made_with_no_server_outlives_a_restart_of_both_and_is_played_once() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    server.kill();
    game.wait_for("No connection. Trying again");
    game.play("c");
    game.assert_shows("Your move will be sent");

    let mut game = game.reopen("--speed 20");
    assert_eq!(game.moves(), "Ac");
    server.restart();
    wait_until_sent(&mut game, &bot, "Ac");
    wait_for_turn(&mut game, "Ac");
    game.play("f");
    wait_until_sent(&mut game, &bot, "Acf");
    game.assert_no_drift();
}

#[test]
fn offers_are_made_declined_and_accepted() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    assert!(!game.control("Take back").enabled);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    game.play("a");
    game.press("Take back");
    game.wait_for("You have asked to take back");
    bot.post("takeback", json!({"say": "accept"}));
    wait_for_turn(&mut game, "A");
    game.assert_shows("A move was taken back.");
    game.assert_no_drift();

    game.press("Draw");
    game.wait_for("You have offered a draw.");
    bot.post("draw", json!({"say": "decline"}));
    game.wait_for("Your friend declined the draw.");
    bot.post("draw", json!({}));
    game.wait_for("Bo offers a draw.");
    game.press("Accept");
    game.wait_for("Both players agreed");
    game.assert_shows("A draw");
}

#[test]
fn a_friends_turn_waits_behind_a_menu_and_skip_shows_all_of_it() {
    let server = Server::start();
    let (game, bot) = join_a_bot(&server, "", None);
    let mut game = game.reopen("--speed 1");
    assert_eq!(game.turn(), Turn::Remote);
    game.press("Menu");
    bot.play("C");
    bot.play("F");
    game.wait_for("It is your turn in your live match.");
    assert_eq!(game.moves(), "");
    game.press("OK > Resume");
    assert_eq!((game.moves().as_str(), game.turn()), ("C", Turn::Sowing));
    game.press("Skip");
    assert_eq!((game.moves().as_str(), game.turn()), ("CF", Turn::Waiting));
    game.assert_no_drift();
}

#[test]
fn the_connection_lasts_through_a_lesson_and_ends_with_another_match() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    game.press("Menu > Home > Learn > Lessons > 1.");
    bot.play("A");
    game.wait_for("It is your turn in your live match.");
    game.press("OK > Menu > Home > Kalah with Bo");
    assert!(game.shows("Bo is not connected"), "it has not had to connect again");
    wait_for_turn(&mut game, "A");
    assert!(game.title().contains("Your turn"));

    game.press("Menu > New match > Play > Start");
    game.wait_until("the title is the usual one", |game| game.title() == "Mancala");
    // The desktop hangs up when the server next speaks.
    bot.post("draw", json!({}));
    game.wait_until("Bo sees them go", |_| bot.state()["connected"]["north"] == false);
}

#[test]
fn whoever_chooses_second_of_two_at_once_may_be_the_first_to_send() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "game=sungka&together", None);
    game.wait_for("Choose in secret");
    assert!(!game.shows("Bo has chosen"));
    game.play("c");
    game.wait_for("Your friend is choosing");
    assert!(game.has_mark(Sign::Chosen, 'c'));
    game.wait_until("it is in", |_| bot.state()["next"]["north"].is_null());
    let mut game = game.reopen("--speed 20");
    game.wait_for("Your friend is choosing");
    bot.play("D");
    game.wait_until("both are sown", |game| game.moves() == "Dc" && !game.is_busy());
    game.assert_no_drift();
    assert_eq!(bot.state()["result"], game.game().position().to_string());
}

#[test]
fn two_rounds_that_start_together_are_played_to_the_end() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "game=sungka&seeds=3&rounds=2&together", None);
    while bot.state()["status"] == "playing" {
        let state = bot.state();
        let legal = |side: &str| state["legal"][side].as_str().unwrap().get(..1);
        match (legal("north"), legal("south")) {
            (Some(own), _) => {
                let moves = state["moves"].as_str().unwrap();
                game.wait_until("it is asked", |game| {
                    if game.turn() == Turn::RoundOver {
                        game.press("Continue");
                    }
                    game.turn() == Turn::Waiting && game.moves().starts_with(moves)
                });
                game.keys(&own.parse::<Pit>().unwrap().number().to_string());
                game.wait_until("it is in", |_| bot.state()["version"] != state["version"]);
            }
            (None, friends) => bot.play(friends.unwrap()),
        }
    }
    game.wait_until("it ends", |game| game.turn() == Turn::MatchOver);
    assert_eq!(bot.state()["moves"], game.moves());
    assert!(game.game().positions().iter().any(|position| position.round() == Some(2)));
    game.assert_no_drift();
}

#[test]
fn a_match_that_the_rules_end_is_in_the_history_once() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "position=2-2-2-2-2-2-0-0-0-0-0-1-11-24-N", None);
    wait_for_turn(&mut game, "");
    game.click_pit('f');
    game.wait_until("it ends", |game| game.turn() == Turn::MatchOver);
    assert_eq!(bot.state()["winner"], "north");
    game.frames(2);
    assert_eq!(game.output().sounds.iter().filter(|&&it| it == Sound::Win).count(), 1);
    let mut game = game.reopen("");
    game.wait_for("You win");
    game.press("Menu > Home > History");
    game.wait_until("it is read", |game| !game.shows("Reading"));
    assert_eq!(game.entries().len(), 1);
}

#[test]
fn clocks_are_shown_and_a_flag_falls() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", Some("0.03+0"));
    assert_eq!(clocks(&mut game).map(|(time, _)| time), ["0:02", "0:02"]);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    game.play("a");
    game.wait_for("Bo ran out of time.");
    game.assert_shows("You win");
}

/// The player's own clock, then the friend's.
fn clocks(game: &mut Game) -> [(String, Color); 2] {
    let is_a_time = |text: &str| text.split_once(':').is_some_and(|it| it.0.parse::<u8>().is_ok());
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &TextColor, &bevy::ui::UiGlobalTransform)>();
    let mut found = Vec::from_iter(texts.iter(world).filter(|it| is_a_time(it.0)));
    found.sort_by_key(|it| -it.2.translation.y as i32);
    [0, 1].map(|index| (found[index].0.0.clone(), found[index].1.0))
}

#[test]
fn with_no_connection_only_a_clock_that_is_known_to_run_is_lit() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", Some("30+0"));
    let colours = |game: &mut Game| clocks(game).map(|(_, colour)| colour);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    let [lit, dim] = colours(&mut game);
    game.play("a");
    wait_until_sent(&mut game, &bot, "Aa");
    game.wait_until("Bo's is lit", |game| colours(game) == [dim, lit]);
    server.kill();
    game.wait_for("Your clock may be running.");
    assert_eq!(colours(&mut game), [dim, dim]);

    server.restart();
    bot.play("F");
    wait_for_turn(&mut game, "AaF");
    server.kill();
    game.wait_for("Your clock is running.");
    game.play("f");
    game.assert_shows("Your move is not sent yet");
    assert_eq!(colours(&mut game), [lit, dim]);
}

#[test]
fn an_aborted_match_is_in_no_history_and_rematch_begins_it_again() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", Some("5+3"));
    bot.play("A");
    wait_for_turn(&mut game, "A");
    game.assert_shows("You have 0:");
    server.skip_seconds(70);
    game.wait_for("Match called off");
    game.assert_shows("this match does not count");
    assert!(!game.shows("A draw"));

    game.press("Rematch");
    game.wait_until("it is offered", |_| bot.state()["offers"]["rematch"] == "north");
    bot.post("rematch", json!({"say": "accept"}));
    wait_for_turn(&mut game, "");
    game.press("Menu > Home > History");
    game.wait_until("it is read", |game| !game.shows("Reading"));
    assert_eq!(game.entries().len(), 0);
}

#[test]
fn a_third_person_watches_and_keeps_nothing() {
    let server = Server::start();
    let south = server.invite(json!({"side": "south", "name": "Ana"}));
    let north = Bot::join(&south.invitation, "<b>Bo</b>");
    south.play("A");
    let mut game = Game::start("--speed 20");
    game.paste(&south.invitation);
    game.wait_for("Watching live");
    game.assert_shows("<b>Bo</b>'s turn");
    game.click_pit('a');
    assert!(game.moves() == "A" && !game.has_control("Resign"));
    north.play("b");
    south.post("resign", json!({}));
    game.wait_for("Ana resigned.");
    assert_eq!(game.moves(), "Ab");
    game.press("Home > Play > Menu > Home > History");
    assert!(game.entries().is_empty());
    let kept = files(game.quit().path());
    assert!(!kept.keys().any(|name| name.starts_with("live-")), "{:?}", kept.keys());
}

/// The game watches Ana and Bo, who then make this many moves faster than it can show one.
pub fn fall_behind(server: &Server, moves: usize, flags: &str) -> (Game, String) {
    let south = server.invite(json!({"side": "south", "name": "Ana", "setup": "seeds=3"}));
    let north = Bot::join(&south.invitation, "Bo");
    let mut game = Game::start(flags);
    game.paste(&south.invitation);
    game.wait_for("Watching live");
    let mut played = game.game().clone();
    while let Some(&pit) = played.legal_moves().first().filter(|_| played.moves().len() < moves) {
        [&south, &north][pit.side().index()].play(&pit.to_string());
        played.play(pit).unwrap();
    }
    game.wait_for(&format!("{} moves behind", played.moves().len() - 1));
    (game, played.moves_text())
}

#[test]
fn a_watcher_is_shown_every_move_and_can_skip_to_the_present() {
    let server = Server::start();
    let (mut game, moves) = fall_behind(&server, usize::MAX, "");
    for shown in 1..=3 {
        assert_eq!((game.moves().as_str(), game.turn()), (&moves[..shown], Turn::Sowing));
        let frames = game.wait_until("the next move", |game| game.moves().len() > shown);
        assert!(frames > 20, "move {shown} was shown for {frames} frames");
    }
    game.click_pit('A');
    assert_eq!(game.moves(), moves[..5], "a press on the board skips only one move");
    game.press("Skip to now");
    assert_eq!((game.moves(), game.turn()), (moves, Turn::MatchOver));
    game.assert_no_drift();
}

#[test]
fn a_match_waits_on_the_home_screen_and_goes_on_from_there() {
    let server = Server::start();
    let (game, bot) = join_a_bot(&server, "game=oware", None);
    let mut game = game.reopen("--moves A").reopen("");
    assert_eq!(game.game().rules().name, "Kalah", "the later match is the one that resumes");
    bot.play("A");
    game.press("Menu > Home");
    game.wait_until("it is known", |game| game.has_control("Oware with Bo\nYour turn"));
    game.press("Oware with Bo");
    wait_for_turn(&mut game, "A");
    game.play("a");
    wait_until_sent(&mut game, &bot, "Aa");
}

#[test]
fn a_kept_move_is_sent_and_an_end_is_shown_though_the_player_has_gone_elsewhere() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    server.kill();
    game.play("a");
    let mut game = game.reopen("--moves B");
    game.press("Menu > Home");
    assert!(game.has_control("Kalah with Bo\nYour move is not sent yet"));
    server.restart();
    game.keys("Esc");
    game.press("Menu > Home");
    wait_until_sent(&mut game, &bot, "Aa");

    bot.post("resign", json!({}));
    let mut game = game.reopen("");
    game.press("Menu > Home");
    game.wait_until("it is known", |game| game.has_control("Kalah with Bo\nOver"));
    game.press("Kalah with Bo");
    game.wait_for("Bo resigned.");
    game.press("Home > Play > Menu > Home");
    assert!(!game.has_control("Kalah with Bo"));
}

#[test]
fn the_first_link_leads_to_ones_seat_after_a_rematch_and_from_a_second_window() {
    let server = Server::start();
    let bot = server.invite(json!({"side": "south", "name": "Bo"}));
    let mut game = Game::start("--speed 20");
    let mut second = game.second_window("");
    for window in [&mut game, &mut second] {
        window.paste(&bot.invitation);
        window.wait_for("Bo invites you");
    }
    game.press("Join");
    game.wait_for("Bo is not connected");
    let folder = game.folder().to_owned();
    game.wait_until_saved(&folder, "token");
    second.press("Join");
    second.wait_for("already taken");
    second.press("Watch");
    second.wait_until("it has the seat", |second| second.has_control("Resign"));
    drop(second);

    bot.post("resign", json!({}));
    bot.post("rematch", json!({}));
    game.wait_until("it is offered", |game| game.has_control("Accept"));
    game.press("Accept");
    wait_for_turn(&mut game, "");
    let mut game = game.reopen("--moves B");
    game.paste(&bot.invitation);
    game.wait_until("it has the seat", |game| game.has_control("Resign"));
    game.wait_for("Your turn");
}

#[test]
fn a_join_that_got_no_answer_is_made_again_with_the_same_key() {
    let mut server = Server::start();
    let bot = server.invite(json!({"side": "south"}));
    let mut game = Game::start("");
    game.paste(&bot.invitation);
    game.wait_for("You are invited");
    server.kill();
    game.press("Join");
    game.wait_for("did not answer");
    let mut game = game.reopen("");
    server.restart();
    // As if that join had arrived, and only its answer had been lost.
    let settings = String::from_utf8(files(game.folder())["settings.ron"].clone()).unwrap();
    let key = settings.split('"').find(|text| text.len() == 32).unwrap();
    bot.post("join", json!({ "key": key }));
    game.paste(&bot.invitation);
    game.wait_until("it has the seat", |game| game.has_control("Resign"));
}

#[test]
fn the_turn_is_announced_during_a_lesson_and_shown_after_it() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    game.press("Menu > Home > Learn > Lessons > 1.");
    bot.play("A");
    game.wait_for("It is your turn in your live match.");
    game.press("OK > Leave");
    game.back_to_the_table();
    wait_for_turn(&mut game, "A");
}

#[test]
fn a_match_that_begins_off_the_table_calls_the_player_to_their_turn() {
    let server = Server::start();
    let mut game = Game::start(&format!("--speed 20 --server {}", server.site));
    let link = invite(&mut game, "Friends > Live > You");
    let folder = game.quit();
    Bot::join(&link, "Bo");
    let mut game = Game::start_in(folder, "--moves B --north human");
    game.wait_for("It is your turn in your live match. You can answer from Home.");
    assert!(game.output().sounds.contains(&Sound::YourTurn));
}

#[test]
fn a_rematch_that_begins_off_the_table_calls_the_player_to_their_turn() {
    let server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.post("resign", json!({}));
    game.wait_for("Bo resigned.");
    game.press("Rematch");
    game.wait_until("it is offered", |_| bot.state()["offers"]["rematch"] == "north");
    let folder = game.quit();
    bot.post("rematch", json!({}));
    let mut game = Game::start_in(folder, "--moves B --north human");
    game.wait_for("It is your turn in your live match.");
}

#[test]
fn an_invitation_is_withdrawn_and_its_link_then_says_so() {
    let server = Server::start();
    let mut host = Game::start(&format!("--server {}", server.site));
    let link = invite(&mut host, "Sungka > Friends > Live > 5+3");
    let mut guest = Game::start("");
    guest.paste(&link);
    guest.wait_for("You each have 5 minutes, plus 3 seconds");
    host.press("Cancel");
    host.wait_for("The invitation was withdrawn.");
    guest.press("Join");
    guest.wait_for("The match has already ended.");
}

#[test]
fn each_failure_is_told_by_its_cause() {
    let mut server = Server::start();
    let (mut game, _) = join_a_bot(&server, "", None);
    let mut other = Game::start("");
    let late = server.invite(json!({}));
    other.paste(&late.invitation);
    other.wait_for("You are invited");
    Bot::join(&late.invitation, "Cy");
    other.press("Join");
    other.wait_for("already taken that seat");
    other.press("Watch");
    other.wait_for("Watching live");

    server.lose_every_match();
    game.wait_for("This match is gone");
    game.press("Remove");
    assert!(game.has_control("Friends") && !game.has_control("Kalah with Bo"));
    game.paste(&late.invitation);
    game.wait_for("It may have expired.");
    game.paste(&format!("{}#join=", server.site));
    game.assert_shows("damaged or cut short");

    server.kill();
    let mut game = Game::start("");
    game.press("Friends > Live");
    assert!(!game.control("Get a link").enabled);
    game.press("Server for live play");
    game.paste(&server.site);
    game.press("Get a link");
    game.wait_for("did not answer");
}

#[test]
fn another_window_does_not_erase_a_move_that_is_still_unsent() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "", None);
    bot.play("A");
    wait_for_turn(&mut game, "A");
    let folder = game.folder().to_owned();
    game.wait_until_saved(&folder, "moves: \"A\"");
    let mut other = game.second_window("");
    server.kill();
    game.click_pit('a');
    let folder = game.quit();
    other.press("Menu > New match > Play > Start");
    drop(other);

    server.restart();
    let mut game = Game::start_in(folder, "");
    wait_until_sent(&mut game, &bot, "Aa");
}

#[test]
fn format_1_of_a_ticket_and_of_a_live_result_opens() {
    let (server, folder) = (Server::start(), tempfile::TempDir::new().unwrap());
    let samples = files("tests/data/saves/1-live".as_ref());
    for (name, bytes) in &samples {
        let text = String::from_utf8_lossy(bytes).replace("https://example.org/", &server.site);
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut game = Game::start_in(folder, "");
    game.press("History");
    game.wait_until("it is read", |game| game.has_control("Won 0–0 against Bo"));
    game.keys("Esc");
    game.press("Sungka with Zoë");
    game.wait_for("This match is gone");
    assert!(game.game().rules().together);
    assert!(files(game.quit().path()).keys().eq(samples.keys()), "it keeps its name");
}
