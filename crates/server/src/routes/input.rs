//! What a request says: who sent it, to which match or tournament, with what token and body.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    RequestExt,
    body::{self, Bytes, HttpBody},
    extract::{FromRequest, Path, Request},
    http::header,
};
use mancala_referee::live::{Code, Refused};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;

use super::{Refusal, Sender};
use crate::App;

const MAX_BODY_BYTES: usize = 16 * 1024;
const BODY_WITHIN: Duration = Duration::from_secs(5);

/// The body of a route that takes none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// A request that has arrived whole, so that no match is held while a slow one comes in.
pub struct Call {
    pub app: Arc<App>,
    pub sender: IpAddr,
    /// Empty where the route has none, or it is not text.
    pub id: String,
    pub query: String,
    pub token: Option<String>,
    body: Bytes,
}

impl FromRequest<Arc<App>> for Call {
    type Rejection = Refusal;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        let id = request.extract_parts::<Path<String>>().await.map(|path| path.0);
        let (sender, token) = (sender(&request), token(&request));
        let query = request.uri().query().unwrap_or_default().into();
        let body = read_body(request).await?;
        Ok(Self { app: app.clone(), sender, id: id.unwrap_or_default(), query, token, body })
    }
}

impl Call {
    pub fn token(&self) -> Result<&str, Refused> {
        let none = || Code::NoToken.because("send the token as `Authorization: Bearer …`");
        self.token.as_deref().ok_or_else(none)
    }

    /// No body counts as `{}`.
    pub fn body<T: DeserializeOwned>(&self) -> Result<T, Refused> {
        let json = match self.body.trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Code::BadBody.because("the body is not a JSON object")),
        };
        serde_json::from_slice(json).map_err(|why| Code::BadBody.because(format!("body: {why}")))
    }
}

pub fn sender(request: &Request) -> IpAddr {
    request.extensions().get::<Sender>().expect("the connection notes the sender").0
}

/// Another scheme is no token: a proxy in front may ask for a password.
fn token(request: &Request) -> Option<String> {
    let (scheme, token) =
        request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().into())
}

async fn read_body(request: Request) -> Result<Bytes, Refused> {
    let too_large = || Code::TooLarge.because(format!("the body is over {MAX_BODY_BYTES} bytes"));
    let declared = request.body().size_hint();
    if declared.lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match timeout(BODY_WITHIN, body::to_bytes(request.into_body(), MAX_BODY_BYTES)).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(_)) if declared.exact().is_none() => Err(too_large()),
        Ok(Err(_)) => Err(Code::BadBody.because("the body was cut short")),
        Err(_) => Err(Code::TooSlow.because("the body did not arrive in time")),
    }
}
