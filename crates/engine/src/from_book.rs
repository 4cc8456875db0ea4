//! An appraisal of a position in the solver's book. Only what the book leaves open is estimated.

use std::sync::atomic::AtomicBool;

use mancala_rules::Match;

use crate::{
    Answer, Moves, Value, Verdict,
    deep::{self, Budget, Evaluation},
    solver::book,
};

/// A seed that one side loses the other gains, so a worse move costs at least this.
const LEAST_COST: f32 = 2.0;

pub(crate) struct FromBook {
    /// The best first.
    proven: Vec<Verdict>,
    /// What any other move is worth at most.
    most: f32,
    /// Of the other moves that are wanted, if there are any.
    search: Option<deep::Search>,
}

impl FromBook {
    /// `None` if the book lacks the position.
    pub fn new(game: &Match, wanted: Moves, budget: Budget) -> Option<Self> {
        let (mut proven, mut open) =
            (book::verdicts(game.rules(), game.position())?, game.legal_moves());
        open.retain(|pit| wanted == Moves::All && proven.iter().all(|it| it.pit != *pit));
        if wanted == Moves::Best {
            proven.truncate(1);
        }
        let lists_all_best = book::entry_of(game.rules(), game.position())?.is_whole;
        let most = proven[0].value.seeds() - if lists_all_best { LEAST_COST } else { 0.0 };
        let search = || deep::Search::new(game, &open, Moves::All, budget, Evaluation::of(game));
        Some(Self { proven, most, search: (!open.is_empty()).then(search) })
    }

    pub fn work(&mut self, stop: &AtomicBool) -> Answer {
        let mut answer = match &mut self.search {
            Some(search) => search.work(stop),
            None => Answer::finished(Vec::new(), 0),
        };
        for verdict in &mut answer.verdicts {
            if let Value::Estimate(seeds) = &mut verdict.value {
                *seeds = seeds.min(self.most);
            }
        }
        answer.verdicts.splice(..0, self.proven.iter().cloned());
        answer.verdicts.sort_by(|one, other| other.value.seeds().total_cmp(&one.value.seeds()));
        answer
    }
}
