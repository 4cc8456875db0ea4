//! The chance that makes matches vary.

use mancala_rules::{Match, MoveList, Pit};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::Level;

/// The moves that `level` chooses among, shuffled. Every search keeps the first of equal moves.
pub(crate) fn candidates(game: &Match, level: &Level, random_seed: u64) -> MoveList {
    let mut moves = game.legal_moves();
    moves.shuffle(&mut generator(game, random_seed));
    if eases_off(game, level) {
        moves.truncate(1);
    }
    moves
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
