//! Choosing a move: the search, and the chance that makes matches vary.

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Match, Pit};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{Level, search::Search};

/// The move that `level` plays now, or `None` if the match is over or `stop` was set.
///
/// It runs on the calling thread, and checks `stop` before every move that it tries out.
/// The choice depends only on the match, the level and `random_seed`.
pub fn choose(game: &Match, level: &Level, random_seed: u64, stop: &AtomicBool) -> Option<Pit> {
    // The search keeps the first of equal moves, so after a shuffle each is as likely.
    let mut moves = game.legal_moves();
    moves.shuffle(&mut generator(game, random_seed));

    let any = *moves.first()?;
    let choice = if moves.len() == 1 || eases_off(game, level) {
        any
    } else {
        Search::new(game, level, stop).best_of(&moves).unwrap_or(any)
    };
    (!stop.load(Ordering::Relaxed)).then_some(choice)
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
    let mix = |hash: u64, pit: &Pit| (hash ^ u64::from(pit.letter())).wrapping_mul(FNV_PRIME);

    let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
    generator.set_stream(game.moves().iter().fold(FNV_OFFSET, mix));
    generator
}
