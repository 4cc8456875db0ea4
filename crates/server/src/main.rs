//! `mancala-server`: referees live matches, and serves the game's site.
//!
//! ```text
//! listen ─▶ routes ─▶ hall ─▶ room ─▶ LiveMatch       decides, on a copy
//!                               ├───▶ store           commits the copy
//!                               └───▶ streams         hear of it only then
//! ```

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

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Parser, error::ErrorKind};
use tokio::{signal, sync::watch};
use tracing::info;

use crate::{flags::Flags, hall::Hall, limits::Limits, proxy::Proxies, store::Store};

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

fn main() -> ExitCode {
    let outcome = match Flags::try_parse() {
        Ok(flags) => run(&flags).map_err(|cause| format!("error: {cause:#}")),
        Err(help) if matches!(help.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            help.exit()
        }
        Err(usage) => Err(flags::one_line(&usage)),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    eprintln!("{cause}");
    ExitCode::from(2)
}

fn run(flags: &Flags) -> Result<()> {
    // Otherwise a log on a full disk would panic whoever wrote to it.
    let logs = tracing_subscriber::fmt().log_internal_errors(false);
    // Built beside the game it would have colours, in files and pipes too.
    let logs = logs.with_ansi(false);
    logs.with_max_level(flags.log).with_target(false).with_writer(io::stderr).init();
    match (&flags.backup, &flags.restore) {
        // It prints nothing, since cron mails whatever is printed.
        (Some(copy), _) => store::back_up(&flags.data, copy)?,
        (_, Some(backup)) => {
            let done = store::restore(&flags.data, backup)?;
            _ = writeln!(io::stdout(), "{done}");
        }
        _ => tokio::runtime::Runtime::new()?.block_on(serve(flags))?,
    }
    Ok(())
}

async fn serve(flags: &Flags) -> Result<()> {
    let site = site::routes(flags.site.as_deref())?;
    let listener = listen::bind(&flags.listen).await?;
    let store = Arc::new(Store::open(&flags.data)?);
    let app = Arc::new(App {
        hall: Hall::new(store.clone()),
        store,
        limits: Limits::new(&flags.limits),
        proxies: Proxies(flags.trust_proxy.clone()),
        transfers: Default::default(),
        stopping: watch::Sender::new(false),
    });
    let running_clocks = app.hall.resume_clocks().await.context("cannot read the matches")?;
    let stop = stop_signal().context("cannot listen for signals")?;
    tokio::spawn(tidy(app.clone()));
    tokio::spawn(sweep(app.store.clone()));

    let address = listener.local_addr()?;
    // Nobody need be reading.
    _ = writeln!(io::stdout(), "listening on http://{address}/");
    let most_connections = app.limits.most_connections();
    info!(%address, data = %flags.data.display(), running_clocks, most_connections, "started");
    listen::serve(listener, routes::api(&app).merge(site), &app, stop).await;
    app.store.close().await;
    info!("stopped");
    Ok(())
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

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
