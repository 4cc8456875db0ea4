//! A proof under way, with an estimate to fall back on if it turns out slow.

use std::sync::atomic::AtomicBool;

use mancala_rules::Match;

use crate::{
    Answer, Moves, Pass, Value, deep,
    job::THINK,
    solver::{Goal, Proof, Solver},
};

/// About a second's work. Most proofs are done by then, and never pay for an estimate.
const SLICES_BEFORE_ESTIMATE: u32 = 16;

pub(crate) struct Proving {
    game: Match,
    wanted: Moves,
    proof: Proof,
    slices: u32,
    search: Option<deep::Search>,
    estimate: Answer,
    explains: bool,
}

impl Proving {
    /// `None` if the solver does not cover the rules.
    pub fn new(game: &Match, goal: Goal) -> Option<Self> {
        let wanted = if goal == Goal::All { Moves::All } else { Moves::Best };
        let proof = Proof::new(game.rules(), game.position(), goal).ok()?;
        let (game, estimate) = (game.clone(), Answer::default());
        Some(Self { game, wanted, proof, slices: 0, search: None, estimate, explains: false })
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
            solver.advance(&mut self.proof, stop);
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
