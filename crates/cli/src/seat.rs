//! One of the two players of a `match`: our own, or another program.

use anyhow::{Context, Result, ensure};
use mancala_rules::{Match, Pit, Ruleset, Side};

use crate::{
    player::Player,
    program::{Program, Setting, Thinking},
};

pub struct Seat {
    /// The argument that named it. Errors start with this, as two programs may share a name.
    place: &'static str,
    mover: Mover,
}

enum Mover {
    Own(Player),
    Program(Program),
}

impl Mover {
    fn new(rules: &Ruleset, name: &str, settings: &[Setting], thinking: Thinking) -> Result<Self> {
        if let Some(command) = name.strip_prefix("uci:") {
            return Program::start(command, settings, thinking).map(Self::Program);
        }
        ensure!(settings.is_empty(), "only a `uci:` player has options to set");
        Ok(Self::Own(Player::find(rules, name)?))
    }
}

impl Seat {
    pub fn new(
        rules: &Ruleset,
        place: &'static str,
        name: &str,
        settings: &[Setting],
        thinking: Thinking,
    ) -> Result<Self> {
        Ok(Self { place, mover: Mover::new(rules, name, settings, thinking).context(place)? })
    }

    pub fn program(&self) -> Option<&Program> {
        match &self.mover {
            Mover::Own(_) => None,
            Mover::Program(program) => Some(program),
        }
    }

    pub fn begin_game(&mut self, side: Side) -> Result<()> {
        match &mut self.mover {
            Mover::Own(_) => Ok(()),
            Mover::Program(program) => program.begin_game(side).context(self.place),
        }
    }

    /// The next move, unless the match is over.
    pub fn choose(&mut self, game: &Match, random_seed: u64) -> Result<Option<Pit>> {
        match &mut self.mover {
            _ if game.position().is_over() => Ok(None),
            Mover::Own(player) => Ok(player.choose(game, random_seed, |_| ())),
            Mover::Program(program) => program.choose(game).map(Some).context(self.place),
        }
    }
}
