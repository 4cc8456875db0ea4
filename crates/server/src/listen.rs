//! Connections: taking them, turning them away, and closing them.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Router, http::StatusCode};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use mancala_referee::live::Refused;
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpSocket, TcpStream, lookup_host},
    sync::Semaphore,
    task::JoinSet,
    time::{sleep, timeout},
};
use tower::ServiceExt;
use tracing::{info, warn};

use crate::{App, routes::Sender};

/// After a restart every client comes back at once.
const BACKLOG: u32 = 4096;
/// The most that is held for a request's headers, or for a reader that has fallen behind.
const BUFFER_BYTES: usize = 32 * 1024;
/// How long a connection may take over a request's headers, or lie idle.
const HEADERS_WITHIN: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(1);
const STOP_WITHIN: Duration = Duration::from_secs(5);
const METRICS_READERS: usize = 8;
/// Past this many at once, a connection is closed without being told why.
static BEING_REFUSED: Semaphore = Semaphore::const_new(64);

pub async fn bind(flag: &str, address: &str) -> Result<TcpListener> {
    let bound = async {
        let address = lookup_host(address).await?.next().ok_or(io::ErrorKind::NotFound)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Unix this lets a restart have its port at once. On Windows it would share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bound.await.with_context(|| format!("--{flag}: cannot listen on {address}"))
}

/// Serves the metrics. They are outside the limits, since a full server is when they are wanted.
pub async fn serve_metrics(listener: TcpListener, routes: Router) {
    let places = Arc::new(Semaphore::new(METRICS_READERS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let (socket, routes) = (accept(&listener).await.0, routes.clone());
        let service = service_fn(move |request: Request<Incoming>| routes.clone().oneshot(request));
        let connection = http().keep_alive(false).serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move { drop((connection.await, place)) });
    }
}

/// Serves until `stop`. Then it ends the streams, and lets requests under way finish.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    app: &Arc<App>,
    stop: impl Future<Output = ()>,
) {
    let (mut stop, mut connections) = (pin!(stop), JoinSet::new());
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => {}
            (socket, peer) = accept(&listener) => {
                connections.spawn(attend(socket, peer, routes.clone(), app.clone()));
            }
        }
    }
    drop(listener);
    info!(connections = connections.len(), "stopping");
    app.stopping.send_replace(true);
    _ = timeout(STOP_WITHIN, async { while connections.join_next().await.is_some() {} }).await;
}

async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => return (socket, peer.ip()),
            Err(cause) => warn!(%cause, "cannot accept a connection"),
        }
        sleep(Duration::from_millis(100)).await;
    }
}

fn http() -> http1::Builder {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN).max_buf_size(BUFFER_BYTES);
    http
}

/// An error on a connection concerns only whoever is at its other end, so each is ignored.
async fn attend(mut socket: TcpStream, peer: IpAddr, routes: Router, app: Arc<App>) {
    let _permits = match app.limits.connection((!app.proxies.includes(peer)).then_some(peer)) {
        Ok(permits) => permits,
        Err(refused) => return turn_away(socket, &refused).await,
    };
    _ = socket.set_nodelay(true);
    #[cfg(target_os = "linux")]
    limit_unsent_data(&socket);

    let service = service_fn(|mut request: Request<Incoming>| {
        let sender = Sender(app.proxies.sender(peer, request.headers()));
        request.extensions_mut().insert(sender);
        routes.clone().oneshot(request)
    });
    let mut stopping = app.stopping.subscribe();
    {
        let mut connection = pin!(http().serve_connection(TokioIo::new(&mut socket), service));
        let is_stopping = tokio::select! {
            _ = connection.as_mut() => false,
            _ = stopping.wait_for(|&is_stopping| is_stopping) => true,
        };
        if is_stopping {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
            return;
        }
    }
    linger(socket).await;
}

/// Keeps little for a reader that has stopped or a phone that has gone silent, and soon drops it.
#[cfg(target_os = "linux")]
fn limit_unsent_data(socket: &TcpStream) {
    let socket = socket2::SockRef::from(socket);
    _ = socket.set_tcp_notsent_lowat(BUFFER_BYTES as u32);
    _ = socket.set_tcp_user_timeout(Some(Duration::from_secs(30)));
}

async fn turn_away(mut socket: TcpStream, refused: &Refused) {
    let Ok(_place) = BEING_REFUSED.try_acquire() else { return };
    let status = StatusCode::from_u16(refused.code.status()).expect("the statuses are valid");
    let body = serde_json::to_string(refused).expect("a refusal is plain data");
    let answer = format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         access-control-allow-origin: *\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    _ = socket.write_all(answer.as_bytes()).await;
    linger(socket).await;
}

/// Closing with input unread would reset the connection, and the last answer could be lost.
async fn linger(mut socket: TcpStream) {
    _ = socket.shutdown().await;
    _ = timeout(LINGER, io::copy(&mut socket, &mut io::sink())).await;
}
