//! Who picks the moves of one side.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Level, UnknownLevel};
use mancala_rules::{Match, Pit, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

pub enum Player {
    Level(Level),
    /// Any legal move: the yardstick for the weakest level.
    Random,
}

impl Player {
    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, UnknownLevel> {
        if name.trim().eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        Level::find(rules, name).map(Self::Level)
    }

    /// The next move, unless the match is over.
    pub fn choose(&self, game: &Match, random_seed: u64) -> Option<Pit> {
        match self {
            Self::Level(level) => {
                mancala_engine::choose(game, level, random_seed, &AtomicBool::new(false))
            }
            Self::Random => {
                let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
                generator.set_stream(game.moves().len() as u64);
                game.legal_moves().choose(&mut generator).copied()
            }
        }
    }
}
