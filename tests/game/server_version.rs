//! A server that speaks another version of the API.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc,
    thread,
};

use crate::driver::*;

#[test]
fn it_is_named_as_the_cause_and_asked_nothing_else() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (site, (heard, requests)) = (listener.local_addr().unwrap(), mpsc::channel());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            _ = heard.send(head[0].clone());
            let body = r#"{"mancala_api":2,"saving":true}"#;
            _ = write!(stream, "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{body}\n");
        }
    });
    let mut game = Game::start(&format!("--server http://{site}/"));
    game.press("Friends > Live > Get a link");
    game.wait_for("needs a newer version");
    game.paste(&format!("http://{site}/#join=abc"));
    game.wait_until("it is said again", |game| {
        !game.has_control("Get a link") && game.shows("needs a newer version")
    });
    let requests = Vec::from_iter(requests.try_iter());
    assert!(requests.iter().all(|it| it.starts_with("GET /api/health")), "{requests:?}");
}
