//! The live client's network outside a browser. ureq blocks, so each call has a thread of its own.

use std::{
    io::Read,
    sync::LazyLock,
    thread,
    time::{Duration, SystemTime},
};

use async_channel::{Receiver, Sender};
use mancala_referee::live::{
    Address, Reach,
    client::{Call, Network, Unreachable},
};
use ureq::{
    Agent, AsSendBody, Body, Proxy, http,
    tls::{RootCerts, TlsConfig},
};

// Two agents, since one that is given a proxy for each request reads the certificates each time.
static DIRECT: LazyLock<Agent> = LazyLock::new(|| agent(None));
static BY_PROXY: LazyLock<Agent> = LazyLock::new(|| agent(Proxy::try_from_env()));

#[expect(deprecated, reason = "aws-lc adds post-quantum key exchange, and minutes to every build")]
fn agent(proxy: Option<Proxy>) -> Agent {
    // It fails only if one is installed already.
    _ = rustls::crypto::ring::default_provider().install_default();
    Agent::config_builder()
        .proxy(proxy)
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_resolve(Some(Call::TIMEOUT))
        .timeout_connect(Some(Call::TIMEOUT))
        .timeout_recv_response(Some(Call::TIMEOUT))
        .timeout_per_read(Some(Call::LONGEST_SILENCE))
        .build()
        .into()
}

/// Dropping it hangs up, once the server next speaks.
pub struct Response(Receiver<Vec<u8>>);

/// This machine's network, clock and chance.
#[derive(Clone, Copy)]
pub struct Http;

impl Network for Http {
    type Body = Response;

    async fn fetch(&self, call: Call) -> Result<(u16, Response), Unreachable> {
        fetch(call).await
    }

    async fn read(&self, body: &mut Response) -> Option<Vec<u8>> {
        body.0.recv().await.ok()
    }

    async fn sleep(&self, duration: Duration) {
        sleep(duration).await;
    }

    fn now(&self) -> u64 {
        unix_millis()
    }

    fn random(&self) -> u32 {
        rand::random()
    }
}

/// Returns after this long.
pub async fn sleep(duration: Duration) {
    async_io::Timer::after(duration).await;
}

/// The time in milliseconds since 1970.
pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

async fn fetch(call: Call) -> Result<(u16, Response), Unreachable> {
    let (status_sender, status) = async_channel::bounded(1);
    let (chunk_sender, chunks) = async_channel::bounded(1);
    thread::spawn(move || {
        let response = match &call.body {
            Some(json) => send(&call, http::Method::POST, json),
            None => send(&call, http::Method::GET, ()),
        };
        match response {
            Ok(response) => {
                _ = status_sender.try_send(Ok(response.status().as_u16()));
                pass_on(response.into_body(), &chunk_sender);
            }
            Err(why) => _ = status_sender.try_send(Err(why)),
        }
    });
    Ok((status.recv().await.or(Err(Unreachable::Unknown))??, Response(chunks)))
}

fn send(
    call: &Call,
    method: http::Method,
    body: impl AsSendBody,
) -> Result<http::Response<Body>, Unreachable> {
    let mut request = http::Request::builder().method(method).uri(&call.url);
    if let Some(token) = &call.token {
        request = request.header(http::header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let request = request.body(body).map_err(|error| explain(error.into(), None))?;
    // A proxy is the way out of a network, and may not reach what is inside.
    let is_near = Address::parse(&call.url).is_some_and(|it| it.reach() != Reach::Anyone);
    let agent = if is_near { &DIRECT } else { &BY_PROXY };
    let proxy = agent.config().proxy().filter(|proxy| !proxy.is_no_proxy(request.uri()));
    agent.run(request).map_err(|error| explain(error, proxy))
}

fn explain(error: ureq::Error, proxy: Option<&Proxy>) -> Unreachable {
    let (cause, in_tls) = match &error {
        ureq::Error::Io(io) => (io.to_string(), io.get_ref().and_then(|it| it.downcast_ref())),
        ureq::Error::Rustls(tls) => (tls.to_string(), Some(tls)),
        other => (other.to_string(), None),
    };
    match (in_tls, proxy) {
        (Some(rustls::Error::InvalidCertificate(_)), _) => Unreachable::Certificate { cause },
        // Its whole address can hold a password.
        (_, Some(it)) => {
            Unreachable::Proxy { proxy: format!("{}:{}", it.host(), it.port()), cause }
        }
        (_, None) => Unreachable::Network { cause },
    }
}

fn pass_on(body: Body, chunks: &Sender<Vec<u8>>) {
    let (mut reader, mut buffer) = (body.into_reader(), [0; 8_192]);
    while let Ok(length @ 1..) = reader.read(&mut buffer)
        && chunks.send_blocking(buffer[..length].into()).is_ok()
    {}
}
