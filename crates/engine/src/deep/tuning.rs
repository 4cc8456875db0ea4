//! What the examples `tune` and `train_oware` need of the search.

use std::sync::atomic::AtomicBool;

use mancala_rules::Match;

use super::{Budget, Search, track::Track};
pub use super::{
    evaluation::SEED,
    oware::{HEADS, INPUTS, head, inputs},
    terms::TERMS,
    weights::Weights,
};
use crate::{Moves, Verdict};

/// The terms of the mover's row, and of the opponent's.
pub fn terms(game: &Match) -> [[i32; TERMS]; 2] {
    let (position, mover) = (game.position(), game.position().to_move());
    [mover, !mover].map(|side| Track::new(game.rules(), position, side).terms(position))
}

/// The best move of an unfinished match by these weights.
pub fn best(game: &Match, weights: &Weights, nodes: u64) -> Verdict {
    let budget = Budget { depth: u32::MAX, nodes };
    let mut search = Search::new(game, &game.legal_moves(), Moves::Best, budget, weights);
    loop {
        let mut answer = search.work(&AtomicBool::new(false));
        if answer.done {
            return answer.verdicts.remove(0);
        }
    }
}
