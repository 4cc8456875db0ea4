//! The clocks as the server runs them. The referee's tests have their arithmetic.

use serde_json::{Value, json};

use crate::{
    client::{Player, text},
    manual_clock::{BEAT_MS, OnManualClock},
    program::{Server, wait_until},
};

/// How long the running clock has until its flag falls, in milliseconds.
pub fn time_to_flag(state: &Value) -> u64 {
    let side = state["running"]["side"].as_str().unwrap();
    state["clock_ms"][side].as_u64().unwrap() + state["running"]["after_ms"].as_u64().unwrap()
}

#[test]
fn a_stream_hears_a_flag_fall_on_the_millisecond() {
    let server = OnManualClock::new();
    let players @ [south, _] = &server.pair(json!({"clock": "0.01+0"}));
    let mut stream = server.watch(south);
    let left = time_to_flag(&server.play(players, "Aa"));
    server.pass(left - 1);
    let state = server.state(south);
    assert_eq!((&state["status"], time_to_flag(&state)), (&json!("playing"), 1));

    server.pass(1);
    let end = stream.until(|state| state["status"] == "over");
    assert_eq!((&end["winner"], &end["reason"]), (&json!("north"), &json!("time")));
    assert_eq!(end["clock_ms"], json!({"south": 0, "north": 600}));
    server.sow(south, 3, 'B').refused(409, "match_over");
}

#[test]
fn after_a_crash_a_flag_falls_with_nobody_connected() {
    let mut server = OnManualClock::new();
    let players = server.pair(json!({"clock": "0.01+0"}));
    let left = time_to_flag(&server.play(&players, "Aa"));
    server.crash();
    server.start();
    server.pass(left - 1);
    assert_eq!(server.count("clock_runs"), 1);
    server.pass(1);
    wait_until(|| server.count("clock_runs") == 0);
    assert_eq!(server.state(&players[0])["reason"], "time");
}

#[test]
fn time_stored_before_a_crash_stays_used_and_downtime_is_free() {
    let mut server = OnManualClock::new();
    let players @ [south, _] = &server.pair(json!({"clock": "60+0"}));
    let at_the_move = time_to_flag(&server.play(players, "Aa"));
    server.pass(4 * BEAT_MS + 123);
    assert_eq!(time_to_flag(&server.state(south)), at_the_move - 4 * BEAT_MS - 123);

    server.crash();
    server.jump(86_400_000);
    server.start();
    assert_eq!(time_to_flag(&server.state(south)), at_the_move - 4 * BEAT_MS);
}

#[test]
fn a_frozen_server_charges_a_second_and_a_half() {
    let server = OnManualClock::new();
    let players @ [south, _] = &server.pair(json!({"clock": "60+0"}));
    let at_the_move = time_to_flag(&server.play(players, "Aa"));
    server.jump(86_400_000);
    assert_eq!(time_to_flag(&server.state(south)), at_the_move - 1_500);
}

#[test]
fn the_programs_own_clock_runs() {
    let server = Server::new();
    let players @ [south, _] = &server.pair(json!({"clock": "60+0"}));
    let at_the_move = time_to_flag(&server.play(players, "Aa"));
    wait_until(|| time_to_flag(&server.state(south)) < at_the_move);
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
