//! The manual's settings for nginx and Caddy, in the real programs. With both installed:
//! `cargo test --test server proxies -- --ignored`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, Command},
};

use serde_json::json;
use socket2::{Domain, Socket, Type};
use tempfile::TempDir;

use crate::{
    class::Class,
    program::{PATIENCE, Server, wait_until},
};

/// Each visitor comes from an address of its own, 127.0.0.N.
const VISITORS: std::ops::Range<u8> = 10..20;
const STREAMS_EACH: usize = 300;
const CDN: u8 = 200;

struct Proxy {
    server: Server,
    address: SocketAddr,
    folder: TempDir,
    process: Option<Child>,
}

impl Proxy {
    fn new(more_flags: &[&str]) -> Self {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let (cdn, most) = (format!("127.0.0.{CDN}"), STREAMS_EACH.to_string());
        let flags = ["--trust-proxy", "127.0.0.1", "--trust-proxy", &cdn];
        let server =
            Server::with(&[&flags[..], &["--streams-per-address", &most], more_flags].concat());
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        Self { server, address, folder: TempDir::new().unwrap(), process: None }
    }

    /// The manual's first block that begins so, with this test's addresses.
    fn settings(&self, beginning: &str) -> String {
        let manual = include_str!("../../../../docs/hosting.md");
        let block = manual.split("```").find_map(|block| block.strip_prefix(beginning)).unwrap();
        block
            .replace("127.0.0.1:8080", &self.server.address)
            .replace("192.0.2.0/24", &format!("127.0.0.{CDN}"))
            .replace("mancala.example.org", &format!("http://{}", self.address))
    }

    fn start(&mut self, program: &str, flags: &[&str], settings: &str) {
        let (folder, mut command) = (self.folder.path(), Command::new(program));
        fs::write(folder.join("settings"), settings).unwrap();
        command.args(flags).current_dir(folder).env("HOME", folder);
        self.process = Some(command.spawn().unwrap());
        wait_until(|| TcpStream::connect(self.address).is_ok());
    }

    /// `main` goes outside `http`, and `shared` inside it but outside `server`.
    fn start_nginx(&mut self, [main, shared]: [&str; 2], locations: &str) {
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = folders.map(|name| format!("{name}_temp_path {name};")).concat();
        let server = format!("server {{ listen {}; {locations} }}", self.address);
        let http = format!("access_log off; {folders} {shared}\n{server}");
        let settings = format!("daemon off; pid pid; {main}\nhttp {{ {http} }}");
        self.start("nginx", &["-p", ".", "-c", "settings", "-e", "stderr"], &settings);
    }

    /// The status, and the rest of the answer.
    fn get(&self, path: &str, from: u8, claims_to_be: u8) -> (u16, BufReader<TcpStream>) {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from(([127, 0, 0, from], 0)).into()).unwrap();
        socket.connect(&self.address.into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers = format!("Host: {}\r\nX-Forwarded-For: 127.0.0.{claims_to_be}", self.address);
        let mut socket = TcpStream::from(socket);
        socket.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
        let (mut answer, mut first) = (BufReader::new(socket), String::new());
        answer.read_line(&mut first).unwrap();
        (first.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), answer)
    }

    fn check(&self, site: &str) {
        let players = self.server.pair(json!({}));
        let path = format!("{site}{}", players[0].path("stream"));
        let (full, fresh) = (VISITORS.start, VISITORS.end);
        let mut streams = Vec::new();
        for visitor in VISITORS.flat_map(|visitor| [visitor; STREAMS_EACH]) {
            let (status, stream) = self.get(&path, visitor, fresh);
            assert_eq!(status, 200, "after {} streams", streams.len());
            streams.push(stream);
        }
        self.server.play(&players, "C");
        for stream in &mut streams {
            assert!(stream.lines().any(|line| line.unwrap().contains(r#""moves":"C""#)));
        }
        // Only the CDN is believed about whose request it is.
        let senders = [(full, fresh), (fresh, full), (CDN, full), (CDN, fresh)];
        let statuses = senders.map(|(from, claims_to_be)| self.get(&path, from, claims_to_be).0);
        assert_eq!(statuses, [429, 200, 429, 200]);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            // Killed outright, nginx would leave its worker running.
            _ = Command::new("sh").args(["-c", &format!("kill {}", process.id())]).status();
            _ = process.wait();
        }
    }
}

#[test]
#[ignore = "needs nginx"]
fn nginx_carries_thousands_of_streams_and_names_the_visitor() {
    let mut proxy = Proxy::new(&[]);
    let settings = proxy.settings("nginx");
    let (main, location) = settings.split_once("\n\n").unwrap();
    proxy.start_nginx([main, ""], location);
    proxy.check("/mancala/");
}

#[test]
#[ignore = "needs nginx"]
fn nginx_routes_each_tournament_and_match_to_the_server_that_has_it() {
    let (mut proxy, second) = (Proxy::new(&["--shard", "C"]), Server::with(&["--shard", "D"]));
    let settings = proxy.settings("nginx\nupstream").replace("127.0.0.1:8081", &second.address);
    let (shared, location) = settings.split_once("\n\n").unwrap();
    proxy.start_nginx(["events {}", &format!("upstream{shared}")], location);
    let mut front = Server::stopped(&[]);
    front.address = proxy.address.to_string();

    let classes = [(); 4].map(|()| Class::new(&front, json!({}), &["Ana", "Bo"]));
    for mut class in classes {
        class.code = format!("%20{}", class.code.to_lowercase());
        let mut screen = class.attend(&front, &class.organiser, "?boards");
        let players = class.begin(&front, 1).remove(0);
        front.play(&players, "Aa");
        screen.until(|state| state["pairings"][0]["moves"] == "Aa");
        front.act(&players[0], "resign", json!({})).ok();
        screen.until(|state| state["status"] == "over");
    }
    assert_eq!([&proxy.server, &second].map(|it| it.count("tournament IS NOT NULL")), [2, 2]);

    front.play(&second.pair(json!({})), "A");
    let host = front.create(json!({"open": true}));
    let _stream = front.attend(&host);
    (0..2).for_each(|_| assert_eq!(front.get("api/lobby").ok()["matches"][0]["id"], host.id));
}

#[test]
#[ignore = "needs Caddy"]
fn caddy_carries_thousands_of_streams_and_names_the_visitor() {
    let mut proxy = Proxy::new(&[]);
    let options = "{\nadmin off\ndefault_bind 127.0.0.1\ngrace_period 1s\nlog {\nlevel FATAL\n}\n}";
    let settings = format!("{options}{}", proxy.settings("caddyfile"));
    proxy.start("caddy", &["run", "--adapter", "caddyfile", "--config", "settings"], &settings);
    proxy.check("/");
}
