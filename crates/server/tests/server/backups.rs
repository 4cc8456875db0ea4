//! `--backup` and `--restore`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::json;
use tempfile::TempDir;

use crate::program::{PROGRAM, Server, complaint_in};

/// Standard output, and then the log.
#[track_caller]
fn done(server: &Server, flag: &str, file: &Path) -> String {
    let output = server.run(Command::new(PROGRAM), flag, file);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn refused(server: &Server, flag: &str, file: &Path) -> String {
    complaint_in(server.run(Command::new(PROGRAM), flag, file))
}

fn place() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("copy.sqlite");
    (folder, file)
}

#[test]
fn a_backup_of_a_running_server_can_be_played_on() {
    let (server, mut restored) = (Server::new(), Server::stopped(&[]));
    let players = server.pair(json!({}));
    server.play(&players, "CF");
    assert_eq!(done(&server, "--backup", &restored.database_path()), "");
    assert_eq!(fs::read_dir(restored.data.path()).unwrap().count(), 1);
    assert!(refused(&server, "--backup", &restored.database_path()).contains("exists already"));
    restored.start();
    assert_eq!(restored.sow(&players[1], 3, 'a').ok()["moves"], "CFa");
}

#[cfg(unix)]
#[test]
fn a_backup_that_fails_or_is_killed_leaves_no_file_of_its_name() {
    use crate::program::short_of_room;

    let (server, (folder, copy)) = (Server::new(), place());
    server.pair(json!({}));
    assert!(
        complaint_in(server.run(short_of_room(false), "--backup", &copy)).contains("make room")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(server.run(short_of_room(true), "--backup", &copy).status.code(), None);
    assert!(!copy.exists());
    done(&server, "--backup", &copy);
}

#[test]
fn after_a_restore_no_stale_log_is_read_and_versions_go_on_rising() {
    let (mut server, (_folder, copy)) = (Server::new(), place());
    let players @ [south, north] = &server.pair(json!({}));
    server.play(players, "CF");
    done(&server, "--backup", &copy);
    assert!(refused(&server, "--restore", &copy).contains("another server"));

    for is_by_hand in [false, true, false] {
        server.sow(north, 3, 'a').ok();
        let heard = server.sow(south, 4, 'A').ok()["version"].as_u64().unwrap();
        let later = server.create(json!({}));
        server.kill();
        assert!(server.data.path().join("matches.sqlite-wal").exists());
        if is_by_hand {
            fs::copy(&copy, server.database_path()).unwrap();
        } else {
            let said = done(&server, "--restore", &copy);
            let aside = said.strip_prefix("restored 1 match; the old database is in ").unwrap();
            let old = rusqlite::Connection::open(Path::new(aside.trim()).join("matches.sqlite"));
            let find = "SELECT id FROM matches WHERE id = ?1";
            assert!(old.unwrap().prepare(find).unwrap().exists([&later.id]).unwrap());
        }
        server.start();
        let state = server.state(south);
        assert_eq!((&state["moves"], server.count("true")), (&json!("CF"), 1));
        assert!(state["version"].as_u64().unwrap() > heard, "{state} after {heard}");
        server.crash_and_restart();
        assert_eq!(server.state(south), state);
    }
}

#[test]
fn a_backup_that_is_not_whole_is_refused_and_nothing_changes() {
    let (mut server, (_folder, copy)) = (Server::new(), place());
    let players = server.pair(json!({}));
    done(&server, "--backup", &copy);
    server.play(&players, "CF");
    server.kill();

    let whole = fs::read(&copy).unwrap();
    let mut garbled = whole.clone();
    garbled[whole.windows(9).position(|it| it == br#""names":{"#).unwrap()] = 0xFF;
    let other = copy.with_file_name("notes.sqlite");
    rusqlite::Connection::open(&other).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    let notes = fs::read(&other).unwrap();
    let files = || fs::read_dir(server.data.path()).unwrap().count();
    let before = files();
    for bytes in [&[][..], b"My notes", &whole[..whole.len() / 2], &garbled, &notes] {
        fs::write(&copy, bytes).unwrap();
        let complaint = refused(&server, "--restore", &copy);
        assert!(complaint.contains("damaged") && complaint.contains("earlier"), "{complaint}");
    }
    assert!(refused(&server, "--restore", &copy.with_extension("db")).contains("no file"));
    assert_eq!(files(), before);
    server.start();
    assert_eq!(server.state(&players[0])["moves"], "CF");
}

#[test]
fn a_damaged_database_is_replaced_by_a_copy_of_version_1() {
    let (mut server, (_folder, copy)) = (Server::stopped(&[]), place());
    fs::write(server.database_path(), "Not a database").unwrap();
    fs::write(&copy, include_bytes!("../data/version-1.sqlite")).unwrap();
    assert!(done(&server, "--restore", &copy).starts_with("restored 4 matches; "));
    server.start();
    assert_eq!(server.get("api/matches/khh257vaf4r25b").ok()["moves"], "CFa");
}

#[test]
fn a_damaged_match_is_named_and_is_backed_up_and_restored_with_the_rest() {
    let (server, (_folder, copy)) = (Server::new(), place());
    let [damaged, _] = [(); 2].map(|()| server.create(json!({})));
    server
        .database()
        .execute("UPDATE matches SET live = '{' WHERE id = ?1", [&damaged.id])
        .unwrap();
    assert!(done(&server, "--backup", &copy).contains(&format!("{} is damaged", damaged.id)));
    let restored = Server::stopped(&[]);
    assert_eq!(done(&restored, "--restore", &copy), "restored 2 matches\n");
    assert_eq!(restored.count("live = '{'"), 1);
}
