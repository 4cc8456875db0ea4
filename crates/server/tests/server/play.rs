//! Making, joining and playing a match.

use std::{collections::HashSet, sync::Barrier, thread};

use mancala_rules::{Record, Side};
use serde_json::{Value, json};

use crate::{
    client::{Player, text},
    program::Server,
};

#[test]
fn a_watcher_hears_each_change_from_the_invitation_to_a_resignation() {
    let server = Server::new();
    assert_eq!(server.get("api/health").ok(), json!({"mancala_api": 1, "saving": true}));
    let made = server.post("api/matches", json!({"side": "south", "clock": "5+3", "name": "Ana"}));
    assert_eq!(made.json(201)["side"], "south");
    let ana = Player::seated(&made.json(201));
    let mut stream = server.watch(&ana);
    let offered = stream.next().unwrap();
    assert_eq!(offered, server.state(&ana));
    let shown = ["status", "game", "clock", "free_seat"].map(|field| text(&offered[field]));
    assert_eq!(shown, ["waiting", "Kalah", "5+3", "north"]);
    assert_eq!(offered["names"], json!({"south": "Ana", "north": null}));

    let joined = server.post(&ana.path("join"), json!({"name": " Bo "})).ok();
    assert_eq!(joined["side"], "north");
    assert_eq!(stream.next().unwrap()["status"], "playing");
    assert_eq!(server.sow(&ana, 1, 'C').ok(), stream.next().unwrap());
    let state = server.sow(&ana, 2, 'F').ok();
    assert_eq!(state, stream.next().unwrap());
    let expected = json!({
        "status": "playing", "moves": "CF", "result": "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N",
        "winner": null, "reason": null, "names": {"south": "Ana", "north": "Bo"},
        "clock_ms": {"south": 300_000, "north": 300_000}, "running": null,
        "next": {"south": null, "north": 3}, "legal": {"south": "", "north": "abcdef"},
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(state.get(field), Some(value), "{field}");
    }

    let bo = Player::seated(&joined);
    let end =
        server.send("POST", &bo.path("resign"), &[("authorization", &bo.authorization())], "");
    assert_eq!(end.ok(), stream.next().unwrap());
    let ending = ["status", "winner", "reason"].map(|field| text(&end.ok()[field]));
    assert_eq!(ending, ["over", "south", "resignation"]);
    server.sow(&bo, 3, 'a').refused(409, "match_over");
    server.act(&ana, "resign", json!({})).refused(409, "match_over");
    let record = Record::parse(&server.get(&ana.path("record")).text).unwrap();
    assert_eq!(record.game().moves_text(), "CF");
    assert_eq!(record.tag("Termination"), Some("resignation"));
    assert_eq!(record.tag("Winner"), Some("South"));
}

#[test]
fn a_refusal_or_a_repeat_changes_nothing() {
    let server = Server::new();
    let players @ [south, north] = &server.pair(json!({}));
    let before = server.play(players, "C");
    let mut stream = server.watch(south);
    assert_eq!(server.sow(south, 1, 'C').ok(), before);
    for (player, number, letter, code) in [
        (south, 1, 'D', "stale_move"),
        (south, 0, 'D', "stale_move"),
        (south, 3, 'D', "stale_move"),
        (north, 1, 'C', "stale_move"),
        (south, 2, 'C', "illegal_move"),
        (south, 2, 'G', "illegal_move"),
        (south, 2, 'a', "illegal_move"),
        (north, 2, 'a', "not_your_turn"),
        (north, 2, 'A', "not_your_turn"),
    ] {
        server.sow(player, number, letter).refused(409, code);
    }
    let stranger = Player { id: south.id.clone(), ..server.create(json!({})) };
    for route in ["move", "resign", "cancel", "draw", "takeback", "rematch"] {
        server.post(&south.path(route), json!({})).refused(401, "no_token");
        server.act(&stranger, route, json!({})).refused(403, "wrong_token");
        server.act(south, route, json!({"colour": "red"})).refused(400, "bad_body");
        server.get(&south.path(route)).refused(405, "wrong_method");
    }
    let in_address = south.path(&format!("resign?token={}", south.token));
    server.post(&in_address, json!({})).refused(401, "no_token");
    let headers = [("authorization", &*stranger.authorization())];
    server.send("GET", &south.path("stream"), &headers, "").refused(403, "wrong_token");
    let headers = [("authorization", &*south.authorization())];
    for body in ["", "{", r#"[2, "A"]"#, r#"{"number": 2, "move": "AB"}"#, r#"{"number": -1}"#] {
        server.send("POST", &south.path("move"), &headers, body).refused(400, "bad_body");
    }
    let mistyped = server.sow(south, 2, '3').refused(400, "bad_body");
    assert!(mistyped.starts_with(r#""3" is not a move: South's pits are"#), "{mistyped}");
    server.get(&south.path("chat")).refused(404, "not_found");

    assert_eq!(server.state(south), before);
    server.sow(south, 2, 'F').ok();
    assert_eq!([(); 2].map(|()| text(&stream.next().unwrap()["moves"])), ["C", "CF"]);
}

#[test]
fn every_route_refuses_an_unknown_match() {
    let server = Server::new();
    let known = server.create(json!({}));
    for id in ["00000000000000", "nothing", "%FF"] {
        let lost = Player { id: id.into(), ..known.clone() };
        for path in [format!("api/matches/{id}"), lost.path("stream"), lost.path("record")] {
            server.get(&path).refused(404, "unknown_match");
        }
        for route in ["join", "move", "resign", "cancel", "draw", "takeback", "rematch"] {
            server.act(&lost, route, json!({})).refused(404, "unknown_match");
        }
    }
}

#[test]
fn of_many_who_join_at_once_one_gets_the_seat() {
    let server = Server::new();
    let (maker, ready) = (server.create(json!({"side": "north"})), Barrier::new(8));
    let join = |name: usize| {
        ready.wait();
        (name, server.post(&maker.path("join"), json!({"name": name.to_string()})))
    };
    let answers = thread::scope(|scope| {
        let joiners: [_; 8] = std::array::from_fn(|name| scope.spawn(move || join(name)));
        joiners.map(|joiner| joiner.join().unwrap())
    });
    let (seated, late): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.1.status == 200);
    late.iter().for_each(|(_, answer)| _ = answer.refused(409, "seat_taken"));
    let [(name, answer)] = seated[..] else { panic!("{seated:?}") };
    let state = server.sow(&Player::seated(&answer.ok()), 1, 'A').ok();
    assert_eq!(state["names"]["south"], name.to_string());
}

#[test]
fn a_join_whose_answer_was_lost_can_be_repeated_with_its_key() {
    let mut server = Server::new();
    let path = server.create(json!({})).path("join");
    server.post(&path, json!({"key": "short"})).refused(400, "bad_body");
    let first = server.post(&path, json!({"key": "b6fd0a1c93e24f57"})).ok();
    server.crash_and_restart();
    assert_eq!(server.post(&path, json!({"key": "b6fd0a1c93e24f57"})).ok(), first);
    server.post(&path, json!({"key": "b6fd0a1c93e24f58"})).refused(409, "seat_taken");
}

#[test]
fn an_invitation_can_be_withdrawn_until_it_is_taken_up() {
    let server = Server::new();
    let maker = server.create(json!({"side": "south"}));
    server.sow(&maker, 1, 'A').refused(409, "not_started");
    server.act(&maker, "resign", json!({})).refused(409, "not_started");
    let state = server.act(&maker, "cancel", json!({})).ok();
    assert_eq!((&state["reason"], &state["winner"]), (&json!("cancelled"), &Value::Null));
    server.post(&maker.path("join"), json!({})).refused(409, "match_over");
    server.say(&maker, "rematch", "offer").refused(409, "not_over");

    let [south, _] = server.pair(json!({}));
    server.act(&south, "cancel", json!({})).refused(409, "seat_taken");
}

#[test]
fn with_no_body_the_match_is_kalah_on_either_side_with_no_clock() {
    let server = Server::new();
    let mut sides = HashSet::new();
    for _ in 0..64 {
        let made = server.send("POST", "api/matches", &[], "").json(201);
        let state = server.state(&Player::seated(&made));
        assert_eq!((&state["game"], &state["clock_ms"]), (&json!("Kalah"), &Value::Null));
        if sides.insert(text(&made["side"])) && sides.len() == 2 {
            return;
        }
    }
    panic!("the side is always {sides:?}");
}

#[test]
fn a_player_is_connected_until_their_last_stream_closes() {
    let server = Server::new();
    let [south, north] = server.pair(json!({}));
    let mut watcher = server.watch(&south);
    let mut hear = || watcher.next().unwrap()["connected"].take();
    assert_eq!(hear(), json!({"south": false, "north": false}));
    let [first, second] = [(); 2].map(|()| server.attend(&south));
    assert_eq!(hear(), json!({"south": true, "north": false}));
    drop(first);
    let _north = server.attend(&north);
    assert_eq!(hear(), json!({"south": true, "north": true}));
    drop(second);
    assert_eq!(hear(), json!({"south": false, "north": true}));
}

#[test]
fn a_name_is_plain_text_in_the_state_and_the_record() {
    let server = Server::new();
    let name = r#"<b>Æ"] [Result "9-0"] {\ 👩‍🌾"#;
    let maker = server.create(json!({"side": "north", "name": name}));
    assert_eq!(server.state(&maker)["names"]["north"], name);
    let answer = server.get(&maker.path("record"));
    assert_eq!(answer.headers["content-type"], "text/plain; charset=utf-8");
    assert_eq!(answer.headers["x-content-type-options"], "nosniff");
    let record = Record::parse(&answer.text).unwrap();
    assert_eq!((record.name(Side::North), record.tag("Result")), (Some(name), Some("*")));

    server.create(json!({"name": "é".repeat(40)}));
    for name in ["é".repeat(41), "two\nlines".into(), "\u{202e}turned".into()] {
        server.post("api/matches", json!({"name": name})).refused(400, "bad_name");
        server.post(&maker.path("join"), json!({"name": name})).refused(400, "bad_name");
    }
}
