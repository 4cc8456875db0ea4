//! The game's flags. The browser passes its query parameters through the same parser.

use std::{ffi::OsString, io, num::NonZeroU32, path::PathBuf};

use bevy::prelude::*;
use clap::Parser;
use mancala_referee::{Referee, Seat, live::Address};
use mancala_rules::{Fault, Ruleset, SetupFlags, Side, usage_fault};
use mancala_saves::Preferences;
use mancala_text::in_english;
use thiserror::Error;

use super::Launch;
use crate::platform::SMALLEST_WINDOW;

const LARGEST_WINDOW: UVec2 = UVec2::splat(8192);

/// Mancala on an animated wooden board. With no flags it resumes the saved match, or offers a
/// new one.
#[derive(Parser, Clone, Debug, Default)]
#[command(name = "mancala", version)]
pub struct Flags {
    #[command(flatten)]
    pub setup: SetupFlags,
    /// Who plays South: human (the default), a level, or `uci:` and a command
    #[arg(long, value_name = "PLAYER")]
    pub south: Option<String>,
    /// Who plays North: human, a level, or `uci:` and a command [default: standard or steady]
    #[arg(long, value_name = "PLAYER")]
    pub north: Option<String>,
    /// Milliseconds for each move of a `uci:` player [default: 100]
    #[cfg(not(target_arch = "wasm32"))]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    pub movetime: Option<u32>,
    /// Watch the computer play itself, match after match
    #[arg(long)]
    pub watch: bool,
    /// With --watch: quit after this many matches
    #[arg(long, value_name = "N", requires = "watch")]
    pub matches: Option<NonZeroU32>,
    /// Animation speed, from 0.1 to 1000; 1 is normal
    #[arg(long, value_name = "X", value_parser = parse_speed, allow_negative_numbers = true)]
    pub speed: Option<f32>,
    /// Window size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<UVec2>,
    /// The language, such as fil [default: as in Settings, or the system's]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// Invite friends to live matches on this server
    #[arg(long, value_name = "ADDRESS", value_parser = parse_server)]
    pub server: Option<Address>,
    /// Keep saves and settings in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print the moves and the position each time the table comes to rest
    #[arg(long)]
    pub trace: bool,
}

#[derive(Debug, Error)]
pub enum FlagError {
    #[error("{}", usage_fault(.0))]
    Usage(#[from] clap::Error),
    #[error("{}", in_english(.0))]
    Setup(#[from] Fault),
    #[error("--{flag}: {}", in_english(.cause))]
    Level { flag: &'static str, cause: Fault },
    #[error("--{0} cannot be human with --watch, where the computer plays both sides")]
    HumanInDemo(&'static str),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("--{0}: {1}")]
    Program(&'static str, Box<mancala_programs::Failure>),
}

impl Launch {
    /// `args` begins with the program's name. `read` fetches a rules file.
    pub(super) fn from_args(
        args: impl IntoIterator<Item: Into<OsString> + Clone>,
        read: impl FnOnce(&str) -> io::Result<String>,
    ) -> Result<Self, FlagError> {
        let flags = Flags::try_parse_from(args)?;
        let seats_given = flags.watch || flags.south.is_some() || flags.north.is_some();
        if flags.setup == SetupFlags::default() && !seats_given {
            return Ok(Self { flags, ..default() });
        }
        let mut setup = flags.setup.clone();
        let random_seed = *setup.random_seed.get_or_insert_with(rand::random);
        let game = setup.to_match(read)?;
        let (rules, mut launch) = (game.rules(), Self { flags, ..default() });
        let seats = match (&launch.flags.south, &launch.flags.north) {
            (None, None) if launch.flags.watch => {
                Seat::usual_opponent(rules).with_a_neighbour(rules)
            }
            _ => [launch.seat(Side::South, rules)?, launch.seat(Side::North, rules)?],
        };
        let referee = Referee::new(rand::random(), game, seats, random_seed);
        let requested = Some(referee.dealt(setup.start.unwrap_or_default()));
        Ok(Self { requested, ..launch })
    }

    fn seat(&mut self, side: Side, rules: &Ruleset) -> Result<Seat, FlagError> {
        let (flag, name) = match side {
            Side::South => ("south", &self.flags.south),
            Side::North => ("north", &self.flags.north),
        };
        // This is the only way to a command, and a page is built without it.
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(started) =
            name.as_ref().and_then(|it| self.programs.seat(side, it, self.flags.movetime))
        {
            return started.map(Seat::Program).map_err(|why| FlagError::Program(flag, why.into()));
        }
        match name {
            None if side == Side::South && !self.flags.watch => Ok(Seat::Person),
            None => Ok(Seat::usual_opponent(rules)),
            Some(name) => match Seat::named(name, rules) {
                Ok(Seat::Person) if self.flags.watch => Err(FlagError::HumanInDemo(flag)),
                named => named.map_err(|cause| FlagError::Level { flag, cause }),
            },
        }
    }
}

fn parse_speed(text: &str) -> Result<f32, String> {
    let speeds = Preferences::SPEEDS;
    let speed = text.parse().ok().filter(|speed| speeds.contains(speed));
    speed.ok_or_else(|| format!("expected a number from {} to {}", speeds.start(), speeds.end()))
}

fn parse_server(text: &str) -> Result<Address, &'static str> {
    Address::parse(text).ok_or("expected an address, such as https://example.org/")
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(width.parse().ok()?, height.parse().ok()?)))
        .filter(|size| size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW) == *size)
        .ok_or_else(|| {
            format!(
                "expected WIDTHxHEIGHT, each from {} to {}",
                SMALLEST_WINDOW.x, LARGEST_WINDOW.x
            )
        })
}
