//! The chance that makes matches vary, and the weaker levels err.

use mancala_rules::{Event, Match, MoveList, Pit};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{Level, Network, level::Method, unseen::has_hidden_choice};

/// However much a level overlooks, it compares this many moves, so it never sows blindly.
const ALWAYS_WEIGHED: usize = 2;

/// What chance has decided for one choice.
pub(crate) struct Choice {
    /// The level as it plays this move.
    pub level: Level,
    /// The moves to choose among, shuffled. Every search keeps the first of equal moves.
    pub moves: MoveList,
    /// From 0 up to 1. It picks from a mix of moves, when both players choose at once.
    pub draw: f64,
}

impl Choice {
    pub fn new(game: &Match, level: &Level, random_seed: u64) -> Self {
        let mut generator = generator(game, random_seed);
        let mut moves = game.legal_moves();
        moves.shuffle(&mut generator);
        if eases_off(game, level) {
            moves.truncate(1);
        }

        let mut happens = |percent| percent > 0 && generator.next_u32() % 100 < percent;
        let mut level = level.clone();
        if let Some(nodes) = level.nodes_without_network
            && Network::find(game.rules(), game.position()).is_none()
        {
            level.nodes = nodes;
        }
        if let Some(hurry) = level.hurries.filter(|hurry| happens(hurry.percent)) {
            (level.method, level.depth) = (Method::Plain, hurry.depth);
        }
        // What a move captures would tell of the opponent's unseen choice.
        let sees_outcomes = !game.position().is_chosen_unseen();
        if happens(level.misses_captures)
            && sees_outcomes
            && !moves.iter().all(|&pit| captures(game, pit))
        {
            moves.retain(|pit| !captures(game, *pit));
        }
        let overlookable = moves.drain(ALWAYS_WEIGHED.min(moves.len())..);
        let noticed: MoveList = overlookable.filter(|_| !happens(level.overlooks)).collect();
        moves.extend(noticed);
        Self { level, moves, draw: generator.random() }
    }
}

fn captures(game: &Match, pit: Pit) -> bool {
    let events = game.preview(pit).expect("the move is legal");
    events.iter().any(|event| matches!(event, Event::Capture { by, .. } if *by == pit.side()))
}

fn eases_off(game: &Match, level: &Level) -> bool {
    let position = game.position();
    level.eases_off_at.is_some_and(|lead| position.score().margin(position.to_move()) >= lead)
}

/// A generator for this one choice. It has no state to carry, so undo and resume do not shift it.
fn generator(game: &Match, random_seed: u64) -> ChaCha8Rng {
    // FNV-1a, because the standard library's hashers may differ from one platform to the next.
    const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x0100_0000_01b3;
    let mix = |hash: u64, letter: char| (hash ^ u64::from(letter)).wrapping_mul(FNV_PRIME);

    let mut letters = game.moves_text();
    if has_hidden_choice(game) {
        // Merely leaving it out would give both players the same draw.
        letters.pop();
        letters.push('?');
    }

    let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
    generator.set_stream(letters.chars().fold(FNV_OFFSET, mix));
    generator
}
