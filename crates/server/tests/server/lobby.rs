//! Open invitations.

use serde_json::json;

use crate::program::{Server, wait_until};

#[test]
fn an_invitation_is_listed_only_while_it_is_open_free_and_attended() {
    let server = Server::new();
    let listed = || server.get("api/lobby").ok()["matches"].clone();
    let open = json!({"open": true, "name": "Ana", "clock": "5+3", "setup": "game=oware"});
    let [host, private] = [open, json!({})].map(|body| server.create(body));
    let _others = (server.attend(&private), server.watch(&host));
    assert_eq!(listed(), json!([]));

    let stream = server.attend(&host);
    assert_eq!(listed(), json!([{"id": host.id, "game": "Oware", "clock": "5+3", "name": "Ana"}]));
    drop(stream);
    wait_until(|| listed() == json!([]));
    let _stream = server.attend(&host);
    assert_eq!(listed()[0]["id"], host.id);
    server.post(&host.path("join"), json!({})).ok();
    assert_eq!(listed(), json!([]));
}

#[test]
fn with_no_lobby_an_open_invitation_is_an_ordinary_one() {
    let server = Server::with(&["--no-lobby"]);
    assert!(server.state(&server.create(json!({"open": true}))).get("open").is_none());
    server.get("api/lobby").refused(404, "no_lobby");
}
