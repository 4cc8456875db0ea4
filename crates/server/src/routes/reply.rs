//! Answers, as JSON.

use axum::{
    body::Bytes,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use mancala_referee::live::{Code, Refused};
use mancala_text::Catalogue;
use serde::Serialize;

pub type Reply = Result<Response, Refusal>;

/// A refusal as an HTTP response.
pub struct Refusal(pub Refused);

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        Self(refused)
    }
}

impl IntoResponse for Refusal {
    fn into_response(mut self) -> Response {
        self.0.error = Catalogue::english().words().refusal_cause(&self.0);
        let mut response = json(&self.0);
        *response.status_mut() =
            StatusCode::from_u16(self.0.code.status()).expect("the statuses are valid");
        let (name, value) = match self.0.code {
            Code::NoToken => (header::WWW_AUTHENTICATE, "Bearer"),
            Code::TooManyRequests => (header::RETRY_AFTER, "1"),
            Code::TooManyMatches
            | Code::TooManyGuesses
            | Code::TooManyStreams
            | Code::StorageFailed => (header::RETRY_AFTER, "10"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

pub fn json(value: &impl Serialize) -> Response {
    written_json(serde_json::to_vec(value).expect("answers are plain data").into())
}

pub fn written_json(json: Bytes) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}
