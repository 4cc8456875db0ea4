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
        self.next_questions(looking_at).next()
    }

    /// [`Self::next_question`] and those that are likely to follow, for engines to work ahead on.
    pub fn next_questions(&self, looking_at: usize) -> impl Iterator<Item = Question> {
        let jobs = self.jobs(looking_at).take_while(|_| !self.progress().finished);
        let mut asked = Vec::new();
        jobs.filter_map(move |job @ (ply, moves, effort)| {
            if asked.contains(&job) {
                return None;
            }
            asked.push(job);
            let mut game = self.game.clone();
            game.truncate(ply);
            Some(Question::Appraise { game, moves, effort })
        })
    }

    fn jobs(&self, looking_at: usize) -> impl Iterator<Item = (usize, Moves, Effort)> {
        let plies = 0..self.appraisals.len();
        // The move on show was played from the ply before.
        let on_show = [looking_at, looking_at.saturating_sub(1)].into_iter();
        let wanting = move |effort| {
            move |&ply: &usize| self.appraisals.get(ply).is_some_and(|known| known.wants(effort))
        };
        let glances = on_show.clone().chain(plies.clone()).filter(wanting(Effort::Glance));
        let thoughts = on_show.chain(plies.clone().rev()).filter(wanting(Effort::Think));
        let thoughts = thoughts.map(|ply| {
            let position = &self.game.positions()[ply];
            let is_quick = proofs::within(proofs::QUICK, self.game.rules(), position);
            (ply, Moves::All, if is_quick { Effort::Prove } else { Effort::Think })
        });
        let proofs = plies.rev().filter(wanting(Effort::Prove));
        (glances.map(|ply| (ply, Moves::All, Effort::Glance)))
            .chain(thoughts)
            .chain(proofs.map(|ply| (ply, self.appraisals[ply].aim.0, Effort::Prove)))
    }
}
