//! A tournament and its people, in plain JSON.

use serde_json::{Value, json};

use crate::{
    client::{Answer, Player, Stream, text},
    program::Server,
};

#[derive(serde::Deserialize)]
pub struct Class {
    pub code: String,
    pub organiser: String,
    /// The tokens of `p1`, `p2` and so on.
    pub pupils: Vec<String>,
}

impl Class {
    pub fn new(server: &Server, body: Value, names: &[&str]) -> Self {
        let made = server.post("api/tournaments", body).json(201);
        let mut class =
            Self { code: text(&made["code"]), organiser: text(&made["token"]), pupils: Vec::new() };
        names.iter().for_each(|name| class.join(server, name));
        class
    }

    pub fn path(&self, route: &str) -> String {
        format!("api/tournaments/{}{route}", self.code)
    }

    pub fn join(&mut self, server: &Server, name: &str) {
        let joined = server.post(&self.path("/join"), json!({"name": name})).ok();
        self.pupils.push(text(&joined["token"]));
    }

    pub fn state(&self, server: &Server) -> Value {
        server.get(&self.path("")).ok()
    }

    pub fn decide(&self, server: &Server, route: &str, body: Value) -> Answer {
        self.ask_with(server, &self.organiser, route, body)
    }

    pub fn ask_with(&self, server: &Server, token: &str, route: &str, body: Value) -> Answer {
        let headers = [("authorization", &*format!("Bearer {token}"))];
        server.send("POST", &self.path(&format!("/{route}")), &headers, &body.to_string())
    }

    /// Returns South and North of each match.
    pub fn begin(&self, server: &Server, number: u32) -> Vec<[Player; 2]> {
        self.boards(&self.decide(server, "round", json!({"number": number})).ok())
    }

    /// South and North of each match of the state's latest round.
    pub fn boards(&self, state: &Value) -> Vec<[Player; 2]> {
        let is_board = |it: &&Value| it["round"] == state["round"] && it["match"].is_string();
        let seats = |it: &Value| {
            ["south", "north"].map(|side| {
                let number: usize = text(&it[side])[1..].parse().unwrap();
                Player { id: text(&it["match"]), token: self.pupils[number - 1].clone() }
            })
        };
        state["pairings"].as_array().unwrap().iter().filter(is_board).map(seats).collect()
    }

    pub fn attend(&self, server: &Server, token: &str, query: &str) -> Stream {
        let headers = [("authorization", &*format!("Bearer {token}"))];
        server.stream(&(self.path("/stream") + query), &headers)
    }
}

/// One field of each of a state's players or pairings.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}
