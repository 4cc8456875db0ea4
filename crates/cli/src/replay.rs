//! `replay`: where some moves lead.

use anyhow::Result;
use mancala_rules::SetupFlags;

use crate::input;

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    setup: SetupFlags,
}

impl Replay {
    pub fn run(self) -> Result<String> {
        Ok(input::load(&self.setup)?.position().to_string())
    }
}
