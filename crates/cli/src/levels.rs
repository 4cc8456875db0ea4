//! `levels`: the ladder of a game.

use anyhow::Result;
use mancala_engine::Level;
use mancala_rules::SetupFlags;
use mancala_text::Catalogue;

use crate::input;

#[derive(clap::Args)]
pub struct Levels {
    #[command(flatten)]
    setup: SetupFlags,
}

impl Levels {
    pub fn run(self) -> Result<String> {
        let (game, english) = (input::load(&self.setup)?, Catalogue::english());
        let (rules, words) = (game.rules(), english.words());
        let line = |level: &Level| {
            let id = level.id();
            format!("{id}\t{}\t{}", words.level_title(id), words.level_description(rules, level))
        };
        Ok(Level::ladder(rules).iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
