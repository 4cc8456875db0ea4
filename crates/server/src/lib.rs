//! `mancala-server`: referees live matches and tournaments, and serves the game's site.
//!
//! ```text
//! listen ─▶ routes ─▶ hall ─▶ room ─▶ LiveMatch       decides, on a copy
//!              │               ▲├───▶ store           commits the copy
//!              │               │└───▶ streams         hear of it only then, as do notices
//!              └────▶ hall ─▶ tournament              does the same, and reads the notices
//! ```

mod clock;
mod flags;
mod hall;
mod limits;
mod listen;
mod metrics;
mod network;
mod notices;
mod play_time;
mod proxy;
mod room;
mod routes;
mod secrets;
mod setup;
mod site;
mod store;
mod tournament;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::Router;
use tokio::{net::TcpListener, sync::watch};
use tracing::info;

pub use crate::{
    clock::Clock,
    flags::Flags,
    store::{back_up, list, remove, restore},
};
use crate::{
    hall::Hall, limits::Limits, metrics::Requests, network::Site, notices::Notices, proxy::Proxies,
    room::Room, secrets::Ids, store::Store, tournament::TournamentRoom,
};

/// How often idle matches and addresses leave memory.
const TIDY_EVERY: Duration = Duration::from_secs(5);
/// How often it looks for what an operator has removed.
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// How often, at most, tournaments that nobody asks about hear from their matches.
const REPORT_EVERY: Duration = Duration::from_millis(50);
/// How often what has expired leaves the database.
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// What every request can reach.
struct App {
    matches: Hall<Room>,
    tournaments: Hall<TournamentRoom>,
    notices: Arc<Notices>,
    has_lobby: bool,
    ids: Ids,
    site: Site,
    requests: Requests,
    store: Arc<Store>,
    limits: Limits,
    proxies: Proxies,
    transfers: routes::HeldSeats,
    /// Becomes true when the server is told to stop.
    stopping: watch::Sender<bool>,
}

/// A server that has its port and its matches, and has yet to answer anyone.
pub struct Server {
    listener: TcpListener,
    metrics: Option<TcpListener>,
    routes: Router,
    app: Arc<App>,
}

impl Server {
    /// Takes the port and opens the matches, whose clocks go by `clock`.
    pub async fn open(flags: &Flags, clock: Arc<dyn Clock>) -> Result<Self> {
        let found = (flags.classroom && flags.site.is_none()).then(site::find).transpose()?;
        let site = site::routes(flags.site.as_deref().or(found.as_deref()))?;
        let listener = listen::bind("listen", &flags.listen).await?;
        let metrics = match &flags.metrics {
            Some(address) => Some(listen::bind("metrics", address).await?),
            None => None,
        };
        let store = Arc::new(Store::open(&flags.data, clock)?);
        let app = Arc::new(App {
            matches: Hall::new(),
            tournaments: Hall::new(),
            notices: Arc::default(),
            has_lobby: !flags.no_lobby,
            ids: Ids(flags.shard),
            site: Site(listener.local_addr()?),
            requests: Requests::new(),
            store,
            limits: Limits::new(&flags.limits),
            proxies: Proxies(flags.trust_proxy.clone()),
            transfers: Default::default(),
            stopping: watch::Sender::new(false),
        });
        let running_clocks = app.resume_clocks().await.context("cannot read the matches")?;
        if running_clocks > 0 {
            // Play time stands still until a commit. A failure is in the log, and is tried again.
            _ = app.store.save([]).await;
        }
        let (address, most_connections) = (listener.local_addr()?, app.limits.most_connections());
        info!(%address, data = %flags.data.display(), running_clocks, most_connections, "started");
        Ok(Self { listener, metrics, routes: routes::api(&app).merge(site), app })
    }

    /// Where it listens.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// The lines that tell whoever started it where it can be reached.
    pub fn greeting(&self) -> io::Result<String> {
        let (address, others) = (self.address()?, self.app.site.addresses());
        let mut lines = format!("listening on http://{address}/\n");
        if let Some(metrics) = &self.metrics {
            lines += &format!("metrics are at http://{}/metrics\n", metrics.local_addr()?);
        }
        if address.ip().is_unspecified() {
            lines += &format!("on this machine, open http://localhost:{}/\n", address.port());
            let others = Vec::from_iter(others.iter().map(ToString::to_string)).join(" or ");
            lines += &match others.as_str() {
                "" => "this machine is on no network, so no other device can reach it yet\n".into(),
                _ => format!("on other devices, open {others}\n"),
            };
        }
        Ok(lines)
    }

    /// Answers requests until `stop`, and then closes the database.
    pub async fn serve(self, stop: impl Future<Output = ()>) {
        let Self { listener, metrics, routes, app } = self;
        if let Some(listener) = metrics {
            tokio::spawn(listen::serve_metrics(listener, metrics::routes(&app)));
        }
        tokio::spawn(pass_reports_on(app.clone()));
        tokio::spawn(close_removed(app.clone()));
        tokio::spawn(tidy(app.clone()));
        tokio::spawn(sweep(app.store.clone()));
        tokio::spawn(app.store.clone().keep_time_stored());
        listen::serve(listener, routes, &app, stop).await;
        app.store.close().await;
        info!("stopped");
    }
}

async fn tidy(app: Arc<App>) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        app.matches.put_away_idle();
        app.tournaments.put_away_idle();
        app.limits.forget_idle();
        app.transfers.forget_lapsed();
    }
}

async fn pass_reports_on(app: Arc<App>) {
    loop {
        for code in app.notices.tournaments_with_news().await {
            let app = app.clone();
            tokio::spawn(async move {
                // One that cannot be read now will ask its matches when it can.
                if app.enter_tournament(&code).await.is_err() {
                    app.notices.take_reports(&code);
                }
            });
        }
        tokio::time::sleep(REPORT_EVERY).await;
    }
}

async fn close_removed(app: Arc<App>) {
    while !*app.stopping.borrow() {
        let removed = app.store.removed().await.unwrap_or_default();
        for id in &removed {
            app.tournaments.close(id).await;
            app.matches.close(id).await;
        }
        if !removed.is_empty() {
            _ = app.store.forget(removed).await;
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

async fn sweep(store: Arc<Store>) {
    loop {
        // A failure is in the log, and the next sweep tries again.
        if let Ok(count @ 1..) = store.delete_expired().await {
            info!(count, "deleted expired matches and tournaments");
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}
