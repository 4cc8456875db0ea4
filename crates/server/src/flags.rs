//! The command line.

use std::{net::IpAddr, path::PathBuf};

use clap::{Args, Parser, value_parser};
use ipnet::IpNet;
use mancala_referee::tournament::JoinCode;
use tracing::level_filters::LevelFilter;

/// Referees live mancala matches and tournaments, and serves the game's site
#[derive(Parser)]
#[command(name = "mancala-server", version, args_override_self = true)]
pub struct Flags {
    /// Serve the game to a room: listen on every network, and find the site in mancala-site or dist
    #[arg(long)]
    pub classroom: bool,
    /// Where to listen; 0.0.0.0:8080 lets other machines in, and port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    #[arg(default_value_if("classroom", "true", "0.0.0.0:8080"))]
    pub listen: String,
    /// Keep the matches and tournaments here
    #[arg(long, value_name = "DIR", default_value = "mancala-data")]
    pub data: PathBuf,
    /// Serve the site in this folder
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, value_name = "ADDRESS", value_parser = network)]
    pub trust_proxy: Vec<IpNet>,
    /// List no open invitations
    #[arg(long)]
    pub no_lobby: bool,
    /// Give Prometheus its metrics on this address, such as 127.0.0.1:9090
    #[arg(long, value_name = "ADDRESS")]
    pub metrics: Option<String>,
    /// Begin each new id and code with this, so that a proxy can route them among several servers
    #[arg(long, value_name = "LETTER", value_parser = code_letter)]
    pub shard: Option<char>,
    /// off, error, warn, info or debug, which logs each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
    /// Copy the database to this new file and quit; a server may be running on it
    #[arg(long, value_name = "FILE", group = "task")]
    pub backup: Option<PathBuf>,
    /// Check this backup, put it in the database's place and quit; stop the server first
    #[arg(long, value_name = "FILE", group = "task")]
    pub restore: Option<PathBuf>,
    /// List the tournaments and matches and quit; a server may be running
    #[arg(long, group = "task")]
    pub list: bool,
    /// Remove this match, or this tournament with its matches, and quit; a server may be running
    #[arg(long, value_name = "ID", group = "task")]
    pub remove: Option<String>,
    #[command(flatten)]
    pub(crate) limits: LimitFlags,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// Lift every limit on an address
    #[arg(long)]
    pub no_rate_limit: bool,
    /// For each address; ten seconds' worth may come at once
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub requests_per_second: u32,
    /// For each address; an hour's worth may come at once
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    pub matches_per_hour: u32,
    /// An address may also hold four times as many connections
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    pub streams_per_address: u32,
    /// For the whole server, if the system allows as many open files
    #[arg(long, value_name = "N", default_value_t = 30_000, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn code_letter(text: &str) -> Result<char, String> {
    let letter =
        text.to_ascii_uppercase().parse::<char>().ok().filter(|&it| JoinCode::LETTERS.contains(it));
    letter.ok_or_else(|| format!("expected one of {}", JoinCode::LETTERS))
}
