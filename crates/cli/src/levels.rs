//! `levels`: the ladder of a game.

use anyhow::Result;
use mancala_engine::Level;
use mancala_rules::SetupFlags;

use crate::input;

#[derive(clap::Args)]
pub struct Levels {
    #[command(flatten)]
    setup: SetupFlags,
}

impl Levels {
    pub fn run(self) -> Result<String> {
        let ladder = Level::ladder(input::load(&self.setup)?.rules());
        let line = |level: &Level| [level.id(), level.title(), level.description()].join("\t");
        Ok(ladder.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
