//! A proof under way, with an estimate to fall back on if it turns out slow.

use std::sync::atomic::AtomicBool;

use mancala_rules::Match;

use crate::{
    Answer, Moves, Pass, Value, deep,
    job::THINK,
    solver::{self, Goal, Proof, Solver, book},
};

/// About a second's work. Most proofs are done by then, and never pay for an estimate.
const SLICES_BEFORE_ESTIMATE: u32 = 16;
/// Few enough that no estimate is called for.
const WARM_UP_SLICES: u32 = SLICES_BEFORE_ESTIMATE - 2;

pub(crate) struct Proving {
    game: Match,
    wanted: Moves,
    proof: Proof,
    slices: u32,
    search: Option<deep::Search>,
    estimate: Answer,
    explains: bool,
    warms_up: bool,
}

impl Proving {
    /// `None` if the solver does not cover the rules.
    pub fn new(game: &Match, goal: Goal) -> Option<Self> {
        let wanted = if goal == Goal::All { Moves::All } else { Moves::Best };
        let proof = Proof::new(game.rules(), game.position(), goal).ok()?;
        let (game, estimate) = (game.clone(), Answer::default());
        let (explains, warms_up) = (false, false);
        Some(Self { game, wanted, proof, slices: 0, search: None, estimate, explains, warms_up })
    }

    /// For a player: the first proof beyond the five-seed book is its slowest, so the moves that
    /// come from the book each build a part of the tables.
    pub fn looking_ahead(self) -> Self {
        let (rules, position) = (self.game.rules(), self.game.position());
        let is_large = i32::from(position.seeds_in_play()) > book::MOST_SEEDS_BEYOND;
        Self { warms_up: is_large && solver::in_book(rules, position), ..self }
    }

    /// Whether the last answer is to have a pass.
    pub fn explaining(self, explains: bool) -> Self {
        Self { explains, ..self }
    }

    pub fn work(&mut self, solver: &mut Solver, stop: &AtomicBool) -> Answer {
        if self.slices == SLICES_BEFORE_ESTIMATE && !self.estimate.done {
            self.work_on_estimate(stop);
        } else {
            self.slices = self.slices.saturating_add(1);
            if self.warms_up {
                self.warms_up = !solver.warm_up(stop) && self.slices < WARM_UP_SLICES;
            } else {
                solver.advance(&mut self.proof, stop);
            }
        }
        let nodes = self.proof.nodes() + self.estimate.nodes;
        if self.proof.is_done() {
            let mut answer = Answer::finished(self.proof.verdicts(), nodes);
            if self.explains {
                answer.passes.push(Pass::of_proof(&self.game, &answer.verdicts[0], nodes));
            }
            return answer;
        }
        let (verdicts, progress) = (self.estimate.verdicts.clone(), self.proof.progress());
        Answer { verdicts, nodes, progress, done: false, passes: Vec::new() }
    }

    fn work_on_estimate(&mut self, stop: &AtomicBool) {
        let start = || deep::Search::appraisal(&self.game, self.wanted, THINK);
        self.estimate = self.search.get_or_insert_with(start).work(stop);
        self.search.take_if(|_| self.estimate.done);
        for verdict in &mut self.estimate.verdicts {
            verdict.value = Value::Estimate(verdict.value.seeds());
        }
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Options, Ruleset, Side};

    use super::*;
    use crate::solver::Limits;

    #[test]
    fn only_the_five_seed_book_builds_tables_ahead() {
        let bytes_after_a_move = |seeds| {
            let options = Options { seeds: Some(seeds), ..Options::default() };
            let game = Match::new(Ruleset::default().with(options).unwrap(), Side::South);
            let mut proving = Proving::new(&game, Goal::Best).unwrap().looking_ahead();
            let mut solver = Solver::new(Limits { memory_bytes: 64 << 20, threads: 1 });
            while !proving.work(&mut solver, &AtomicBool::new(false)).done {}
            solver.memory_bytes()
        };
        assert!(bytes_after_a_move(4) < 1 << 20);
        assert!(bytes_after_a_move(5) > 16 << 20);
    }
}
