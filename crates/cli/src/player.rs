//! Who picks the moves of one side.

use std::{num::NonZero, sync::atomic::AtomicBool, thread};

use mancala_engine::{Answer, Engine, Level, Question};
use mancala_rules::{Event, Fault, Match, Pit, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

/// What a perfect level's proofs may use.
const MEMORY_BYTES: usize = 1 << 30;

/// One for each core, unless fewer are asked for.
pub fn threads(most: Option<u16>) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    most.map_or(cores, |most| cores.min(most.into()))
}

pub enum Player {
    Level(Level, Box<Engine>),
    /// Any legal move.
    Random,
    /// The yardstick for the weakest level. It takes an extra move, or in a game without them a
    /// capture, and otherwise plays any move.
    Beginner,
}

impl Player {
    /// It shares the machine among this many games at once.
    pub fn new(level: Level, at_once: usize) -> Self {
        let engine = Engine::new(MEMORY_BYTES / at_once, (threads(None) / at_once).max(1));
        Self::Level(level, Box::new(engine))
    }

    pub fn find(rules: &Ruleset, name: &str, at_once: usize) -> Result<Self, Fault> {
        match name.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "beginner" => Ok(Self::Beginner),
            _ => Level::find(rules, name).map(|level| Self::new(level, at_once)),
        }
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
            Self::Random => any_of(&game.legal_moves(), game, random_seed),
            Self::Beginner => {
                let moves = game.legal_moves();
                let obvious: Vec<_> =
                    moves.iter().copied().filter(|&pit| is_obvious(game, pit)).collect();
                any_of(if obvious.is_empty() { &moves } else { &obvious }, game, random_seed)
            }
        }
    }
}

fn any_of(moves: &[Pit], game: &Match, random_seed: u64) -> Option<Pit> {
    let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
    generator.set_stream(game.moves().len() as u64);
    moves.choose(&mut generator).copied()
}

/// Whether the move earns another, or captures in a game that has no extra moves.
fn is_obvious(game: &Match, pit: Pit) -> bool {
    game.preview(pit).expect("the move is legal").iter().any(|event| match event {
        Event::ExtraMove => true,
        Event::Capture { .. } => !game.rules().sow_own_store,
        _ => false,
    })
}
