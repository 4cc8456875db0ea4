//! Draws, takebacks and rematches.

use serde_json::{Value, json};

use crate::{
    client::{Player, text},
    program::Server,
};

#[test]
fn a_draw_needs_both_and_cannot_be_pressed_on_someone() {
    let server = Server::new();
    let [south, north] = server.pair(json!({}));
    server.say(&north, "draw", "accept").refused(409, "no_offer");
    assert_eq!(server.act(&south, "draw", json!({})).ok()["offers"]["draw"], "south");
    server.say(&south, "draw", "accept").refused(409, "no_offer");
    assert_eq!(server.say(&north, "draw", "decline").ok()["offers"]["draw"], Value::Null);
    server.say(&south, "draw", "offer").refused(409, "declined");

    server.sow(&south, 1, 'A').ok();
    server.say(&south, "draw", "offer").ok();
    let end = server.say(&north, "draw", "accept").ok();
    assert_eq!((&end["reason"], &end["winner"]), (&json!("agreement"), &Value::Null));
    assert_eq!(end["score"], json!({"wins": {"south": 0, "north": 0}, "draws": 1}));
}

#[test]
fn a_takeback_undoes_the_askers_move_which_a_late_copy_cannot_replay() {
    let server = Server::new();
    let players @ [south, north] = &server.pair(json!({}));
    server.say(south, "takeback", "offer").refused(409, "no_takeback");
    server.play(players, "CFa");
    assert_eq!(server.say(south, "takeback", "offer").ok()["moves"], "CFa");
    let state = server.say(north, "takeback", "accept").ok();
    assert_eq!((&state["moves"], &state["takebacks"]), (&json!("C"), &json!(1)));
    server.say(north, "takeback", "accept").refused(409, "no_offer");

    let sent = |takebacks: u32| json!({"number": 2, "move": "F", "takebacks": takebacks});
    server.act(south, "move", sent(0)).refused(409, "stale_move");
    assert_eq!(server.act(south, "move", sent(1)).ok()["moves"], "CF");
}

#[test]
fn a_takeback_that_is_asked_for_again_with_its_key_is_no_new_offer() {
    let mut server = Server::new();
    let players @ [south, north] = &server.pair(json!({}));
    server.play(players, "CFa");
    server.act(south, "takeback", json!({"key": 7})).ok();
    let agreed = server.say(north, "takeback", "accept").ok();
    server.crash_and_restart();
    assert_eq!(server.act(south, "takeback", json!({"key": 7})).ok(), agreed);
    assert_eq!(
        server.act(south, "takeback", json!({"key": 8})).ok()["offers"]["takeback"],
        "south"
    );
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_tokens_the_clock_and_the_score() {
    let mut server = Server::new();
    let [ana, bo] = server.pair(json!({"setup": "game=oware", "clock": "3+2"}));
    server.say(&ana, "rematch", "offer").refused(409, "not_over");
    server.sow(&ana, 1, 'A').ok();
    server.act(&bo, "resign", json!({})).ok();
    let mut stream = server.watch(&ana);
    assert_eq!(server.say(&bo, "rematch", "offer").ok()["rematch"], Value::Null);
    let id = text(&server.say(&ana, "rematch", "accept").ok()["rematch"]);
    assert_eq!(stream.until(|state| !state["rematch"].is_null())["rematch"], id);

    server.crash_and_restart();
    assert_eq!(server.say(&ana, "rematch", "accept").ok()["rematch"], id);
    assert_eq!((server.count("true"), text(&server.state(&ana)["moves"])), (2, "A".into()));
    let [ana, bo] = [ana, bo].map(|player| Player { id: id.clone(), ..player });
    server.sow(&ana, 1, 'B').refused(409, "not_your_turn");
    let state = server.sow(&bo, 1, 'B').ok();
    assert_eq!(["game", "clock", "moves"].map(|field| text(&state[field])), ["Oware", "3+2", "B"]);
    assert_eq!(state["names"], json!({"south": "Bo", "north": "Ana"}));
    assert_eq!(state["score"]["wins"], json!({"south": 0, "north": 1}));
    let end = server.act(&bo, "resign", json!({})).ok();
    assert_eq!(end["score"]["wins"], json!({"south": 0, "north": 2}));
}
