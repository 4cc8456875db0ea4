//! The API's routes, and what they all have in common. docs/live-api.md describes them.

mod input;
mod matches;
mod reply;
mod stream;
mod tournaments;
mod transfer;

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use mancala_referee::live::{Action, Code, Health, Offer, Proposal};
use tracing::debug;

use crate::App;
use input::{Call, Nothing};
pub use reply::Refusal;
pub use transfer::HeldSeats;

/// The address that a request is counted against.
#[derive(Clone, Copy)]
pub struct Sender(pub IpAddr);

pub fn api(app: &Arc<App>) -> Router {
    let plain = |action| post(move |call: Call| matches::act(call, move |_: Nothing| Ok(action)));
    let offer = |offer| {
        post(move |call: Call| matches::act(call, move |it: Proposal| Ok(Action::Say(offer, it))))
    };
    let refuse =
        |code: Code, cause: &'static str| move || async move { Refusal(code.because(cause)) };
    let decisions = tournaments::DECISIONS.into_iter().fold(Router::new(), |routes, name| {
        let decide = post(move |call: Call| tournaments::decide(call, name));
        routes.route(&format!("/api/tournaments/{{id}}/{name}"), decide)
    });
    decisions
        .route("/api/health", get(health))
        .route("/api/matches", post(matches::create))
        .route("/api/matches/{id}", get(matches::state))
        .route("/api/matches/{id}/stream", get(matches::stream))
        .route("/api/matches/{id}/record", get(matches::record))
        .route("/api/matches/{id}/join", post(matches::join))
        .route("/api/matches/{id}/transfer", post(matches::transfer))
        .route("/api/matches/{id}/move", post(matches::play))
        .route("/api/matches/{id}/resign", plain(Action::Resign))
        .route("/api/matches/{id}/cancel", plain(Action::Cancel))
        .route("/api/matches/{id}/draw", offer(Offer::Draw))
        .route("/api/matches/{id}/takeback", offer(Offer::Takeback))
        .route("/api/matches/{id}/rematch", offer(Offer::Rematch))
        .route("/api/lobby", get(matches::lobby))
        .route("/api/tournaments", post(tournaments::create))
        .route("/api/tournaments/{id}", get(tournaments::state))
        .route("/api/tournaments/{id}/stream", get(tournaments::stream))
        .route("/api/tournaments/{id}/standings.csv", get(tournaments::standings))
        .route("/api/tournaments/{id}/record", get(tournaments::record))
        .route("/api/tournaments/{id}/join", post(tournaments::join))
        .route("/api/tournaments/{id}/transfer", post(tournaments::transfer))
        .method_not_allowed_fallback(refuse(Code::WrongMethod, "the route takes another method"))
        .route("/api/{*other}", any(refuse(Code::NotFound, "there is no such route")))
        .route_layer(from_fn_with_state(app.clone(), around_each))
        .with_state(app.clone())
}

async fn health(State(app): State<Arc<App>>) -> Response {
    reply::json(&Health { mancala_api: Health::API, saving: app.store.is_saving() })
}

async fn around_each(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    // The route's pattern is logged, since the real path holds an id, and may hold anything.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let (method, began) = (request.method().clone(), Instant::now());
    let mut response = if let Err(refused) = app.limits.request(input::sender(&request)) {
        Refusal(refused).into_response()
    } else if method == Method::OPTIONS {
        let allowed = [
            (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
            (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
            (header::ACCESS_CONTROL_MAX_AGE, "86400"),
        ];
        (StatusCode::NO_CONTENT, allowed).into_response()
    } else {
        // In a task of its own, a caller who hangs up cannot stop it between the disk and memory.
        let failed = |_| Refusal(Code::Other.because("the server failed")).into_response();
        tokio::spawn(next.run(request)).await.unwrap_or_else(failed)
    };
    let route = route.as_ref().map_or("", MatchedPath::as_str);
    debug!(%method, route, status = %response.status());
    app.requests.note(route, response.status(), began.elapsed());
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        // There are no cookies, so a page on another host gets nothing that a script would not.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*")),
    ]);
    response
}
