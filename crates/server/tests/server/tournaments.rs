//! A tournament's routes. The referee's tests have the pairing and the standings.

use std::thread;

use mancala_rules::{Record, Side};
use serde_json::{Value, json};

use crate::{
    class::{Class, column},
    client::text,
    manual_clock::OnManualClock,
    program::Server,
};

const FOUR: [&str; 4] = ["Ana", "Bo", "Cem", "Dana"];

#[test]
fn a_class_plays_its_rounds_and_takes_the_table_and_the_games_home() {
    let mut server = Server::with(&["--log", "debug"]);
    let body = json!({"title": "7B", "setup": "game=mangala", "rounds": 2});
    let mut class = Class::new(&server, body, &["Ayşe", "=1+1", "ayşe "]);
    let mut stream = class.attend(&server, &class.pupils[0], "");
    let waiting = stream.next().unwrap();
    assert_eq!(column(&waiting["players"], "name"), json!(["Ayşe", "=1+1", "ayşe (2)"]));
    assert_eq!(column(&waiting["players"], "connected"), json!([true, false, false]));

    let first = class.begin(&server, 1).remove(0);
    let begun = stream.until(|state| state["round"] == 1);
    let bye = &begun["pairings"][1];
    assert_eq!((&bye["north"], &bye["match"]), (&Value::Null, &Value::Null));
    assert_eq!(class.begin(&server, 1)[0][0].id, first[0].id);
    class.decide(&server, "round", json!({"number": 2})).refused(409, "round_not_over");
    assert_eq!(server.play(&first, "A")["tournament"], class.code);
    server.say(&first[0], "takeback", "offer").refused(409, "in_tournament");
    class.join(&server, "Late");
    server.act(&first[1], "resign", json!({})).ok();
    server.say(&first[0], "rematch", "offer").refused(409, "in_tournament");
    stream.until(|state| state["pairings"][0]["winner"] == "south");

    for [south, north] in class.begin(&server, 2) {
        server.say(&south, "draw", "offer").ok();
        server.say(&north, "draw", "accept").ok();
    }
    let end = class.state(&server);
    assert_eq!(end["status"], "over");
    assert_eq!(column(&end["players"], "points"), json!([1.5, 1.5, 0.5, 0.5]));
    class.decide(&server, "round", json!({"number": 3})).refused(409, "tournament_over");
    server.post(&class.path("/join"), json!({"name": "Eve"})).refused(409, "tournament_over");

    let table = server.get(&class.path("/standings.csv"));
    assert_eq!(table.headers["content-type"], "text/csv; charset=utf-8");
    assert!(table.text.contains("\r\n\"'=1+1\",") && table.text.contains("\r\n\"Ayşe\","));
    let records = Record::parse_all(&server.get(&class.path("/record")).text);
    let told = records.iter().flatten().map(|it| {
        (it.tag("Event"), it.tag("Round"), it.game().moves().len(), it.outcome().unwrap().winner())
    });
    let drawn = (Some("7B"), Some("2"), 0, None);
    assert_eq!(Vec::from_iter(told), [(Some("7B"), Some("1"), 1, Some(Side::South)), drawn, drawn]);
    let log = server.kill();
    assert!(
        log.contains("/round") && !["yşe", "7B", &class.code].iter().any(|it| log.contains(it))
    );
}

#[test]
fn what_is_left_out_fits_a_lesson() {
    let server = Server::new();
    let made = |body| Class::new(&server, body, &[]).state(&server);
    let kalah = made(json!({}));
    assert_eq!((&kalah["game"], &kalah["clock"]), (&json!("Kalah"), &json!("5+3")));
    assert_eq!(made(json!({"clock": "none"}))["clock"], Value::Null);
    let rules =
        |setup| mancala_rules::Ruleset::from_ron(&text(&made(json!({"setup": setup}))["rules"]));
    let house = |setup| rules(setup).map(|it| (it.rounds, it.together)).unwrap();
    assert_eq!(house("game=sungka"), (Some(1), true));
    assert_eq!(house("game=sungka&rounds=2"), (Some(2), false));
    for (body, code) in [
        (json!({"rounds": 0}), "bad_rounds"),
        (json!({"rounds": 33}), "bad_rounds"),
        (json!({"clock": "soon"}), "bad_clock"),
        (json!({"setup": "game=chess"}), "bad_setup"),
        (json!({"title": "a\nb"}), "bad_name"),
        (json!({"players": 3}), "bad_body"),
    ] {
        server.post("api/tournaments", body).refused(400, code);
    }
}

#[test]
fn one_stream_shows_every_board_but_no_hidden_choice() {
    let server = Server::new();
    let class = Class::new(&server, json!({"setup": "game=sungka"}), &FOUR);
    let mut screen = class.attend(&server, &class.organiser, "?boards");
    let boards = class.begin(&server, 1);
    server.play(&boards[0], "C");
    server.play(&boards[1], "Bd");
    let shown = screen.until(|state| state["pairings"][1]["moves"] == "Bd");
    assert_eq!(shown["pairings"][0]["moves"], "");
    assert_eq!(server.get(&class.path("?boards")).ok(), shown);
    assert!(class.state(&server)["pairings"][1].get("moves").is_none());
}

#[test]
fn the_organiser_alone_mends_a_round() {
    let server = Server::new();
    let mut class = Class::new(&server, json!({"rounds": 3}), &FOUR);
    let decide = |route, body| class.decide(&server, route, body);
    for (route, body) in [("round", json!({"number": 1})), ("withdraw", json!({"player": "p2"}))] {
        server.post(&class.path(&format!("/{route}")), body.clone()).refused(401, "no_token");
        class.ask_with(&server, &class.pupils[0], route, body).refused(403, "wrong_token");
    }
    decide("round", json!({"number": 2})).refused(409, "wrong_round");
    decide("result", json!({"match": "x", "winner": null})).refused(404, "unknown_match");
    decide("withdraw", json!({"player": "p9"})).refused(404, "unknown_player");
    decide("round", json!({"number": 1, "soon": true})).refused(400, "bad_body");
    decide("door", json!({"open": false})).ok();
    server.post(&class.path("/join"), json!({"name": "Eve"})).refused(409, "door_closed");

    let boards = class.begin(&server, 1);
    let [dragging, level] = [0, 1].map(|board| &boards[board][0]);
    server.play(&boards[0], "C");
    decide("rename", json!({"player": "p1", "name": "Bo"})).ok();
    assert_eq!(server.state(dragging)["names"]["south"], "Bo (2)");
    let stopped = decide("stop", json!({"number": 1})).ok();
    assert_eq!(column(&stopped["pairings"], "winner"), json!(["south", null]));
    assert_eq!(column(&stopped["players"], "margin"), json!([1, 0, 0, -1]));
    let record = Record::parse(&server.get(&level.path("record")).text).unwrap();
    assert_eq!(record.outcome().map(|it| it.winner()), Some(None));
    let correction = json!({"match": level.id, "winner": "north"});
    let corrected = decide("result", correction.clone()).ok();
    assert_eq!(column(&corrected["players"], "points"), json!([1.0, 1.0, 0.0, 0.0]));
    assert_eq!(decide("result", correction).ok(), corrected);
    let state = server.state(level);
    assert_eq!((&state["winner"], &state["reason"]), (&json!("north"), &json!("decision")));

    let [leaver, _] = class.begin(&server, 2).remove(0);
    let player = &class.state(&server)["pairings"][2]["south"];
    class.ask_with(&server, &leaver.token, "withdraw", json!({"player": player})).ok();
    assert_eq!(server.state(&leaver)["winner"], "north");
    decide("length", json!({"rounds": 1})).refused(400, "bad_rounds");
    decide("length", json!({"rounds": 2})).ok();
    assert_eq!(decide("stop", json!({"number": 2})).ok()["status"], "over");
    class.code = format!("{}%20{}", &class.code[..3], &class.code[3..]).to_lowercase();
    assert_eq!(class.state(&server)["rounds"], 2);
}

#[test]
fn an_absent_player_loses_but_a_real_board_waits() {
    let mut server = Server::new();
    let kalah = Class::new(&server, json!({}), &FOUR);
    let sungka = Class::new(&server, json!({"setup": "game=sungka"}), &FOUR);
    let wooden = Class::new(&server, json!({}), &["Ana"]);
    wooden.decide(&server, "add", json!({"name": "Bo"})).ok();
    wooden.decide(&server, "round", json!({"number": 1})).ok();
    for class in [&kalah, &sungka] {
        server.play(&class.begin(&server, 1)[0], "A");
    }
    server.skip_seconds(65);
    let column = |class: &Class, list, field| column(&class.state(&server)[list], field);
    assert_eq!(column(&kalah, "pairings", "winner"), json!(["south", "north"]));
    assert_eq!(column(&kalah, "pairings", "reason"), json!(["absence", "absence"]));
    assert_eq!(column(&sungka, "players", "points"), json!([1.0, 0.0, 0.0, 0.0]));
    assert_eq!(column(&wooden, "pairings", "status"), json!(["playing"]));
}

#[test]
fn a_flag_that_falls_with_nobody_at_the_board_reaches_the_tournaments_stream() {
    let server = OnManualClock::new();
    let class = Class::new(&server, json!({"clock": "0.01+0"}), &FOUR[..2]);
    let mut stream = class.attend(&server, &class.organiser, "");
    server.pass(crate::clocks::time_to_flag(&server.play(&class.begin(&server, 1)[0], "Aa")));
    assert_eq!(stream.until(|state| state["status"] == "over")["pairings"][0]["reason"], "time");
}

#[test]
fn a_key_joins_once_and_a_role_moves_to_another_device_once() {
    let server = Server::new();
    let class = Class::new(&server, json!({}), &[]);
    let join = |body| server.post(&class.path("/join"), body);
    let [first, again] = [(); 2].map(|()| join(json!({"name": "Ana", "key": "k".repeat(16)})).ok());
    assert_eq!((&first["player"], &first), (&json!("p1"), &again));
    join(json!({"name": " \u{200b}"})).refused(400, "bad_name");
    class.decide(&server, "round", json!({"number": 1})).refused(409, "too_few_players");
    class.decide(&server, "door", json!({"open": false})).ok();
    for (token, player) in
        [(class.organiser.clone(), Value::Null), (text(&first["token"]), json!("p1"))]
    {
        let code = class.ask_with(&server, &token, "transfer", json!({})).ok();
        assert_eq!(
            join(code.clone()).ok(),
            json!({"code": class.code, "player": player, "token": token})
        );
        join(code).refused(403, "unknown_transfer");
    }
}

#[test]
fn a_class_behind_one_address_meets_no_limit_but_a_guesser_does() {
    let server = Server::new();
    let mut class = Class::new(&server, json!({"rounds": 5}), &[]);
    let guess = || server.get("api/tournaments/KX742M");
    let mut streams = Vec::new();
    for pupil in 0..40 {
        (0..3).for_each(|_| _ = guess().refused(404, "unknown_tournament"));
        class.join(&server, "Pupil");
        streams.push(class.attend(&server, &class.pupils[pupil], ""));
    }
    for round in 1..=5 {
        let boards = class.begin(&server, round);
        let _boards = Vec::from_iter(boards.as_flattened().iter().map(|it| server.attend(it)));
        class.decide(&server, "stop", json!({"number": round})).ok();
    }
    assert_eq!(streams[39].until(|state| state["status"] == "over")["round"], 5);

    // Guesses are earned back, so a right code could slip in between two of these.
    let is_barred = || guess().status == 429 && server.get(&class.path("")).status == 429;
    assert!((0..300).any(|_| is_barred()));
    class.decide(&server, "door", json!({"open": false})).ok();
}

#[cfg(unix)]
#[test]
fn kills_at_any_point_lose_nothing_that_was_acknowledged() {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use crate::durability::signal;

    let mut server = Server::with(&["--no-rate-limit"]);
    let mut class = Class::new(&server, json!({"rounds": 4}), &[]);
    let (mut heard, steps) = (class.state(&server), AtomicUsize::new(0));
    // Does whatever comes next, until the server is gone or the tournament is over.
    let go_on = |server: &Server, class: &mut Class, heard: &mut Value| -> Option<()> {
        let call = |method, path: String, token: &str, body: Value| {
            let headers = [("authorization", &*format!("Bearer {token}"))];
            let mut answer = server.request(method, &path, &headers, &body.to_string()).ok()?;
            let json = answer.body_mut().read_to_string().ok()?;
            assert_eq!(answer.status(), 200, "{path}: {json}");
            steps.fetch_add(1, SeqCst);
            serde_json::from_str::<Value>(&json).ok()
        };
        while class.pupils.len() < 7 {
            let body = json!({"name": "Ana", "key": format!("{:016}", class.pupils.len())});
            class.pupils.push(text(&call("POST", class.path("/join"), "", body)?["token"]));
        }
        loop {
            *heard = call("GET", class.path(""), "", json!({}))?;
            let is_playing = |id: &str| {
                heard["pairings"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|it| it["match"] == id && it["status"] == "playing")
            };
            let boards = class.boards(heard);
            match boards.iter().position(|[south, _]| is_playing(&south.id)) {
                Some(0) => call(
                    "POST",
                    class.path("/result"),
                    &class.organiser,
                    json!({"match": boards[0][0].id, "winner": "north"}),
                ),
                Some(board) => call(
                    "POST",
                    boards[board][1].path("resign"),
                    &boards[board][1].token,
                    json!({}),
                ),
                None if heard["status"] == "over" => return Some(()),
                None => call(
                    "POST",
                    class.path("/round"),
                    &class.organiser,
                    json!({"number": heard["round"].as_u64()? + 1}),
                ),
            }?;
        }
    };
    while heard["status"] != "over" {
        let kill_at = steps.load(SeqCst) + 3;
        thread::scope(|scope| {
            let working = scope.spawn(|| go_on(&server, &mut class, &mut heard));
            while steps.load(SeqCst) < kill_at && !working.is_finished() {
                thread::yield_now();
            }
            signal(&server, "KILL");
        });
        server.wait();
        server.start();
        let kept = class.state(&server);
        assert!(kept["version"].as_u64() >= heard["version"].as_u64());
        assert!(kept["players"].as_array().unwrap().len() >= class.pupils.len());
        for (place, pairing) in heard["pairings"].as_array().unwrap().iter().enumerate() {
            let now = &kept["pairings"][place];
            assert!(
                now == pairing
                    || pairing["status"] == "playing" && now["match"] == pairing["match"]
            );
        }
        let pairings = kept["pairings"].as_array().unwrap().iter();
        let matches = Vec::from_iter(pairings.filter(|it| it["match"].is_string()));
        assert_eq!(server.count("true") as usize, matches.len());
        for pairing in matches {
            let state = server.get(&format!("api/matches/{}", text(&pairing["match"]))).ok();
            assert_eq!(
                (&state["status"], &state["winner"]),
                (&pairing["status"], &pairing["winner"])
            );
        }
    }
    assert_eq!(heard["players"].as_array().unwrap().len(), 7);
    assert_eq!(server.count("true"), 12);
}
