//! Many matches at once against the real server, on this machine.
//!
//! It opens 5,000 matches of every built-in game, with clocks and two streams each, and each moves
//! every five seconds for a minute. A move is timed from when its POST falls due until the
//! opponent's stream has it, so any wait in the generator counts too. The marks are a p99 under
//! 50 ms and a peak under 500 MB, which leaves out the kernel's memory for sockets.
//!
//! It then raises the rate by half, again and again, until a move fails or the p99 passes a second.
//! Last it kills the server, starts it again, and checks that every acknowledged move is there.

mod http;
mod matches;
mod program;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tokio::{task::JoinSet, time::Instant};

use http::Pool;
use matches::{Pace, Pairing};
use program::{Server, cpu_time};

const MARK_P99: Duration = Duration::from_millis(50);
const MARK_MEGABYTES: u64 = 500;
/// The load is raised until the slowest hundredth of moves take this long.
const BROKEN_P99: Duration = Duration::from_secs(1);
const RAISE_BY: f64 = 1.5;

#[derive(Parser)]
struct Flags {
    /// Matches at once, each with two streams
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Milliseconds between one match's moves, at first
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..))]
    interval: u64,
    /// How long the first load lasts. Each higher one lasts a quarter of that
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// The most times to raise the load
    #[arg(long, default_value_t = 12)]
    raises: u32,
    /// Connections that all the POSTs share, as they do behind a proxy
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    connections: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    // The server keeps 200 back, and a match that ends is replaced before its streams close.
    let needed = 2 * u64::from(flags.matches) + 2 * u64::from(flags.connections) + 300;
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(files >= needed, "this needs {needed} open files, and `ulimit -Hn` allows {files}");
    // Not the system's temporary folder, which may be in memory.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::start(data.path())?;
    let pool = Arc::new(Pool::new(&server.address, flags.connections));

    let begun = (0..flags.matches).map(|index| Pairing::begin(pool.clone(), index));
    let begun = JoinSet::from_iter(begun).join_all().await.into_iter().collect::<Result<Vec<_>>>();
    let mut pairings = begun.context("cannot begin the matches")?;
    println!("{} matches, {} streams", pairings.len(), 2 * pairings.len());
    println!(
        "| Moves a second, asked | Made | p50, ms | p99, ms | Most, ms | Failed | Peak MB | Server's CPU | Generator's CPU |\n{}|",
        "| ---: ".repeat(9)
    );
    let mut interval = Duration::from_millis(flags.interval);
    let mut length = Duration::from_secs(flags.seconds);
    let mut meets_marks = false;
    for raise in 0..=flags.raises {
        let p99 = measure(&mut pairings, &server, interval, length).await?;
        if raise == 0 {
            meets_marks =
                p99.is_some_and(|p99| p99 < MARK_P99) && server.peak_megabytes()? < MARK_MEGABYTES;
            length /= 4;
        }
        if p99.is_none_or(|p99| p99 >= BROKEN_P99) {
            println!("It broke at that load.");
            break;
        }
        interval = interval.div_f64(RAISE_BY);
    }

    drop(server);
    let restart = Instant::now();
    let server = Server::start(data.path())?;
    println!("After kill -9 it was listening again in {:.1?}.", restart.elapsed());
    let pool = Pool::new(&server.address, 1);
    for pairing in &pairings {
        pairing.check_kept(&pool).await?;
    }
    println!("Each match under way had every move that was acknowledged.");
    ensure!(meets_marks, "the first load missed p99 under {MARK_P99:?} in {MARK_MEGABYTES} MB");
    Ok(())
}

/// Prints one row, and returns its p99 unless a move failed.
async fn measure(
    pairings: &mut Vec<Pairing>,
    server: &Server,
    interval: Duration,
    length: Duration,
) -> Result<Option<Duration>> {
    let cpu = || anyhow::Ok([server.cpu_time()?, cpu_time(std::process::id())?]);
    let (count, cpu_before, start) = (pairings.len() as u32, cpu()?, Instant::now());
    let play = |(place, mut pairing): (u32, Pairing)| async move {
        let pace = Pace { first: start + interval * place / count, interval, end: start + length };
        let mut delays = Vec::new();
        let outcome = pairing.play(pace, &mut delays).await;
        (pairing, delays, outcome)
    };
    let played = JoinSet::from_iter((0..).zip(pairings.drain(..)).map(play)).join_all().await;
    let (seconds, cpu_after) = (start.elapsed().max(length).as_secs_f64(), cpu()?);

    let (mut delays, mut failures) = (Vec::new(), Vec::new());
    for (pairing, its_delays, outcome) in played {
        pairings.push(pairing);
        delays.extend(its_delays);
        failures.extend(outcome.err());
    }
    delays.sort_unstable();
    let percentile = |percent: usize| {
        let rank = (delays.len() * percent).div_ceil(100);
        delays.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    };
    let [p50, p99, most] = [50, 99, 100].map(|percent| percentile(percent).as_secs_f64() * 1e3);
    let [ours, theirs] =
        [0, 1].map(|it| (cpu_after[it] - cpu_before[it]).as_secs_f64() / seconds * 100.0);
    println!(
        "| {:.0} | {:.0} | {p50:.1} | {p99:.1} | {most:.1} | {} | {} | {ours:.0}% | {theirs:.0}% |",
        f64::from(count) / interval.as_secs_f64(),
        delays.len() as f64 / seconds,
        failures.len(),
        server.peak_megabytes()?,
    );
    if let Some(first) = failures.first() {
        println!("The first failure: {first:#}");
    }
    Ok(failures.is_empty().then(|| percentile(99)))
}
