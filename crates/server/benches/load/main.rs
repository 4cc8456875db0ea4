//! Many tournaments, and then many matches, against the real server on this machine.
//!
//! It times the rounds of one tournament of 256, whose mark is a second. Then 200 of 32 play for a
//! minute, and their moves are timed as below.
//!
//! Next it opens 5,000 matches of every built-in game, with clocks and two streams each, and each moves
//! every five seconds for a minute. A move is timed from when its POST falls due until the
//! opponent's stream has it, so any wait in the generator counts too. The marks are a p99 under
//! 50 ms and a peak under 500 MB, which leaves out the kernel's memory for sockets.
//!
//! It then raises the rate by half, again and again, until a move fails or the p99 passes a second.
//! Last it kills the server, starts it again, and checks that every acknowledged move is there.

mod http;
mod matches;
mod program;
mod tournaments;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tokio::{task::JoinSet, time::Instant};

use http::Pool;
use matches::{Pace, Pairing};
use program::{Server, cpu_time};
use tournaments::Class;

const MARK_P99: Duration = Duration::from_millis(50);
const MARK_ROUND: Duration = Duration::from_secs(1);
const PUPILS: usize = 32;
const MARK_MEGABYTES: u64 = 500;
/// The load is raised until the slowest hundredth of moves take this long.
const BROKEN_P99: Duration = Duration::from_secs(1);
const RAISE_BY: f64 = 1.5;

#[derive(Parser)]
struct Flags {
    /// Tournaments of 32 at once; 0 skips them
    #[arg(long, default_value_t = 200)]
    tournaments: u32,
    /// Matches at once, each with two streams; 0 skips them
    #[arg(long, default_value_t = 5000)]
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
    let streams = (2 * flags.matches).max(flags.tournaments * (2 * PUPILS as u32 + 1));
    let needed = u64::from(streams) + 2 * u64::from(flags.connections) + 300;
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(files >= needed, "this needs {needed} open files, and `ulimit -Hn` allows {files}");
    let tournaments_pass = flags.tournaments == 0 || load_tournaments(&flags).await?;
    let matches_pass = flags.matches == 0 || load_matches(&flags).await?;
    ensure!(
        tournaments_pass,
        "tournaments missed p99 under {MARK_P99:?}, or rounds in {MARK_ROUND:?}"
    );
    ensure!(matches_pass, "the first load missed p99 under {MARK_P99:?} in {MARK_MEGABYTES} MB");
    Ok(())
}

/// Not in the system's temporary folder, which may be in memory.
fn new_folder() -> Result<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// Returns whether they met their marks.
async fn load_tournaments(flags: &Flags) -> Result<bool> {
    let data = new_folder()?;
    let server = Server::start(data.path())?;
    let pool = Arc::new(Pool::new(&server.address, flags.connections));
    let slowest_round = tournaments::time_large_rounds(pool.clone()).await?;

    let gathered = (0..flags.tournaments).map(|index| Class::gather(pool.clone(), index, PUPILS));
    let gathered = JoinSet::from_iter(gathered).join_all().await.into_iter().collect::<Result<_>>();
    let mut classes: Vec<_> = gathered.context("cannot gather the classes")?;
    println!("{} tournaments of {PUPILS}", classes.len());
    print_heading();
    let play = |mut class: Class, pace, mut delays| async move {
        let outcome = class.play(pace, &mut delays).await;
        (class, delays, outcome)
    };
    let (interval, length) =
        (Duration::from_millis(flags.interval), Duration::from_secs(flags.seconds));
    let p99 = measure(&mut classes, play, &server, interval, length).await?;
    Ok(p99.is_some_and(|p99| p99 < MARK_P99) && slowest_round < MARK_ROUND)
}

/// Returns whether the first load met its marks.
async fn load_matches(flags: &Flags) -> Result<bool> {
    let data = new_folder()?;
    let server = Server::start(data.path())?;
    let pool = Arc::new(Pool::new(&server.address, flags.connections));

    let begun = (0..flags.matches).map(|index| Pairing::begin(pool.clone(), index));
    let begun = JoinSet::from_iter(begun).join_all().await.into_iter().collect::<Result<Vec<_>>>();
    let mut pairings = begun.context("cannot begin the matches")?;
    println!("{} matches, {} streams", pairings.len(), 2 * pairings.len());
    print_heading();
    let play = |mut pairing: Pairing, pace, mut delays| async move {
        let outcome = pairing.play(pace, &mut delays).await;
        (pairing, delays, outcome)
    };
    let mut interval = Duration::from_millis(flags.interval);
    let mut length = Duration::from_secs(flags.seconds);
    let mut meets_marks = false;
    for raise in 0..=flags.raises {
        let p99 = measure(&mut pairings, play, &server, interval, length).await?;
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
    Ok(meets_marks)
}

fn print_heading() {
    println!(
        "| Moves a second | p50, ms | p99, ms | Most, ms | Failed | Peak MB | Server's CPU | Generator's CPU |\n{}|",
        "| ---: ".repeat(8)
    );
}

/// Has each of `tables` play, prints one row, and returns its p99 unless a move failed.
async fn measure<
    T: Send + 'static,
    F: Future<Output = (T, Vec<Duration>, Result<()>)> + Send + 'static,
>(
    tables: &mut Vec<T>,
    play: impl Fn(T, Pace, Vec<Duration>) -> F,
    server: &Server,
    interval: Duration,
    length: Duration,
) -> Result<Option<Duration>> {
    let cpu = || anyhow::Ok([server.cpu_time()?, cpu_time(std::process::id())?]);
    let (count, cpu_before, start) = (tables.len() as u32, cpu()?, Instant::now());
    let play = |(place, table): (u32, T)| {
        let pace = Pace { first: start + interval * place / count, interval, end: start + length };
        play(table, pace, Vec::new())
    };
    let played = JoinSet::from_iter((0..).zip(tables.drain(..)).map(play)).join_all().await;
    let (seconds, cpu_after) = (start.elapsed().max(length).as_secs_f64(), cpu()?);

    let (mut delays, mut failures) = (Vec::new(), Vec::new());
    for (table, its_delays, outcome) in played {
        tables.push(table);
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
        "| {:.0} | {p50:.1} | {p99:.1} | {most:.1} | {} | {} | {ours:.0}% | {theirs:.0}% |",
        delays.len() as f64 / seconds,
        failures.len(),
        server.peak_megabytes()?,
    );
    if let Some(first) = failures.first() {
        println!("The first failure: {first:#}");
    }
    Ok(failures.is_empty().then(|| percentile(99)))
}
