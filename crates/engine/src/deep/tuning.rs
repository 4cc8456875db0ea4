//! What the example `tune` needs of the search.

use std::sync::atomic::AtomicBool;

use mancala_rules::Match;

use super::{Budget, Evaluation, Search, landing::Landings, track::Track};
pub use super::{score::SEED, terms::TERMS, weights::Weights};
use crate::{Moves, Verdict};

/// The terms of the mover's row, and of the opponent's.
pub fn terms(game: &Match) -> [[i32; TERMS]; 2] {
    let (position, mover) = (game.position(), game.position().to_move());
    let landings = Landings::new(game.rules(), position);
    [mover, !mover].map(|side| Track::new(game.rules(), position, side).terms(position, &landings))
}

/// The best move of an unfinished match by these weights.
pub fn best(game: &Match, weights: &Weights, nodes: u64) -> Verdict {
    let budget = Budget { depth: u32::MAX, nodes };
    let mut search = Search::new(
        game,
        &game.legal_moves(),
        Moves::Best,
        budget,
        Evaluation::general(game, weights),
    );
    loop {
        let mut answer = search.work(&AtomicBool::new(false));
        if answer.done {
            return answer.verdicts.remove(0);
        }
    }
}
