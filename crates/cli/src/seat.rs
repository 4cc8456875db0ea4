//! A player of whole games: our own, or another program.

use std::time::Duration;

use anyhow::{Result, ensure};
use mancala_programs::{Failure, Program, Terms};
use mancala_rules::{Match, Pit, Ruleset, Side};

use crate::player::Player;

/// How long programs may think. Levels have budgets of their own.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub struct Thinking {
    /// Milliseconds for each move of a UCI program [default: 100, unless it has another limit]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    pub movetime: Option<u32>,
    /// The depth that a UCI program searches to
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<u32>,
    /// The nodes that a UCI program searches for each move
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// Give up on a UCI program whose answer is this late [default: 10, or 60 in `match`]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
}

impl Thinking {
    /// `usual`, with whatever the flags say in its place.
    pub fn terms(self, usual: Terms) -> Terms {
        let Self { movetime, depth, nodes, timeout } = self;
        let movetime = movetime.or(usual.movetime.filter(|_| depth.is_none() && nodes.is_none()));
        let timeout = timeout.map_or(usual.timeout, |it| Duration::from_secs(it.into()));
        Terms { movetime, depth, nodes, timeout, ..usual }
    }
}

pub enum Seat {
    Own(Player),
    Program(Box<Program>),
}

impl Seat {
    /// No program is started yet. A level shares the machine among this many games at once.
    pub fn new(rules: &Ruleset, name: &str, terms: &Terms, at_once: usize) -> Result<Self> {
        if let Some(program) = Program::named(name, terms.clone()) {
            return Ok(Self::Program(program.into()));
        }
        ensure!(terms.settings.is_empty(), "only a `uci:` player has options to set");
        Ok(Self::Own(Player::find(rules, name, at_once)?))
    }

    pub fn program(&mut self) -> Option<&mut Program> {
        match self {
            Self::Own(_) => None,
            Self::Program(program) => Some(program),
        }
    }

    pub fn start(&mut self) -> Result<(), Failure> {
        self.program().map_or(Ok(()), Program::start)
    }

    pub fn begin_game(&mut self, side: Side) -> Result<(), Failure> {
        self.program().map_or(Ok(()), |program| program.begin_game(side))
    }

    /// Its move in an unfinished match.
    pub fn choose(&mut self, game: &Match, random_seed: u64) -> Result<Pit, Failure> {
        match self {
            Self::Own(own) => Ok(own.choose(game, random_seed, |_| ()).expect("a move is left")),
            Self::Program(program) => Ok(program.choose(game)?.pit),
        }
    }
}
