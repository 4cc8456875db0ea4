//! What Prometheus reads, on an address of its own. No label holds an id, a name or an address.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    routing::get,
};
use prometheus::{
    HistogramOpts, HistogramVec, IntGauge, Registry, TEXT_FORMAT, TextEncoder, exponential_buckets,
};

use crate::App;

/// How long requests take. Its counts are those of moves, new matches and refusals too.
pub struct Requests(HistogramVec);

impl Requests {
    pub fn new() -> Self {
        let options = HistogramOpts::new("request_seconds", "Time to answer a request of the API")
            .buckets(exponential_buckets(0.05 / 32.0, 2.0, 12).expect("they rise"));
        Self(HistogramVec::new(options, &["route", "status"]).expect("the names are valid"))
    }

    pub fn note(&self, route: &str, status: StatusCode, took: Duration) {
        self.0.with_label_values(&[route, status.as_str()]).observe(took.as_secs_f64());
    }
}

pub fn routes(app: &Arc<App>) -> Router {
    let read = |State(app): State<Arc<App>>| async move {
        ([(header::CONTENT_TYPE, TEXT_FORMAT)], text(&app).expect("the names are valid"))
    };
    Router::new().route("/metrics", get(read)).with_state(app.clone())
}

fn text(app: &App) -> prometheus::Result<String> {
    let registry = Registry::new_custom(Some("mancala".into()), None)?;
    registry.register(Box::new(app.requests.0.clone()))?;
    for (name, help, value) in [
        ("connections", "Open connections", app.limits.open_connections()),
        ("connections_limit", "The most open connections", app.limits.most_connections()),
        ("streams", "Open streams", app.limits.open_streams()),
        ("matches", "Matches in memory", app.matches.count()),
        ("tournaments", "Tournaments in memory", app.tournaments.count()),
        ("saving", "1 unless the last write to the disk failed", app.store.is_saving().into()),
    ] {
        let gauge = IntGauge::new(name, help)?;
        gauge.set(value as i64);
        registry.register(Box::new(gauge))?;
    }
    TextEncoder::new().encode_to_string(&registry.gather())
}
