//! What keeps the server from starting.

use std::{fs, process::Command};

use crate::program::{PROGRAM, Server, complaint_in};

/// The one line that it fails with.
fn complaint(folder_of: &Server, flags: &[&str]) -> String {
    let mut command = Command::new(PROGRAM);
    command.arg("--data").arg(folder_of.data.path()).args(flags);
    if !flags.contains(&"--listen") {
        command.args(["--listen", "127.0.0.1:0"]);
    }
    complaint_in(command.output().unwrap())
}

#[test]
fn a_bad_flag_is_named() {
    let (running, spare) = (Server::new(), Server::stopped(&[]));
    for flags in [
        ["--listen", "8080"],
        ["--listen", &running.address],
        ["--site", spare.data.path().to_str().unwrap()],
        ["--trust-proxy", "nginx"],
        ["--requests-per-second", "0"],
        ["--metrics", &running.address],
        ["--shard", "O"],
        ["--colour", "red"],
    ] {
        let complaint = complaint(&spare, &flags);
        assert!(complaint.contains(flags[0]), "{complaint}");
    }
}

#[test]
fn a_database_that_is_in_use_newer_or_damaged_is_left_alone() {
    let mut server = Server::new();
    assert!(complaint(&server, &[]).contains("another server"));
    server.kill();
    server.database().pragma_update(None, "user_version", 99).unwrap();
    assert!(complaint(&server, &[]).contains("newer server (version 99)"));

    let damaged = "These are the minutes of a meeting. ".repeat(100);
    fs::write(server.database_path(), &damaged).unwrap();
    assert!(complaint(&server, &[]).contains("not a database"));
    assert_eq!(fs::read_to_string(server.database_path()).unwrap(), damaged);
}

#[test]
fn a_database_that_is_empty_cut_short_or_overwritten_says_what_to_do() {
    let whole = include_bytes!("../data/version-1.sqlite");
    let mut overwritten = whole.to_vec();
    overwritten[4096..8192].fill(0xAA);
    for bytes in [&[][..], &whole[..60], &whole[..8192], &overwritten] {
        let server = Server::stopped(&[]);
        fs::write(server.database_path(), bytes).unwrap();
        let complaint = complaint(&server, &[]);
        assert!(complaint.contains("damaged") && complaint.contains("--restore"), "{complaint}");
        assert_eq!(fs::read(server.database_path()).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_says_what_to_do_and_keeps_no_later_start_from_working() {
    let mut server = Server::stopped(&[]);
    for matches in 0..2 {
        let full = crate::program::short_of_room(false);
        let complaint = complaint_in(server.run(full, "--listen", "127.0.0.1:0".as_ref()));
        assert!(complaint.contains("make room"), "{complaint}");
        server.start();
        assert_eq!(server.count("true"), matches);
        server.create(serde_json::json!({}));
        server.kill();
    }
}
