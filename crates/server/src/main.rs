//! The program: its flags, its log, and the signals that stop it.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{Parser, error::ErrorKind};
use mancala_rules::usage_fault;
use mancala_server::{Flags, Server, back_up, list, remove, restore};
use tokio::signal;

fn main() -> ExitCode {
    let outcome = match Flags::try_parse() {
        Ok(flags) => run(&flags).map_err(|cause| format!("{cause:#}")),
        Err(help) if matches!(help.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            help.exit()
        }
        Err(usage) => Err(usage_fault(&usage)),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {cause}");
    ExitCode::from(2)
}

fn run(flags: &Flags) -> Result<()> {
    // Otherwise a log on a full disk would panic whoever wrote to it.
    let logs = tracing_subscriber::fmt().log_internal_errors(false);
    // Built beside the game it would have colours, in files and pipes too.
    let logs = logs.with_ansi(false);
    logs.with_max_level(flags.log).with_target(false).with_writer(io::stderr).init();
    let answer = match flags {
        // It prints nothing, since cron mails whatever is printed.
        Flags { backup: Some(copy), .. } => return back_up(&flags.data, copy),
        Flags { restore: Some(backup), .. } => restore(&flags.data, backup)? + "\n",
        Flags { remove: Some(id), .. } => remove(&flags.data, id)?,
        Flags { list: true, .. } => list(&flags.data)?,
        _ => return tokio::runtime::Runtime::new()?.block_on(serve(flags)),
    };
    _ = io::stdout().write_all(answer.as_bytes());
    Ok(())
}

async fn serve(flags: &Flags) -> Result<()> {
    let server = Server::open(flags, Arc::new(Instant::now())).await?;
    let stop = stop_signal().context("cannot listen for signals")?;
    // Nobody need be reading.
    _ = io::stdout().write_all(server.greeting()?.as_bytes());
    server.serve(stop).await;
    Ok(())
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
