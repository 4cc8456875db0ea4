//! When both choose at once, nothing tells what the first has chosen.

use serde_json::{Value, json};

use crate::{
    client::{Player, text},
    program::Server,
};

/// All that the second chooser and a watcher can learn once `hidden` is chosen, less the id.
/// `sides` are the first chooser's index and the second's.
fn all_that_shows(sides: [usize; 2], hidden: char) -> Vec<String> {
    let mut server = Server::with(&["--log", "debug"]);
    let players = server.pair(json!({"setup": "game=sungka&together", "clock": "5+0"}));
    let [first, second] = sides.map(|index| &players[index]);
    let mut stream = server.watch(second);
    let chosen = server.sow(first, sides[0] + 1, hidden).ok();
    assert_eq!(chosen["moves"], "");
    let mut shown = Vec::from(
        [chosen, stream.next().unwrap(), stream.next().unwrap()].map(|it| it.to_string()),
    );

    let look = |server: &Server, second: &Player| {
        let row = if sides[0] == 0 { 'A'..='H' } else { 'a'..='h' };
        let guesses =
            row.flat_map(|letter| [1, 2].map(|number| server.sow(second, number, letter)));
        let mut shown = Vec::from_iter(guesses.map(|answer| answer.json(409).to_string()));
        shown.push(server.say(second, "takeback", "offer").text);
        shown.push(server.state(second).to_string());
        shown.push(server.watch(second).next().unwrap().to_string());
        shown.push(server.get(&second.path("record")).text);
        shown
    };
    shown.extend(look(&server, second));
    server.crash_and_restart();
    shown.extend(look(&server, second));
    shown.push(server.act(second, "resign", json!({})).text);
    shown.extend(look(&server, second));
    shown.iter().map(|text| without_times(&text.replace(&second.id, "ID"))).collect()
}

/// Time passes here. The referee's tests compare these times, at one moment.
fn without_times(text: &str) -> String {
    let Ok(mut shown) = serde_json::from_str::<Value>(text) else { return text.into() };
    if let Some(Value::Object(times)) = shown.get_mut("first_turn_ms") {
        times.values_mut().for_each(|time| *time = time.is_u64().into());
    }
    shown.to_string()
}

#[test]
fn everything_looks_the_same_whatever_the_opener_chose() {
    assert_eq!(all_that_shows([0, 1], 'A'), all_that_shows([0, 1], 'E'));
}

#[test]
fn everything_looks_the_same_whatever_the_other_chose() {
    assert_eq!(all_that_shows([1, 0], 'a'), all_that_shows([1, 0], 'e'));
}

#[test]
fn a_choice_is_kept_through_a_crash_and_both_show_together() {
    let mut server = Server::new();
    let [south, north] = server.pair(json!({"setup": "game=sungka&together"}));
    assert_eq!(server.state(&south)["next"], json!({"south": 1, "north": 2}));
    server.sow(&north, 1, 'a').refused(409, "stale_move");
    server.sow(&north, 2, 'h').refused(409, "illegal_move");
    let waiting = server.sow(&north, 2, 'a').ok();
    assert_eq!(waiting["next"], json!({"south": 1, "north": null}));

    server.crash_and_restart();
    assert_eq!(server.sow(&north, 2, 'a').ok(), waiting);
    server.sow(&north, 2, 'b').refused(409, "not_your_turn");
    let mut stream = server.watch(&south);
    // Both end in their heads, so both choose again.
    assert_eq!(server.sow(&south, 1, 'A').ok()["next"], json!({"south": 3, "north": 4}));
    server.sow(&south, 3, 'B').ok();
    server.sow(&north, 4, 'a').refused(409, "illegal_move");
    server.sow(&north, 4, 'c').ok();
    assert_eq!([(); 4].map(|()| text(&stream.next().unwrap()["moves"])), ["", "Aa", "Aa", "AaBc"]);
}
