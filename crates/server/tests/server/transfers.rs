//! A seat that goes to another device.

use serde_json::json;

use crate::{client::Player, program::Server};

#[test]
fn a_code_gets_its_makers_seat_once_and_only_in_its_match() {
    let server = Server::new();
    let ([south, north], [elsewhere, _]) = (server.pair(json!({})), server.pair(json!({})));
    server.post(&north.path("transfer"), json!({})).refused(401, "no_token");
    let stranger = Player { id: north.id.clone(), ..elsewhere.clone() };
    server.act(&stranger, "transfer", json!({})).refused(403, "wrong_token");

    let [replaced, code] = [(); 2].map(|()| server.act(&north, "transfer", json!({})).ok());
    server.act(&south, "transfer", json!({})).ok();
    server.post(&north.path("join"), replaced).refused(403, "unknown_transfer");
    server.post(&elsewhere.path("join"), code.clone()).refused(403, "unknown_transfer");
    let seat = server.post(&north.path("join"), code.clone()).ok();
    assert_eq!(seat, json!({"id": north.id, "token": north.token, "side": "north"}));
    server.post(&north.path("join"), code).refused(403, "unknown_transfer");
}
