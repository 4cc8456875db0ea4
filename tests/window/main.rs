//! The real program in a real window, under Xvfb.
#![cfg(target_os = "linux")]

#[path = "../game/driver.rs"]
#[expect(dead_code, reason = "the headless tests use the rest of it")]
mod driver;
mod learning;
#[path = "../game/pictures.rs"]
mod pictures;
mod screen;
#[path = "../game/server.rs"]
#[expect(dead_code, reason = "the headless tests use the rest of it")]
mod server;

use std::{process::Stdio, time::Duration};

use bevy::math::Rect;
use mancala_rules::{Match, Record, Ruleset, Side};
use screen::{Process, Screen, glance_until};

fn is_gold([red, green, blue]: [u8; 3]) -> bool {
    red > 200 && green > 150 && blue < 110
}

fn trace_of(game: &Match) -> String {
    format!("{} {}", game.moves_text(), game.position())
}

#[test]
fn each_game_is_drawn_and_a_real_click_sows() {
    let screen = Screen::open();
    for rules in Ruleset::all_built_in() {
        let flags = format!("--game {} --north human --speed 3", rules.short_name());
        let running = screen.start(&flags);
        let mut expected = Match::new(rules, Side::South);
        assert_eq!(running.line(), format!("- {}", expected.position()));
        screen.wait_for_board();
        expected.play_text("C").unwrap();
        screen.click(&flags, expected.moves()[0]);
        assert_eq!(running.line(), trace_of(&expected));
    }
}

#[test]
fn two_hands_start_together() {
    let (screen, flags) = (Screen::open(), "--game sungka --together --north human --speed 5");
    let running = screen.start(flags);
    running.line();
    screen.focus_game();
    screen.press_and_see("1");
    assert!(running.line().starts_with("A 7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-N"));
    screen.press_and_see("3");
    assert!(running.line().starts_with("Ac "));
    screen.click(flags, driver::pit('A'));
    assert_eq!(running.line(), "AcA 1-1-10-10-0-10-10-9-9-2-1-10-2-10-10-3-N-1-S");
}

#[test]
fn a_tuzdik_is_made_and_drawn_in_its_owners_colour() {
    let (screen, flags) = (Screen::open(), format!("{} --north human --speed 5", driver::TUZDIK));
    let running = screen.start(&flags);
    running.line();
    screen.wait_for_board();
    let tuzdik = screen.rect_of(&flags, driver::pit('b'));
    let before = screen.count_pixels(tuzdik, is_gold);
    screen.click(&flags, driver::pit('I'));
    assert_eq!(running.line(), "I 9-9-9-9-9-9-9-9-1-10-t-9-9-9-9-9-9-9-9-7-N");
    screen.still_picture();
    assert!(screen.count_pixels(tuzdik, is_gold) > before + 100);
}

#[test]
fn a_demo_of_each_game_plays_to_its_end() {
    let screen = Screen::open();
    for rules in Ruleset::all_built_in() {
        let mut running = screen.start(&format!(
            "--game {} --watch --matches 1 --speed 300 --random-seed 2",
            rules.short_name()
        ));
        let mut expected = Match::new(rules, Side::South);
        running.line();
        while !expected.position().is_over() {
            let line = running.line();
            expected.play_text(&line[expected.moves().len()..][..1]).unwrap();
            assert_eq!(line, trace_of(&expected));
        }
        assert!(running.process.0.wait().unwrap().success());
    }
}

#[test]
fn a_pasted_link_and_record_open() {
    let screen = Screen::open();
    let running = screen.start("--north human --speed 10");
    running.line();
    screen.focus_game();
    let record = Record::parse("[Variant \"Sungka\"] 1. A B").unwrap();
    screen.paste(&record.to_link("https://example.org/"));
    assert_eq!(running.line(), trace_of(record.game()));
    // The friend's turn is played again first.
    screen.still_picture();

    let record = Record::parse("1. A c 2. C").unwrap();
    screen.paste(&record.to_string());
    // This match is under way, so the game asks first.
    let opened = (0..100).find_map(|_| {
        screen.xdotool("key Return");
        running.lines.recv_timeout(Duration::from_secs(2)).ok()
    });
    assert_eq!(opened, Some(trace_of(record.game())));
}

#[test]
fn a_pasted_invitation_is_joined_and_played_through_a_restart_of_the_server() {
    let (screen, mut server) = (Screen::open(), server::Server::start());
    let bot = server.invite(serde_json::json!({"side": "north", "name": "Bo"}));
    let running = screen.start("--seeds 3 --speed 5");
    running.line();
    screen.focus_game();
    screen.paste(&bot.invitation);
    let whole = Rect::new(0.0, 0.0, 800.0, 450.0);
    glance_until("there is a button to join", || screen.count_pixels(whole, is_gold) > 5_000);
    screen.press_and_see("Tab");
    screen.xdotool("key Return");
    assert_eq!(running.line(), "- 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    screen.still_picture();
    screen.xdotool("key 1");
    assert_eq!(running.line(), "A 0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
    glance_until("the server has the move", || bot.state()["moves"] == "A");
    server.restart();
    bot.play("a");
    assert_eq!(running.line(), format!("Aa {}", bot.state()["result"].as_str().unwrap()));
}

#[test]
fn with_no_graphics_it_says_so() {
    let screen = Screen::open();
    let output = screen
        .game("--seeds 4")
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no usable graphics") && !message.contains("panicked"), "{message}");
}

#[test]
fn when_drawing_fails_it_says_so() {
    let screen = Screen::open();
    // These limits allow no picture as wide as the window is about to be.
    let mut game = screen.game("--seeds 4");
    game.env("WGPU_SETTINGS_PRIO", "webgl2").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut game = Process(game.spawn().unwrap());
    screen.wait_for_board();
    screen.xdotool("search --name ^Mancala$ windowsize 5000 450");
    glance_until("it quits", || game.0.try_wait().unwrap().is_some());
    let message = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert_eq!(game.0.wait().unwrap().code(), Some(1));
    assert!(message.contains("mancala: the graphics stopped working"), "{message}");
}
