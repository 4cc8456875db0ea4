//! Live play through proxies and HTTPS, and what is said when those fail.

use std::{env, process::Command};

use serde_json::json;

use crate::{driver::*, relay, server::Server};

#[test]
fn a_match_goes_on_behind_a_proxy_that_holds_the_stream_back() {
    let server = Server::start();
    for passes_the_head in [true, false] {
        let bot = server.invite(json!({"side": "south", "name": "Bo"}));
        let proxy = relay::buffering(&server, passes_the_head);
        let mut game = Game::start("--speed 20");
        game.paste(&bot.invitation.replace(server.address(), &proxy));
        game.wait_for("Bo invites you");
        game.press("Join");
        game.wait_for("Bo is not connected");
        game.wait_until("Bo sees them", |_| bot.state()["connected"]["north"] == true);
        bot.play("A");
        game.wait_until("it is asked", |game| game.moves() == "A" && game.turn() == Turn::Waiting);
        game.play("a");
        game.wait_until("the server has it", |_| bot.state()["moves"] == "Aa");
        bot.post("resign", json!({}));
        game.wait_for("Bo resigned.");
    }
}

#[test]
fn a_failed_connection_is_told_with_its_cause() {
    let mut server = Server::start();
    let link = server.invite(json!({})).invitation;
    let mut game = Game::start("");
    game.paste(&link.replace(&server.site, &format!("https://{}/", relay::https(&server))));
    game.wait_for("does not trust the certificate of 127.0.0.1");
    server.kill();
    game.paste(&link);
    game.wait_for("did not answer");
    game.assert_shows("refused");
}

/// The environment belongs to a whole process, so each case runs this test again in a new one.
#[test]
fn the_systems_proxy_and_certificates_are_used() {
    if let (Ok(link), Ok(words)) = (env::var("CASE_LINK"), env::var("CASE_SHOWS")) {
        let mut game = Game::start("");
        game.paste(&link);
        game.wait_until("it has an answer", |game| !game.shows("Asking"));
        return game.assert_shows(&words);
    }
    let server = Server::start();
    let near = server.invite(json!({"name": "Bo"})).invitation;
    // Only the proxy knows this name.
    let far = near.replace(server.address(), "mancala.test");
    let [open, closed] = [true, false].map(|is_open| relay::tunnel(&server, is_open));
    let (with_password, blamed) = (format!("ana:secret@{closed}"), format!("The proxy {closed} "));
    let secure = near.replace(&server.site, &format!("https://{}/", relay::https(&server)));
    let mut cases = vec![
        ("ALL_PROXY", open.as_str(), &far, "Bo invites you"),
        ("ALL_PROXY", &with_password, &far, &blamed),
        ("ALL_PROXY", &closed, &near, "Bo invites you"),
    ];
    if cfg!(target_os = "linux") {
        cases.push(("SSL_CERT_FILE", relay::CERTIFICATE, &secure, "Bo invites you"));
    }
    for (name, value, link, words) in cases {
        let output = Command::new(env::current_exe().unwrap())
            .args(["--exact", "network::the_systems_proxy_and_certificates_are_used"])
            .envs([(name, value), ("NO_PROXY", ""), ("CASE_LINK", link), ("CASE_SHOWS", words)])
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{name}={value}: {report}");
    }
}
