//! Just enough HTTP for this server, so that the generator leaves it most of the CPU.

use std::{collections::VecDeque, sync::Mutex, time::Duration};

use anyhow::{Context, Result, ensure};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    sync::Semaphore,
    time::Instant,
};

/// The server closes a connection that has been idle a little longer.
const MOST_IDLE: Duration = Duration::from_secs(20);

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    async fn open(address: &str) -> Result<Self> {
        let socket = TcpStream::connect(address).await.context("cannot connect")?;
        socket.set_nodelay(true)?;
        Ok(Self(BufReader::new(socket)))
    }

    /// Sends a request such as `GET /api/health`, and returns the length of the answer's body.
    async fn ask(&mut self, request: &str, token: &str, body: &str) -> Result<usize> {
        let text = format!(
            "{request} HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {token}\r\n\
             content-length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.write_all(text.as_bytes()).await?;
        let (status, mut length) = (self.line().await?, 0);
        ensure!(status.starts_with("HTTP/1.1 20"), "{request} got {}", status.trim());
        loop {
            match self.line().await?.trim().split_once(": ") {
                Some(("content-length", value)) => length = value.parse()?,
                Some(_) => {}
                None => return Ok(length),
            }
        }
    }

    pub async fn event<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(serde_json::from_str(&self.event_text().await?)?)
    }

    /// The server writes each event as one chunk, so the chunks' own lines can be skipped.
    pub async fn event_text(&mut self) -> Result<String> {
        loop {
            if let Some(json) = self.line().await?.strip_prefix("data: ") {
                return Ok(json.into());
            }
        }
    }

    async fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.0.read_line(&mut line).await? > 0, "the server closed a connection");
        Ok(line)
    }
}

pub struct Pool {
    address: String,
    places: Semaphore,
    /// Each with when it was last used, the oldest first.
    idle: Mutex<VecDeque<(Connection, Instant)>>,
}

impl Pool {
    pub fn new(address: &str, size: u32) -> Self {
        let places = Semaphore::new(size as usize);
        Self { address: address.into(), places, idle: Mutex::default() }
    }

    pub async fn call<T: DeserializeOwned>(
        &self,
        request: &str,
        token: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        let _place = self.places.acquire().await?;
        let idle = self.idle.lock().expect("nothing panics with the lock").pop_front();
        let mut connection = match idle.filter(|(_, used)| used.elapsed() < MOST_IDLE) {
            Some((connection, _)) => connection,
            None => Connection::open(&self.address).await?,
        };
        let length = connection.ask(request, token, &serde_json::to_string(body)?).await?;
        let mut answer = vec![0; length];
        connection.0.read_exact(&mut answer).await?;
        let idle = (connection, Instant::now());
        self.idle.lock().expect("nothing panics with the lock").push_back(idle);
        Ok(serde_json::from_slice(&answer)?)
    }

    pub async fn stream(&self, path: &str, token: &str) -> Result<Connection> {
        // So that no more connections are opened at once than the server's backlog holds.
        let _place = self.places.acquire().await?;
        let mut connection = Connection::open(&self.address).await?;
        connection.ask(&format!("GET {path}"), token, "").await?;
        Ok(connection)
    }
}
