//! `mancala-cli join`, against the real server.

use std::{
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    driver::SPACE,
    programs::{failing_once, starter},
    server::{Bot, Server, beside_the_game, get, post},
};

/// It is killed if a test fails, or it would wait for its server for ever.
struct Joined(Child);

impl Joined {
    fn start(invitation: &str, player: &str) -> Self {
        let mut command = Command::new(beside_the_game("mancala-cli"));
        command.args(["join", invitation, "--player", &player.replace(SPACE, " ")]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().expect("`cargo xtask test game` builds it"))
    }

    /// Its exit status, and the last lines of its standard output and its standard error.
    fn end(mut self) -> (i32, String, String) {
        let status = wait_for(|| self.0.try_wait().unwrap());
        let last =
            |text: std::io::Result<String>| text.unwrap().lines().last().unwrap_or("").into();
        let output = std::io::read_to_string(self.0.stdout.take().unwrap());
        let log = std::io::read_to_string(self.0.stderr.take().unwrap());
        (status.code().unwrap(), last(output), last(log))
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.kill();
    }
}

#[track_caller]
fn wait_for<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let look = |_| found().or_else(|| (thread::sleep(Duration::from_millis(10)), None).1);
    (0..12_000).find_map(look).expect("it never came")
}

/// The state once South is to move, or the match is over.
fn souths_turn(south: &Bot) -> Value {
    let is_due = |state: &Value| !state["next"]["south"].is_null() || state["status"] == "over";
    wait_for(|| Some(south.state()).filter(is_due))
}

#[test]
fn a_level_and_a_program_play_to_the_end_through_a_restart_of_the_server() {
    let (mut server, bots) = (Server::start(), TempDir::new().unwrap());
    let ana = starter(&bots, "ana", "return legal[0]");
    for (player, name, setup) in
        [("easy", "easy", "seeds=3"), (&ana, "ana", "game=sungka&seeds=3&rounds=1&together")]
    {
        let south = server.invite(json!({"side": "south", "setup": setup}));
        let (joined, mut moves) = (Joined::start(&south.invitation, player), 0);
        let end = loop {
            let state = souths_turn(&south);
            let Some(letter) = state["legal"]["south"].as_str().unwrap().get(..1) else {
                break state;
            };
            moves += 1;
            if moves == 2 {
                server.restart();
            }
            south.play(letter);
        };
        assert_eq!((&end["reason"], &end["names"]["north"]), (&json!("rules"), &json!(name)));
        let outcome =
            end["winner"].as_str().map_or("draw", |it| if it == "north" { "win" } else { "loss" });
        let (status, last, _) = joined.end();
        assert_eq!(
            (status, last),
            (0, format!("{outcome}\trules\t{}", end["result"].as_str().unwrap()))
        );
        assert!(moves >= 2);
    }
}

#[test]
fn a_faulty_player_takes_no_seat_and_a_program_that_fails_resigns() {
    let (server, bots) = (Server::start(), TempDir::new().unwrap());
    let south = server.invite(json!({"side": "south"}));
    for (link, player, named) in [
        ("nonsense", "easy", "<INVITATION>"),
        (&south.invitation, "sharp", "sharp"),
        (&south.invitation, "uci:./no-such-bot", "cannot start"),
    ] {
        let (status, _, error) = Joined::start(link, player).end();
        assert!(status == 2 && error.contains(named), "{error}");
    }
    assert_eq!(south.state()["status"], "waiting");

    let joined =
        Joined::start(&south.invitation, &starter(&bots, "ana", &failing_once("return 9")));
    souths_turn(&south);
    south.post("draw", json!({}));
    wait_for(|| south.state()["offers"]["draw"].is_null().then_some(()));
    south.play("A");
    let (status, _, error) = joined.end();
    assert!(status == 2 && error.contains("resigned: ana played \"9\""), "{error}");
    assert_eq!(south.state()["reason"], "resignation");
}

#[test]
fn two_programs_and_a_level_play_every_round_of_a_tournament_through_a_restart() {
    let (mut server, bots) = (Server::start(), TempDir::new().unwrap());
    let api = format!("{}api/tournaments", server.site);
    let made = post(&api, "", &json!({"setup": "seeds=3", "clock": "none", "rounds": 3}));
    let [code, token] = ["code", "token"].map(|field| made[field].as_str().unwrap());
    let (api, link) = (format!("{api}/{code}"), format!("{}#tournament={code}", server.site));
    let ana = starter(&bots, "ana", "return legal[0]");
    let bo = starter(&bots, "bo", &failing_once("sys.exit()"));
    let joined = [&ana, &bo, "easy"].map(|player| Joined::start(&link, player));
    wait_for(|| get(&api)["players"].get(2).map(drop));
    for number in 1..=3 {
        post(&format!("{api}/round"), token, &json!({ "number": number }));
        if number == 2 {
            server.restart();
        }
        let is_over = |pairing: &Value| pairing["status"] == "over";
        wait_for(|| get(&api)["pairings"].as_array().unwrap().iter().all(is_over).then_some(()));
    }

    let end = get(&api);
    let ended_by = |reason: &str| {
        end["pairings"].as_array().unwrap().iter().filter(|it| it["reason"] == reason).count()
    };
    assert_eq!((ended_by("rules"), ended_by("resignation")), (2, 1), "{end}");
    for (joined, name) in joined.into_iter().zip(["ana", "bo", "easy"]) {
        let own = end["players"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
        let (status, last, _) = joined.end();
        let points = own["points"].as_f64().unwrap();
        assert_eq!((status, last), (0, format!("{}\t{name}\t{points}", own["rank"])));
    }
}
