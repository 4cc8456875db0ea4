//! `mancala-server`: referees live matches, and serves the game's site.
//!
//! ```text
//! listen ─▶ routes ─▶ hall ─▶ room ─▶ LiveMatch       decides, on a copy
//!                               ├───▶ store           commits the copy
//!                               └───▶ streams         hear of it only then
//! ```

mod clock;
mod flags;
mod hall;
mod limits;
mod listen;
mod play_time;
mod proxy;
mod room;
mod routes;
mod secrets;
mod setup;
mod site;
mod store;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::Router;
use tokio::{net::TcpListener, sync::watch};
use tracing::info;

pub use crate::{
    clock::Clock,
    flags::Flags,
    store::{back_up, restore},
};
use crate::{hall::Hall, limits::Limits, proxy::Proxies, store::Store};

/// How often idle matches and addresses leave memory.
const TIDY_EVERY: Duration = Duration::from_secs(5);
/// How often expired matches leave the database.
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// What every request can reach.
struct App {
    hall: Hall,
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
    routes: Router,
    app: Arc<App>,
}

impl Server {
    /// Takes the port and opens the matches, whose clocks go by `clock`.
    pub async fn open(flags: &Flags, clock: Arc<dyn Clock>) -> Result<Self> {
        let site = site::routes(flags.site.as_deref())?;
        let listener = listen::bind(&flags.listen).await?;
        let store = Arc::new(Store::open(&flags.data, clock)?);
        let app = Arc::new(App {
            hall: Hall::new(store.clone()),
            store,
            limits: Limits::new(&flags.limits),
            proxies: Proxies(flags.trust_proxy.clone()),
            transfers: Default::default(),
            stopping: watch::Sender::new(false),
        });
        let running_clocks = app.hall.resume_clocks().await.context("cannot read the matches")?;
        if running_clocks > 0 {
            // Play time stands still until a commit. A failure is in the log, and is tried again.
            _ = app.store.save([]).await;
        }
        let (address, most_connections) = (listener.local_addr()?, app.limits.most_connections());
        info!(%address, data = %flags.data.display(), running_clocks, most_connections, "started");
        Ok(Self { listener, routes: routes::api(&app).merge(site), app })
    }

    /// Where it listens.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers requests until `stop`, and then closes the database.
    pub async fn serve(self, stop: impl Future<Output = ()>) {
        let Self { listener, routes, app } = self;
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
        app.hall.put_away_idle();
        app.limits.forget_idle();
        app.transfers.forget_lapsed();
    }
}

async fn sweep(store: Arc<Store>) {
    loop {
        // A failure is in the log, and the next sweep tries again.
        if let Ok(matches @ 1..) = store.delete_expired().await {
            info!(matches, "deleted expired matches");
        }
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}
