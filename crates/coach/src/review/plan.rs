//! The order in which a review asks its questions.

use mancala_engine::{Effort, Moves, Question};
use mancala_rules::{Position, Ruleset};

use super::Review;
use crate::proofs;

/// The most that is worth asking about a position.
pub(super) fn aim(rules: &Ruleset, position: &Position) -> (Moves, Effort) {
    if proofs::within(proofs::EVERY_MOVE, rules, position) {
        (Moves::All, Effort::Prove)
    } else if proofs::within(proofs::BEST_MOVE, rules, position) {
        (Moves::Best, Effort::Prove)
    } else {
        (Moves::All, Effort::Think)
    }
}

impl Review {
    /// What to ask the engine next, or `None` once the review is finished.
    ///
    /// First comes a glance at every position, then a deeper search of each, and last the proofs.
    /// The first two begin at the ply `looking_at`. Proofs go backwards from the end, where they
    /// are quick and fill the solver's tables for the earlier ones.
    pub fn next_question(&self, looking_at: usize) -> Option<Question> {
        if self.progress().finished {
            return None;
        }
        let (ply, moves, effort) = self.next_job(looking_at)?;
        let mut game = self.game.clone();
        game.truncate(ply);
        Some(Question::Appraise { game, moves, effort })
    }

    fn next_job(&self, looking_at: usize) -> Option<(usize, Moves, Effort)> {
        let plies = 0..self.appraisals.len();
        // The move on show was played from the ply before.
        let on_show = [looking_at, looking_at.saturating_sub(1)].into_iter();
        let wanting = |effort| {
            move |&ply: &usize| self.appraisals.get(ply).is_some_and(|known| known.wants(effort))
        };

        if let Some(ply) = on_show.clone().chain(plies.clone()).find(wanting(Effort::Glance)) {
            return Some((ply, Moves::All, Effort::Glance));
        }
        if let Some(ply) = on_show.chain(plies.clone().rev()).find(wanting(Effort::Think)) {
            let position = &self.game.positions()[ply];
            let is_quick = proofs::within(proofs::QUICK, self.game.rules(), position);
            return Some((ply, Moves::All, if is_quick { Effort::Prove } else { Effort::Think }));
        }
        let ply = plies.rev().find(wanting(Effort::Prove))?;
        Some((ply, self.appraisals[ply].aim.0, Effort::Prove))
    }
}
