//! Who picks the moves of one side.

use std::{num::NonZero, sync::atomic::AtomicBool, thread};

use mancala_engine::{Answer, Engine, Level, Question, UnknownLevel};
use mancala_rules::{Match, Pit, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

/// What a perfect level's proofs may use.
const MEMORY_BYTES: usize = 1 << 30;

/// The threads that this machine runs at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub enum Player {
    Level(Level, Box<Engine>),
    /// Any legal move: the yardstick for the weakest level.
    Random,
}

impl Player {
    pub fn new(level: Level) -> Self {
        Self::Level(level, Box::new(Engine::new(MEMORY_BYTES, cores())))
    }

    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, UnknownLevel> {
        if name.trim().eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        Level::find(rules, name).map(Self::new)
    }

    /// The next move, unless the match is over. `on_answer` hears how the search is going.
    pub fn choose(
        &mut self,
        game: &Match,
        random_seed: u64,
        on_answer: impl Fn(&Answer),
    ) -> Option<Pit> {
        match self {
            Self::Level(level, engine) => {
                let (game, level) = (game.clone(), level.clone());
                engine.ask(Question::Play { game, level, random_seed });
                loop {
                    let answer = engine.work(&AtomicBool::new(false));
                    if answer.done {
                        return answer.verdicts.first().map(|verdict| verdict.pit);
                    }
                    on_answer(&answer);
                }
            }
            Self::Random => {
                let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
                generator.set_stream(game.moves().len() as u64);
                game.legal_moves().choose(&mut generator).copied()
            }
        }
    }
}
