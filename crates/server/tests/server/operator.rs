//! What whoever runs the server can see and do while it runs.

use std::{fs, process::Command};

use serde_json::json;

use crate::{
    class::Class,
    program::{PROGRAM, Server, complaint_in},
};

fn printed(server: &Server, flags: &[&str]) -> String {
    let done = Command::new(PROGRAM).arg("--data").arg(server.data.path()).args(flags).output();
    let done = done.unwrap();
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

/// The end of the next line that it prints, which must begin so.
fn next_line(server: &mut Server, beginning: &str) -> Option<String> {
    server.output.as_mut()?.next()?.unwrap().strip_prefix(beginning).map(String::from)
}

#[test]
fn what_is_removed_ends_its_streams_and_is_not_written_back() {
    let mut server = Server::new();
    let [removed, kept] = [(); 2].map(|()| server.pair(json!({"clock": "5+3"})));
    let class = Class::new(&server, json!({}), &["Ana", "Bo"]);
    let board = class.begin(&server, 1).remove(0);
    let list = printed(&server, &["--list"]);
    let lines = Vec::from_iter(list.lines().skip(1).map(|it| Vec::from_iter(it.split('\t'))));
    let ids = Vec::from_iter(lines.iter().map(|it| it[1]));
    assert_eq!(ids, [&class.code, &removed[0].id, &kept[0].id]);
    assert_eq!(lines[0][3..], ["playing", "Kalah", "round 1 of 1, 2 players"]);
    assert!(!list.contains("Ana"));

    let streams = [
        server.attend(&removed[0]),
        server.attend(&board[0]),
        class.attend(&server, &class.organiser, ""),
    ];
    // Each request may come before the server has noticed, or after.
    printed(&server, &["--remove", &removed[0].id]);
    server.sow(&removed[0], 1, 'A');
    printed(&server, &["--remove", &class.code.to_lowercase()]);
    class.decide(&server, "rename", json!({"player": "p1", "name": "Eve"}));
    for mut stream in streams {
        while stream.next().is_some() {}
    }
    for _ in 0..2 {
        server.sow(&removed[0], 1, 'A').refused(404, "unknown_match");
        server.sow(&board[0], 1, 'A').refused(404, "unknown_match");
        server.get(&class.path("")).refused(404, "unknown_tournament");
        server.play(&kept, "A");
        server.crash_and_restart();
    }
    let again = server.run(Command::new(PROGRAM), "--remove", class.code.as_ref());
    assert!(complaint_in(again).contains("there is no tournament"));
}

#[test]
fn a_tournament_goes_on_without_a_match_that_is_removed() {
    let server = Server::new();
    let class = Class::new(&server, json!({}), &["Ana", "Bo"]);
    let [south, _] = class.begin(&server, 1).remove(0);
    let mut stream = server.watch(&south);
    printed(&server, &["--remove", &south.id]);
    while stream.next().is_some() {}
    assert_eq!(class.decide(&server, "stop", json!({"number": 1})).ok()["status"], "over");
    assert_eq!(server.count("true"), 0);
}

#[test]
fn a_backup_brings_a_tournament_back_with_a_version_that_its_clients_will_take() {
    let mut server = Server::new();
    let class = Class::new(&server, json!({}), &["Ana", "Bo"]);
    let backup = server.data.path().join("backup");
    printed(&server, &["--backup", backup.to_str().unwrap()]);
    let heard = class.decide(&server, "round", json!({"number": 1})).ok();
    server.kill();
    printed(&server, &["--restore", backup.to_str().unwrap()]);
    server.start();
    let state = class.state(&server);
    assert!(state["round"] == 0 && state["version"].as_u64() > heard["version"].as_u64());
}

#[test]
fn metrics_are_on_an_address_of_their_own() {
    let (mut server, mut metrics) =
        (Server::with(&["--metrics", "127.0.0.1:0"]), Server::stopped(&[]));
    metrics.address =
        next_line(&mut server, "metrics are at http://").unwrap().replace("/metrics", "");
    let class = Class::new(&server, json!({}), &["Ana", "Bo"]);
    let board = class.begin(&server, 1).remove(0);
    let _stream = server.attend(&board[0]);
    server.play(&board, "Aa");

    let text = metrics.get("metrics").text;
    for line in [
        r#"mancala_request_seconds_count{route="/api/matches/{id}/move",status="200"} 2"#,
        "mancala_streams 1",
        "mancala_matches 1",
        "mancala_tournaments 1",
        "mancala_saving 1",
    ] {
        assert!(text.lines().any(|it| it == line), "{line} is not in {text}");
    }
    assert!(!text.contains(&class.code) && !text.contains("Ana"));
    assert_eq!([server.get("metrics"), metrics.get("api/health")].map(|it| it.status), [404; 2]);
}

#[test]
fn for_a_classroom_it_finds_the_site_and_tells_its_address_to_a_tournament() {
    let mut server = Server::stopped(&["--classroom", "--listen", "0.0.0.0:0"]);
    let (folder, mut command) = (server.data.path().join("mancala-site"), Command::new(PROGRAM));
    command.current_dir(server.data.path());
    assert!(complaint_in(command.arg("--classroom").output().unwrap()).contains("no site"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("index.html"), "the game").unwrap();
    server.start_through(command);
    server.address = server.address.replace("0.0.0.0", "127.0.0.1");
    assert_eq!(server.get("").text, "the game");

    assert!(next_line(&mut server, "on this machine, open http://localhost:").is_some());
    // A machine on no network has none.
    let others = next_line(&mut server, "on other devices, open ");
    let site = &Class::new(&server, json!({}), &[]).state(&server)["site"];
    assert_eq!(site.as_str(), others.as_ref().and_then(|it| it.split(' ').next()));
    assert!(!site.to_string().contains("//127."));
}
