//! Tournaments and open invitations, against the real server.

use bevy::prelude::*;
use serde_json::json;

use crate::{
    driver::*,
    live::wait_for_turn,
    server::{Bot, Class, Server},
};

pub const NAMES: [&str; 24] = [
    "Dana", "Emre", "Luz", "Aidos", "Kofi", "Sari", "Noor", "Ana", "Bo", "Zeynep", "Mateo",
    "Aigerim", "Yaw", "Putri", "Omar", "Chloé", "Ivan", "Maricel", "Kwame", "Elif", "Diego",
    "Nurlan", "Amara", "Budi",
];

/// Makes a tournament with these choices.
pub fn organise(server: &Server, choices: &str) -> (Game, Class) {
    let mut game = Game::start(&format!("--speed 20 --server {}", server.site));
    game.press(&format!("Friends > Tournament > {choices} > Title"));
    game.type_text("Class 7B");
    game.press("Get a code");
    game.wait_for("Nobody has joined");
    game.press("Manage > Copy link");
    let class = Class::at(&game.output().clipboard.clone());
    game.press("Back");
    (game, class)
}

pub fn join(class: &Class, name: &str) -> Game {
    let mut game = Game::start("--speed 20");
    game.paste(&class.link);
    game.wait_for("A first name is enough");
    assert!(!game.control("Join").enabled, "a name is needed");
    game.press("Your name");
    game.type_text(name);
    game.press("Join");
    game.wait_for("Your board opens by itself");
    game
}

pub fn start_round(game: &mut Game, number: u32) {
    let label = format!("Start round {number}");
    game.wait_until(&label, |game| game.has_control(&label) && game.control(&label).enabled);
    game.press(&label);
    game.wait_for(&format!("Round {number} of"));
}

/// Makes a few moves in each match that only the class's own players are in.
pub fn play_a_little(class: &Class) {
    for (board, seats) in class.boards().iter().enumerate().filter(|(_, it)| it.len() == 2) {
        for turn in 0..4 + board % 5 {
            let state = seats[0].state();
            let legal = ["south", "north"].map(|side| state["legal"][side].as_str().unwrap());
            let side = usize::from(legal[0].is_empty());
            seats[side].play(&legal[side][(board + turn) % legal[side].len()..][..1]);
        }
    }
}

pub fn resign(seats: &[Bot]) {
    seats.last().unwrap().post("resign", json!({}));
}

#[test]
fn a_tournament_runs_from_its_code_to_its_podium_through_restarts() {
    let server = Server::start();
    let (mut teacher, mut class) = organise(&server, "Mangala > None > 2");
    assert!(!teacher.control("Start round 1").enabled);
    class.enter(["Bo", "Luz", "Ana"]);

    let mut ana = Game::start(&format!("--speed 20 --server {}", server.site));
    ana.press("Friends > Tournament > I have a code > Code");
    ana.type_text("hi");
    ana.press("Continue");
    ana.assert_shows("That is not a code.");
    ana.press("Code");
    ana.keys("End Backspace Backspace");
    ana.type_text(&class.code().to_lowercase());
    ana.wait_for("A first name is enough");
    ana.press("Your name");
    ana.type_text("Ana");
    ana.press("Join");
    ana.wait_for("You are in, Ana (2)");
    let (mut ana, mut teacher) = (ana.reopen("--speed 20"), teacher.reopen("--speed 20"));
    ana.wait_for("You are in, Ana (2)");
    ana.press("Home");
    assert!(ana.has_control("Class 7B"), "it waits on home");

    for round in 1..=2 {
        start_round(&mut teacher, round);
        teacher.wait_for("Finished: 0 of 2");
        ana.wait_until("her board opens", |ana| ana.has_control("Resign"));
        assert_eq!(ana.game().rules().name, "Mangala");
        assert!(ana.has_control("Draw") && !ana.has_control("Take back"));
        class.boards().iter().for_each(|seats| resign(seats));
        ana.wait_for("Place 1 of 4");
        assert!(ana.shows("You win") && !ana.has_control("Rematch"));
    }
    ana.press("Standings");
    ana.wait_for("Final standings");
    ana.press("Home");
    assert!(!ana.has_control("Class 7B"), "its end has been seen");

    teacher.wait_for("Final standings");
    let is_first = |(_, node): &(_, accesskit::Node)| node.value() == Some("1. Ana (2)");
    assert!(teacher.accessibility().iter().any(is_first));
    teacher.press("Save standings");
    teacher.wait_until("it is saved", |game| game.output().saved_files.len() == 1);
    teacher.press("Save matches");
    teacher.wait_until("they are saved", |game| game.output().saved_files.len() == 2);
    let files = teacher.output().saved_files.clone();
    assert!(files[0].0.ends_with(".csv") && files[0].1.lines().nth(1).unwrap().contains("Ana (2)"));
    assert_eq!(files[1].1.matches("[Termination \"resignation\"]").count(), 4);

    teacher.press("Home > Settings > Saves > Back up");
    teacher.wait_until("it is backed up", |game| game.output().saved_files.len() == 3);
    assert!(!teacher.output().saved_files[2].1.contains("organiser"), "a token is passed on");
}

#[test]
fn the_organiser_mends_the_list_and_the_results_from_another_device() {
    let server = Server::start();
    let (mut first, mut class) = organise(&server, "None");
    class.enter(["Bo", "Poo", "Luz", "Gone"]);
    first.press("Manage > Continue on another device");
    first.wait_for("It works once.");
    first.press("Copy link");
    let mut game = Game::start("--speed 20");
    game.paste(&first.output().clipboard.clone());
    drop(first);
    game.wait_for("4 players");

    game.press("Manage > Add a player > Name");
    game.type_text("Wood");
    game.press("Done > Let new players join > Players > 1. Poo > Name");
    game.keys("End Backspace Backspace Backspace");
    game.type_text("Emre");
    game.press("Done > 1. Gone > Remove > Remove > Back");
    game.wait_until("all is done", |game| {
        game.shows("Emre")
            && !game.shows("Poo")
            && game.shows("Wood")
            && !game.shows("Gone")
            && !game.shows("Join with")
    });

    start_round(&mut game, 1);
    let at_wood = game.controls().into_iter().find(|it| it.label.contains("Wood")).unwrap().label;
    game.press(&format!("{at_wood} > Winner: Wood"));
    game.wait_for("Finished: 1 of 2");
    let seats = class.boards().remove(0);
    seats[0].play("C");
    game.wait_for("1–0");
    let other = game.controls().into_iter().find(|it| it.label.contains(" – ")).unwrap().label;
    game.press(&other);
    game.wait_until("it is watched", |game| game.moves() == "C" && game.has_control("Tournament"));
    game.press("Tournament > End the round > End the round");
    game.wait_for("Round 1 of 3 is over.");
    game.keys("Tab");
    assert_eq!(game.focused().unwrap().label, "Start round 2");
    assert_eq!(seats[0].state()["winner"], "south");

    game.press(&format!("Manage > Result of {other} > Draw"));
    game.wait_until("it is corrected", |game| game.has_control(&format!("{other}\nDraw")));
    game.press("Options > 1 > Back");
    game.wait_for("Final standings");
    game.assert_shows("½");
}

#[test]
fn no_route_leads_to_help_until_ones_match_is_over() {
    let server = Server::start();
    let mut class = Class::on(&server, json!({"rounds": 1, "clock": "none"}));
    let mut game = join(&class, "Ana");
    class.enter(["Bo"]);
    game.press("Home > Learn > Lessons > 1.");
    class.decide("round", json!({"number": 1}));
    game.wait_until("her board opens", |game| game.has_control("Resign"));
    let is_held = |game: &mut Game| {
        game.frames(2);
        assert!(game.has_control("Resign") && !game.has_control("Hint") && !game.is_thinking());
        game.assert_shows("Finish your tournament match first.");
    };
    game.press("Menu");
    assert!(!game.has_control("Analyse"));
    game.press("Home > Learn > Lessons > 1.");
    is_held(&mut game);
    game.press("Menu > Home > Watch > Start");
    is_held(&mut game);
    game.paste("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    game.press("Open");
    is_held(&mut game);
    is_held(&mut game.second_window("--moves A"));

    game.press("Tournament > Details > Options > Leave the tournament > Leave > Back");
    game.wait_for("You no longer play");
    game.wait_until("it has ended here too", |game| game.title() == "Mancala");
    game.press("Home > Play");
    game.wait_until("hints are back", |game| game.has_control("Hint"));
}

#[test]
fn sungka_is_one_round_started_together_only_for_the_tournament() {
    let server = Server::start();
    let mut game = Game::start(&format!("--server {}", server.site));
    game.press("Sungka > Friends > Tournament");
    game.assert_shows("1 round · Start together");
    game.press("Back > Back");
    assert!(!game.shows("Start together"));
    game.press("Friends > Tournament > Get a code");
    game.wait_for("Sungka tournament");
    game.press("Manage > Play in it too");
    game.assert_shows("1 round");
    game.press("Your name");
    game.type_text("Ms Reyes");
    game.press("Join");
    game.wait_for("You are in, Ms Reyes");
    assert!(game.has_control("Start round 1"));
}

#[test]
fn the_largest_class_can_be_paged_through_and_its_last_player_sees_their_row() {
    let server = Server::start();
    let mut class = Class::on(&server, json!({"clock": "none"}));
    class.enter((1..256).map(|number| format!("Pupil {number}")));
    let mut game = join(&class, "Last");
    game.resize(Vec2::new(390.0, 844.0), 1.0);
    assert!(game.texts().iter().any(|(text, _)| text == "Last"));
    game.press("and ");
    for _ in 1..8 {
        game.tab_to("Next");
        game.keys("Enter");
    }
    assert!(game.shows("Page 8 of 8") && game.shows("Last"));
    class.decide("round", json!({"number": 1}));
    game.wait_until("the board opens", |game| game.has_control("Resign"));
    game.press("Menu > Home > Tournament");
    game.wait_for("Finished: 0 of 128");
}

#[test]
fn a_latecomer_plays_from_the_next_round_and_loses_it_by_being_absent() {
    let mut server = Server::start();
    let mut class = Class::on(&server, json!({"rounds": 3}));
    class.enter(["Bo", "Luz", "Emre"]);
    class.decide("round", json!({"number": 1}));
    let mut game = join(&class, "Ana");
    game.assert_shows("when round 2 starts");
    server.skip_seconds(61);
    game.wait_for("Round 1 of 3 is over.");
    class.decide("round", json!({"number": 2}));
    game.wait_until("her board opens", |game| game.has_control("Resign"));
    let opponent = class.boards().into_iter().find(|seats| seats.len() == 1).unwrap().remove(0);
    if opponent.state()["names"]["north"] == "Ana" {
        opponent.play("A");
    }
    server.skip_seconds(61);
    game.wait_for("You did not start in time.");
}

#[test]
fn a_wrong_code_and_a_lost_tournament_are_explained() {
    let mut server = Server::start();
    let mut game = join(&Class::on(&server, json!({})), "Ana");
    server.lose_every_match();
    game.wait_for("No tournament has that code.");
    game.press("Back");
    assert!(!game.has_control("Tournament"), "it waits no longer");
    game.paste(&format!("{}#tournament=222222", server.site));
    game.wait_for("No tournament has that code.");
}

#[test]
fn only_an_open_invitation_is_listed_and_one_press_joins_it() {
    let server = Server::start();
    let flags = format!("--speed 20 --server {}", server.site);
    let mut hosts = [("Ana", "List it > "), ("Bo", "")].map(|(name, choice)| {
        let mut host = Game::start(&flags);
        host.press("Friends > Live > Your name");
        host.type_text(name);
        host.press(&format!("You > {choice}Get a link"));
        host.wait_for("Send this link");
        host
    });
    assert_eq!(hosts.each_mut().map(|it| it.shows("can also join from Friends")), [true, false]);
    let mut guest = Game::start(&flags);
    guest.press("Friends");
    guest.wait_for("Waiting to play");
    assert!(!guest.has_control("Bo"));
    guest.press("Ana");
    guest.wait_for("Ana is connected");
    wait_for_turn(&mut hosts[0], "");
}
