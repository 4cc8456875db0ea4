//! Speaks to the server in plain JSON, as a script would, so that a renamed field fails a test.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};
use ureq::{Agent, Body, BodyReader, http};

use crate::program::{PATIENCE, Server};

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: http::HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn read(response: http::Response<Body>) -> Self {
        let (head, mut body) = response.into_parts();
        let text = body.read_to_string().unwrap();
        Self { status: head.status.as_u16(), headers: head.headers, text }
    }

    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.json(200)
    }

    /// Returns the cause.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let refusal = self.json(status);
        assert_eq!(refusal["code"], code, "{refusal}");
        text(&refusal["error"])
    }
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
}

impl Player {
    pub fn seated(answer: &Value) -> Self {
        Self { id: text(&answer["id"]), token: text(&answer["token"]) }
    }

    pub fn path(&self, route: &str) -> String {
        format!("api/matches/{}/{route}", self.id)
    }

    pub fn authorization(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

pub struct Stream(pub BufReader<BodyReader<'static>>);

impl Stream {
    /// `None` once the server has ended it in good order.
    pub fn next(&mut self) -> Option<Value> {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        lines.find_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).find(is_wanted).expect("the stream ended")
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

impl Server {
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<http::Response<Body>, ureq::Error> {
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let config = config.http_status_as_error(false).timeout_global(Some(PATIENCE));
        let request = http::Request::builder().method(method);
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let request = request.uri(format!("http://{}/{path}", self.address));
        let agent = config.build().new_agent();
        if method == "POST" { agent.run(request.body(body)?) } else { agent.run(request.body(())?) }
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        Answer::read(self.request(method, path, headers, body).unwrap())
    }

    /// For what a well-behaved client would not send. Reads until the server closes.
    pub fn send_raw(&self, request: &str) -> String {
        let (mut socket, mut answer) = (self.connect(), String::new());
        socket.write_all(request.as_bytes()).unwrap();
        socket.read_to_string(&mut answer).unwrap();
        answer
    }

    pub fn connect(&self) -> TcpStream {
        let socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, &[("content-type", "application/json")], &body.to_string())
    }

    pub fn state(&self, player: &Player) -> Value {
        self.get(&format!("api/matches/{}", player.id)).ok()
    }

    pub fn create(&self, body: Value) -> Player {
        Player::seated(&self.post("api/matches", body).json(201))
    }

    /// A match that has begun. Returns South and North.
    pub fn pair(&self, mut body: Value) -> [Player; 2] {
        (body["side"], body["name"]) = ("south".into(), "Ana".into());
        let south = self.create(body);
        let north = Player::seated(&self.post(&south.path("join"), json!({"name": "Bo"})).ok());
        [south, north]
    }

    pub fn act(&self, player: &Player, route: &str, body: Value) -> Answer {
        let headers = [("authorization", &*player.authorization())];
        self.send("POST", &player.path(route), &headers, &body.to_string())
    }

    pub fn say(&self, player: &Player, offer: &str, say: &str) -> Answer {
        self.act(player, offer, json!({"say": say}))
    }

    pub fn sow(&self, player: &Player, number: usize, letter: char) -> Answer {
        self.act(player, "move", json!({"number": number, "move": letter}))
    }

    /// Plays a match's first moves, and returns the state after them.
    pub fn play(&self, [south, north]: &[Player; 2], moves: &str) -> Value {
        let sow = |(number, letter): (usize, char)| {
            self.sow(if letter.is_uppercase() { south } else { north }, number, letter).ok()
        };
        Vec::from_iter((1..).zip(moves.chars()).map(sow)).pop().unwrap()
    }

    /// Opens a stream as someone who has only the link.
    pub fn watch(&self, player: &Player) -> Stream {
        self.stream(&player.path("stream"), &[])
    }

    pub fn attend(&self, player: &Player) -> Stream {
        self.stream(&player.path("stream"), &[("authorization", &player.authorization())])
    }

    pub fn stream(&self, path: &str, headers: &[(&str, &str)]) -> Stream {
        let response = self.request("GET", path, headers, "").unwrap();
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Stream(BufReader::new(response.into_body().into_reader()))
    }
}
