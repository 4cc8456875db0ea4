//! `best`: the move that a level plays.

use anyhow::{Context, Result};
use indicatif::HumanCount;
use mancala_engine::Level;
use mancala_rules::SetupFlags;

use crate::{input, player::Player, progress};

#[derive(clap::Args)]
pub struct Best {
    /// The level that chooses, such as standard or sharp
    #[arg(long)]
    level: String,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Best {
    pub fn run(self) -> Result<String> {
        let game = input::load_unfinished(&self.setup)?;
        let level = Level::find(game.rules(), &self.level).context("--level")?;
        let pit = progress::report(|progress| {
            Player::new(level, 1).choose(&game, input::random_seed(&self.setup), |answer| {
                progress.set(answer.progress.into(), format!("{} nodes", HumanCount(answer.nodes)));
            })
        });
        Ok(pit.expect("the match is not over").to_string())
    }
}
