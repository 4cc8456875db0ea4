//! Who picks the moves of one side.

use std::{num::NonZero, sync::atomic::AtomicBool, thread};

use mancala_engine::{Engine, Level, Question, UnknownLevel};
use mancala_rules::{Match, Pit, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

/// What a perfect level's proofs may use.
const MEMORY_BYTES: usize = 1 << 30;

pub enum Player {
    Level(Level, Box<Engine>),
    /// Any legal move: the yardstick for the weakest level.
    Random,
}

impl Player {
    pub fn new(level: Level) -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        Self::Level(level, Box::new(Engine::new(MEMORY_BYTES, threads)))
    }

    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, UnknownLevel> {
        if name.trim().eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        Level::find(rules, name).map(Self::new)
    }

    /// The next move, unless the match is over.
    pub fn choose(&mut self, game: &Match, random_seed: u64) -> Option<Pit> {
        match self {
            Self::Level(level, engine) => {
                let (game, level) = (game.clone(), level.clone());
                let question = Question::Play { game, level, random_seed };
                let answer = engine.answer(question, &AtomicBool::new(false))?;
                answer.verdicts.first().map(|verdict| verdict.pit)
            }
            Self::Random => {
                let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
                generator.set_stream(game.moves().len() as u64);
                game.legal_moves().choose(&mut generator).copied()
            }
        }
    }
}
