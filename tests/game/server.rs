//! The real server, on a port of its own.

use std::{
    env::consts::EXE_SUFFIX,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Server {
    /// Such as `http://127.0.0.1:41234/`.
    pub site: String,
    data: TempDir,
    process: Option<Child>,
}

/// A player who uses the API alone.
pub struct Bot {
    pub invitation: String,
    token: String,
}

pub fn beside_the_game(program: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_mancala")).with_file_name(format!("{program}{EXE_SUFFIX}"))
}

impl Server {
    pub fn start() -> Self {
        let site = "http://127.0.0.1:0/".into();
        let mut server = Self { site, data: TempDir::new().unwrap(), process: None };
        server.restart();
        server
    }

    /// At the same address, with the same matches.
    pub fn restart(&mut self) {
        self.kill();
        let address = self.address();
        let mut command = Command::new(beside_the_game("mancala-server"));
        command.args(["--log", "error", "--listen", address, "--data"]).arg(self.data.path());
        let process = command.stdout(Stdio::piped()).spawn();
        let process = self.process.insert(process.expect("`cargo xtask test game` builds it"));
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        self.site = first.strip_prefix("listening on ").unwrap().into();
    }

    /// Such as `127.0.0.1:41234`.
    pub fn address(&self) -> &str {
        self.site.split('/').nth(2).unwrap()
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Moves the clocks on, with no waiting.
    pub fn skip_seconds(&mut self, seconds: u32) {
        self.kill();
        rusqlite::Connection::open(self.data.path().join("matches.sqlite"))
            .and_then(|it| it.execute("UPDATE play_time SET ms = ms + 1000 * ?1", [seconds]))
            .unwrap();
        self.restart();
    }

    pub fn lose_every_match(&mut self) {
        self.kill();
        self.data = TempDir::new().unwrap();
        self.restart();
    }

    /// The body is that of `POST api/matches`.
    pub fn invite(&self, body: Value) -> Bot {
        let seat = post(&format!("{}api/matches", self.site), "", &body);
        Bot::seated(format!("{}#join={}", self.site, seat["id"].as_str().unwrap()), &seat)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

pub fn get(url: &str) -> Value {
    let mut response = agent().get(url).call().unwrap();
    serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap()
}

pub fn post(url: &str, token: &str, body: &Value) -> Value {
    let request = agent().post(url).header("authorization", format!("Bearer {token}"));
    let mut response = request.send(body.to_string()).unwrap();
    let text = response.body_mut().read_to_string().unwrap();
    assert!(response.status().is_success(), "{url}: {text}");
    serde_json::from_str(&text).unwrap()
}

fn route(invitation: &str) -> String {
    invitation.replace("#join=", "api/matches/")
}

impl Bot {
    fn seated(invitation: String, seat: &Value) -> Self {
        Self { invitation, token: seat["token"].as_str().unwrap().into() }
    }

    pub fn join(invitation: &str, name: &str) -> Self {
        let seat = post(&format!("{}/join", route(invitation)), "", &json!({ "name": name }));
        Self::seated(invitation.into(), &seat)
    }

    /// The same player, in the rematch that has been agreed.
    pub fn in_rematch(&self) -> Self {
        let (site, _) = self.invitation.split_once('#').unwrap();
        let invitation = format!("{site}#join={}", self.state()["rematch"].as_str().unwrap());
        Self { invitation, token: self.token.clone() }
    }

    pub fn post(&self, action: &str, body: Value) -> Value {
        post(&format!("{}/{action}", route(&self.invitation)), &self.token, &body)
    }

    pub fn state(&self) -> Value {
        get(&route(&self.invitation))
    }

    pub fn play(&self, letters: &str) {
        for letter in letters.chars() {
            let side = if letter.is_uppercase() { "south" } else { "north" };
            self.post("move", json!({ "number": self.state()["next"][side], "move": letter }));
        }
    }
}

/// A tournament, and those of its people who use the API alone.
pub struct Class {
    pub link: String,
    organiser: String,
    /// Each player's id and token.
    pupils: Vec<(Value, String)>,
}

impl Class {
    /// The body is that of `POST api/tournaments`.
    pub fn on(server: &Server, body: Value) -> Self {
        let made = post(&format!("{}api/tournaments", server.site), "", &body);
        let link = format!("{}#tournament={}", server.site, made["code"].as_str().unwrap());
        Self { organiser: made["token"].as_str().unwrap().into(), ..Self::at(&link) }
    }

    /// One that someone else runs.
    pub fn at(link: &str) -> Self {
        Self { link: link.into(), organiser: String::new(), pupils: Vec::new() }
    }

    /// As the big screen shows it.
    pub fn code(&self) -> String {
        let code = self.link.split_once('=').unwrap().1;
        format!("{} {}", &code[..3], &code[3..])
    }

    fn route(&self) -> String {
        self.link.replace("#tournament=", "api/tournaments/")
    }

    pub fn enter(&mut self, names: impl IntoIterator<Item: ToString>) {
        for name in names {
            let seat = post(&(self.route() + "/join"), "", &json!({ "name": name.to_string() }));
            self.pupils.push((seat["player"].clone(), seat["token"].as_str().unwrap().into()));
        }
    }

    pub fn decide(&self, action: &str, body: Value) {
        post(&format!("{}/{action}", self.route()), &self.organiser, &body);
    }

    pub fn state(&self) -> Value {
        get(&self.route())
    }

    /// The seats of its own players in each match under way, South's first.
    pub fn boards(&self) -> Vec<Vec<Bot>> {
        let (state, site) = (self.state(), self.link.split_once('#').unwrap().0);
        let seats = |pairing: &Value| {
            let invitation = format!("{site}#join={}", pairing["match"].as_str().unwrap());
            let seat = |side: &&str| self.pupils.iter().find(|(id, _)| *id == pairing[side]);
            let bot = |(_, token): &(_, String)| Bot {
                invitation: invitation.clone(),
                token: token.clone(),
            };
            ["south", "north"].iter().filter_map(seat).map(bot).collect()
        };
        let pairings = state["pairings"].as_array().unwrap().iter();
        pairings.filter(|it| it["status"] == "playing").map(seats).collect()
    }
}
