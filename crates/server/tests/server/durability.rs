//! Crashes, a full disk, old databases and expiry.

use std::{
    fs,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use mancala_rules::{Match, Ruleset, Side};
use serde_json::json;

use crate::{
    class::{Class, column},
    client::{Player, text},
    program::{PROGRAM, Server, wait_until},
};

/// The moves of a whole match of Oware.
fn long_match() -> String {
    let mut game = Match::new(Ruleset::built_in("oware").unwrap(), Side::South);
    while let Some(&pit) = game.legal_moves().last() {
        game.play(pit).unwrap();
    }
    assert!(game.moves().len() > 30);
    game.moves_text()
}

#[cfg(unix)]
pub fn signal(server: &Server, name: &str) {
    let line = format!("kill -{name} {}", server.process_id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

#[cfg(unix)]
#[test]
fn kills_among_moves_lose_none_that_was_acknowledged_and_double_none() {
    let (mut server, moves) = (Server::with(&["--no-rate-limit"]), long_match());
    let matches =
        [(); 4].map(|()| (server.pair(json!({"setup": "game=oware"})), AtomicUsize::new(0)));
    // Sends the last acknowledged move again, then the rest, until the server is gone.
    let play_on = |server: &Server, (players, acknowledged): &([Player; 2], AtomicUsize)| {
        let again = acknowledged.load(Ordering::SeqCst).saturating_sub(1);
        for (number, letter) in (1..).zip(moves.chars()).skip(again) {
            let player = &players[usize::from(letter.is_lowercase())];
            let headers = [("authorization", &*player.authorization())];
            let body = json!({"number": number, "move": letter}).to_string();
            let Ok(answer) = server.request("POST", &player.path("move"), &headers, &body) else {
                return;
            };
            assert_eq!(answer.status(), 200);
            acknowledged.store(number, Ordering::SeqCst);
        }
    };
    for kill_after in [3, 11, 20] {
        thread::scope(|scope| {
            matches.iter().for_each(|one| _ = scope.spawn(|| play_on(&server, one)));
            wait_until(|| matches[0].1.load(Ordering::SeqCst) >= kill_after);
            signal(&server, "KILL");
        });
        server.wait();
        server.start();
        for ([south, _], acknowledged) in &matches {
            let kept = text(&server.state(south)["moves"]);
            let acknowledged = acknowledged.load(Ordering::SeqCst);
            assert!(moves.starts_with(&kept));
            assert!((acknowledged..=acknowledged + 1).contains(&kept.len()), "{kept}");
        }
    }
    for one @ ([south, _], _) in &matches {
        play_on(&server, one);
        assert_eq!(server.state(south)["moves"], moves);
    }
}

/// The limit on a file's size stands in for the disk, since it needs no privileges.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_moves_stops_the_clocks_and_loses_nothing() {
    use crate::clocks::time_to_flag;

    let (mut server, mut shell) = (Server::stopped(&[]), Command::new("sh"));
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, PROGRAM]);
    server.start_through(shell);
    let limit_files_to = |server: &Server, bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(server.process_id() as _, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    let fill_disk = |server: &Server| {
        let log = fs::metadata(server.data.path().join("matches.sqlite-wal")).unwrap();
        // The next write gets part of the way.
        limit_files_to(server, log.len() + 1000);
    };
    let players @ [south, north] = &server.pair(json!({"clock": "60+0"}));
    let waiting = server.create(json!({}));
    server.play(players, "Aa");
    let mut stream = server.watch(south);

    fill_disk(&server);
    server.sow(south, 3, 'B').refused(503, "storage_failed");
    let before = server.state(south);
    server.post("api/matches", json!({})).refused(503, "storage_failed");
    server.post(&waiting.path("join"), json!({})).refused(503, "storage_failed");
    assert_eq!(server.get("api/health").ok()["saving"], false);
    assert_eq!(before["moves"], "Aa");
    assert_eq!(time_to_flag(&server.state(south)), time_to_flag(&before));

    limit_files_to(&server, rlimit::INFINITY);
    wait_until(|| server.get("api/health").ok()["saving"] == true);
    server.sow(south, 3, 'D').ok();
    assert_eq!([(); 2].map(|()| text(&stream.next().unwrap()["moves"])), ["Aa", "AaD"]);

    fill_disk(&server);
    server.act(north, "resign", json!({})).refused(503, "storage_failed");
    assert!(server.kill().contains("cannot write"));
    server.start();
    assert_eq!(server.sow(north, 4, 'b').ok()["moves"], "AaDb");
    server.post(&waiting.path("join"), json!({})).ok();
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_ends_its_streams_and_leaves_no_token_behind() {
    for name in ["TERM", "INT"] {
        let mut server = Server::with(&["--log", "debug"]);
        let players @ [south, _] = &server.pair(json!({"clock": "60+0"}));
        server.play(players, "Aa");
        server.get(&format!("api/{0}?token={0}", south.token)).refused(404, "not_found");
        let (mut stream, _idle) = (server.attend(south), server.connect());
        signal(&server, name);
        assert!(stream.next().is_some() && stream.next().is_none());
        let (status, log) = server.wait();
        assert!(status.success() && log.contains("/move") && log.ends_with("stopped\n"), "{log}");
        assert!(log.contains("synchronous=2 fullfsync=1"), "commits reach the disk: {log}");

        assert!(!server.data.path().join("matches.sqlite-wal").exists());
        let stored = fs::read(server.database_path()).unwrap();
        let written = log + &String::from_utf8_lossy(&stored);
        assert!(written.contains(&south.id));
        assert!(players.iter().all(|player| !written.contains(&player.token)));
    }
}

#[test]
fn a_database_of_version_1_is_played_on() {
    let mut server = Server::stopped(&[]);
    fs::write(server.database_path(), include_bytes!("../data/version-1.sqlite")).unwrap();
    let seats: serde_json::Value =
        serde_json::from_str(include_str!("../data/version-1-seats.json")).unwrap();
    let seat = |name: &str| Player::seated(&seats[name]);
    server.start();

    let timed = server.state(&seat("timed"));
    assert_eq!(
        (&timed["running"]["side"], &timed["offers"]["draw"]),
        (&json!("south"), &json!("north"))
    );
    assert_eq!(server.sow(&seat("timed"), 4, 'A').ok()["moves"], "CFaA");
    assert_eq!(server.sow(&seat("choosing"), 1, 'A').ok()["moves"], "Ac");
    let rematch = text(&server.state(&seat("resigned"))["rematch"]);
    let rematch = server.sow(&Player { id: rematch, ..seat("resigned") }, 1, 'I').ok();
    assert_eq!(rematch["score"]["wins"], json!({"south": 0, "north": 1}));
    assert_eq!(rematch["names"], json!({"south": "Bo", "north": "Ana"}));
    server.play(&Class::new(&server, json!({}), &["Ana", "Bo"]).begin(&server, 1)[0], "A");
}

/// The sample of version 1, changed by these statements before any server has seen it.
fn upgraded_after(changes: &str) -> Server {
    let mut server = Server::stopped(&[]);
    fs::write(server.database_path(), include_bytes!("../data/version-1.sqlite")).unwrap();
    server.database().execute_batch(changes).unwrap();
    server.start();
    server
}

#[test]
fn time_runs_in_a_match_that_version_1_left_with_none_running() {
    // Before the first turn, and after a takeback of every move once South had used some time.
    for (south_has, reason) in [(10_800_000, "aborted"), (10_000_000, "time")] {
        let mut server = upgraded_after(&format!(
            "UPDATE matches SET clock_runs = 0, live = json_set(live,
                '$.game.moves', '', '$.clocks.running', NULL, '$.clocks.shown', NULL,
                '$.clocks.has_made_a_turn.south', json('false'),
                '$.clocks.has_made_a_turn.north', json('false'),
                '$.clocks.left.south', {south_has})
            WHERE clock_runs"
        ));
        let state = |server: &Server| server.get("api/matches/khh257vaf4r25b").ok();
        assert_eq!(state(&server)["status"], "playing");
        assert_eq!(server.count("clock_runs"), 1);
        server.skip_seconds(10_001);
        assert_eq!(state(&server)["reason"], reason);
    }
}

#[test]
fn the_results_in_a_database_of_version_1_are_kept_for_a_year_too() {
    let server = upgraded_after(
        r#"UPDATE matches SET expires_at = unixepoch() + 30 * 86400;
        UPDATE matches SET live = '{' WHERE id = 'zsbp22vmymh0x8';
        UPDATE matches SET live = json_set(live, '$.ending', json('{"reason": "cancelled"}'))
        WHERE id = 'fcpeywy0vdf6aw'"#,
    );
    let days = "round((expires_at - unixepoch()) / 86400.0)";
    assert_eq!(server.count(&format!("{days} = 365 AND id = 'fqq87v56bbprkg'")), 1);
    assert_eq!(server.count(&format!("{days} = 30")), 3);
}

#[test]
fn a_database_of_version_2_is_played_on() {
    let mut server = Server::stopped(&[]);
    fs::write(server.database_path(), include_bytes!("../data/version-2.sqlite")).unwrap();
    let seats: serde_json::Value =
        serde_json::from_str(include_str!("../data/version-2-seats.json")).unwrap();
    let seat = |name: &str| Player::seated(&seats[name]);
    server.start();

    assert_eq!(server.state(&seat("aborted"))["reason"], "aborted");
    let taken_back = server.act(&seat("taken_back"), "takeback", json!({"key": 7})).ok();
    assert_eq!(
        (&taken_back["moves"], &taken_back["running"]["side"]),
        (&json!(""), &json!("south"))
    );
    server.skip_seconds(60);
    assert_eq!(server.state(&seat("first_turn"))["reason"], "aborted");
    assert_eq!(server.sow(&seat("taken_back"), 1, 'A').ok()["running"]["side"], "north");
}

#[test]
fn a_database_of_version_3_is_played_on() {
    let mut server = Server::stopped(&[]);
    fs::write(server.database_path(), include_bytes!("../data/version-3.sqlite")).unwrap();
    let class: Class = serde_json::from_str(include_str!("../data/version-3-seats.json")).unwrap();
    server.start();

    let state = class.state(&server);
    assert_eq!(column(&state["players"], "name"), json!(["Ana", "Wood", "Ana (2)", "Bo", "Cem"]));
    assert_eq!(column(&state["pairings"], "winner"), json!(["south", null, "south"]));
    assert_eq!(server.sow(&class.boards(&state)[1][1], 2, 'a').ok()["moves"], "Aa");
    class.decide(&server, "stop", json!({"number": 1})).ok();
    assert_eq!(class.decide(&server, "round", json!({"number": 2})).ok()["round"], 2);
}

#[test]
fn a_tournament_lasts_a_month_and_takes_every_name_with_it() {
    let mut server = Server::new();
    let class = Class::new(&server, json!({"title": "Zeynep's"}), &["Zeynep", "Bo"]);
    let [south, _] = class.begin(&server, 1).remove(0);
    server.act(&south, "resign", json!({})).ok();
    for (days, status) in [(29, 200), (31, 404)] {
        server.kill();
        let age = "UPDATE tournaments SET expires_at = unixepoch() + (30 - ?1) * 86400";
        server.database().execute(age, [days]).unwrap();
        server.start();
        assert_eq!(
            [south.path("record"), class.path("")].map(|it| server.get(&it).status),
            [status; 2]
        );
    }
    let holds_the_name = |file: fs::DirEntry| {
        String::from_utf8_lossy(&fs::read(file.path()).unwrap_or_default()).contains("Zeynep")
    };
    wait_until(|| !fs::read_dir(server.data.path()).unwrap().flatten().any(holds_the_name));
    assert_eq!(server.count("true"), 0);
}

#[test]
fn an_invitation_lasts_a_week_a_match_a_month_and_a_result_a_year() {
    let mut server = Server::new();
    let invitation = server.create(json!({}));
    let [[played, _], [ended, _]] = [(); 2].map(|()| server.pair(json!({})));
    server.act(&ended, "resign", json!({})).ok();
    for (days, expected) in [
        (6, [200, 200, 200]),
        (2, [404, 200, 200]),
        (21, [404, 200, 200]),
        (2, [404, 404, 200]),
        (333, [404, 404, 200]),
        (2, [404, 404, 404]),
    ] {
        server.kill();
        let age = "UPDATE matches SET expires_at = expires_at - ?1 * 86400";
        server.database().execute(age, [days]).unwrap();
        server.start();
        let status = |player: &Player| server.get(&player.path("record")).status;
        assert_eq!([&invitation, &played, &ended].map(status), expected);
    }
    wait_until(|| server.count("true") == 0);
}

#[test]
fn a_damaged_match_harms_no_other() {
    let mut server = Server::new();
    let [damaged, sound] = [(); 2].map(|()| server.pair(json!({"clock": "60+0"})));
    server.play(&damaged, "Aa");
    server.kill();
    let damage = "UPDATE matches SET live = '{' WHERE id = ?1";
    server.database().execute(damage, [&damaged[0].id]).unwrap();
    server.start();
    server.sow(&damaged[0], 3, 'B').refused(503, "storage_failed");
    server.play(&sound, "A");
}
