//! The game's flags. The browser passes its query parameters through the same parser.

use std::{io, num::NonZeroU32, ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;
use clap::Parser;
use mancala_engine::UnknownLevel;
use mancala_rules::{Ruleset, SetupError, SetupFlags, Side};
use thiserror::Error;

use crate::play::{ActiveMatch, Player};

pub const SPEEDS: RangeInclusive<f32> = 0.1..=1000.0;
pub const SMALLEST_WINDOW: UVec2 = UVec2::splat(320);
const LARGEST_WINDOW: UVec2 = UVec2::splat(8192);

/// Mancala on an animated wooden board. With no flags it resumes the saved match, or offers a
/// new one.
#[derive(Parser, Resource, Clone, Debug, Default)]
#[command(name = "mancala", version)]
pub struct Flags {
    #[command(flatten)]
    pub setup: SetupFlags,
    /// Who plays South: human (the default) or a level
    #[arg(long, value_name = "PLAYER")]
    pub south: Option<String>,
    /// Who plays North: human or a level [default: the second level]
    #[arg(long, value_name = "PLAYER")]
    pub north: Option<String>,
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
    /// Keep saves and settings in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print the moves and the position each time the table comes to rest
    #[arg(long)]
    pub trace: bool,
}

#[derive(Debug, Error)]
pub enum FlagError {
    #[error("{}", first_paragraph(.0))]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("--{0}: {1}")]
    Level(&'static str, UnknownLevel),
    #[error("--{0} cannot be human with --watch, where the computer plays both sides")]
    HumanInDemo(&'static str),
}

/// Clap's complaint on one line, without the usage that follows it.
fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines: Vec<_> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    lines.join(" ").trim_start_matches("error: ").to_owned()
}

impl Flags {
    /// The match that the flags ask for, if they ask for one. `read` fetches a rules file.
    pub fn requested_match(
        &self,
        read: impl FnOnce(&str) -> io::Result<String>,
    ) -> Result<Option<ActiveMatch>, FlagError> {
        let seats_given = self.watch || self.south.is_some() || self.north.is_some();
        if self.setup == SetupFlags::default() && !seats_given {
            return Ok(None);
        }
        let game = self.setup.to_match(read)?;
        let players =
            [self.player(Side::South, game.rules())?, self.player(Side::North, game.rules())?];
        let random_seed = self.setup.random_seed.unwrap_or_else(rand::random);
        Ok(Some(ActiveMatch::new(game, players, random_seed)))
    }

    fn player(&self, side: Side, rules: &Ruleset) -> Result<Player, FlagError> {
        let (flag, name) = match side {
            Side::South => ("south", &self.south),
            Side::North => ("north", &self.north),
        };
        match name {
            None if side == Side::South && !self.watch => Ok(Player::Human),
            None => Ok(Player::usual_opponent(rules)),
            Some(name) => match Player::named(name, rules) {
                Ok(Player::Human) if self.watch => Err(FlagError::HumanInDemo(flag)),
                named => named.map_err(|unknown| FlagError::Level(flag, unknown)),
            },
        }
    }
}

fn parse_speed(text: &str) -> Result<f32, String> {
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("expected a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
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
