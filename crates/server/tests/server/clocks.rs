//! The clocks as the server runs them. The referee's tests have their arithmetic.

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    client::{Player, text},
    program::{Server, wait_until},
};

/// How long the running clock has until its flag falls, in milliseconds.
pub fn time_to_flag(state: &Value) -> u64 {
    let side = state["running"]["side"].as_str().unwrap();
    state["clock_ms"][side].as_u64().unwrap() + state["running"]["after_ms"].as_u64().unwrap()
}

#[test]
fn a_stream_hears_a_flag_fall() {
    let server = Server::new();
    let players @ [south, _] = &server.pair(json!({"clock": "0.01+0"}));
    let mut stream = server.watch(south);
    server.play(players, "Aa");
    let end = stream.until(|state| state["status"] == "over");
    assert_eq!((&end["winner"], &end["reason"]), (&json!("north"), &json!("time")));
    assert_eq!(end["clock_ms"], json!({"south": 0, "north": 600}));
    server.sow(south, 3, 'B').refused(409, "match_over");
}

#[test]
fn after_a_crash_a_flag_falls_with_nobody_connected() {
    let mut server = Server::new();
    let players = server.pair(json!({"clock": "0.01+0"}));
    server.play(&players, "Aa");
    server.crash_and_restart();
    wait_until(|| server.count("clock_runs") == 0);
    assert_eq!(server.state(&players[0])["reason"], "time");
}

#[test]
fn time_used_before_a_crash_stays_used_and_downtime_is_free() {
    let mut server = Server::new();
    let players @ [south, _] = &server.pair(json!({"clock": "60+0"}));
    let at_the_move = time_to_flag(&server.play(players, "Aa"));
    wait_until(|| time_to_flag(&server.state(south)) < at_the_move - 2_000);

    let last_look = Instant::now();
    let before = time_to_flag(&server.state(south));
    server.kill();
    let up_before = last_look.elapsed();
    thread::sleep(Duration::from_secs(1));
    let restart = Instant::now();
    server.start();
    let after = time_to_flag(&server.state(south));
    let up = (up_before + restart.elapsed()).as_millis() as u64;
    assert!(after + up + 2 >= before, "{before} ms became {after} in {up} ms of running");
    assert!(after <= before + 1_500, "{before} ms became {after}");
}

#[test]
fn a_match_with_no_first_turn_is_aborted_and_a_rematch_begins_it_again() {
    let mut server = Server::new();
    let players @ [ana, bo] = &server.pair(json!({"clock": "5+3"}));
    let state = server.state(ana);
    assert!(state["first_turn_ms"]["south"].is_u64() && state["first_turn_ms"]["north"].is_null());
    let [untimed, _] = server.pair(json!({}));
    server.skip_seconds(60);
    // Nobody has asked for the match since the restart.
    assert_eq!(server.count("clock_runs"), 0);
    let end = server.state(ana);
    assert_eq!((&end["reason"], &end["winner"]), (&json!("aborted"), &Value::Null));
    assert_eq!(server.state(&untimed)["status"], "playing");

    server.say(bo, "rematch", "offer").ok();
    let id = text(&server.say(ana, "rematch", "accept").ok()["rematch"]);
    let [north, south] = players.clone().map(|player| Player { id: id.clone(), ..player });
    let state = server.play(&[south, north], "Aa");
    assert_eq!(state["score"], json!({"wins": {"south": 0, "north": 0}, "draws": 0}));
    assert_eq!(state["first_turn_ms"], json!({"south": null, "north": null}));
}
