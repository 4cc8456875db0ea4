//! The way in: questions are asked, and answered a slice at a time.

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Match, Pit};

use crate::{
    Answer, Level, Question, deep,
    job::Job,
    solver::{Limits, Solver},
};

/// What [`choose`] lets a proof use.
const CHOICE_MEMORY_BYTES: usize = 256 << 20;

/// Answers one [`Question`] at a time, and keeps the solver's tables from one to the next.
///
/// The last verdicts depend only on the question: never on memory, threads, timing, stops or
/// earlier questions.
pub struct Engine {
    solver: Solver,
    question: Option<Question>,
    /// The work on the question, once it has begun.
    job: Option<Job>,
    answer: Answer,
}

impl Engine {
    /// An engine that has allocated nothing yet. Only proofs use more than one thread.
    ///
    /// A search takes up to 2 MiB whatever `memory_bytes` is, and proofs get the rest.
    pub fn new(memory_bytes: usize, threads: usize) -> Self {
        let memory_bytes = memory_bytes.saturating_sub(deep::TABLE_BYTES);
        let solver = Solver::new(Limits { memory_bytes, threads });
        Self { solver, question: None, job: None, answer: Answer::finished(Vec::new(), 0) }
    }

    /// Replaces the current question.
    pub fn ask(&mut self, question: Question) {
        (self.question, self.job, self.answer) = (Some(question), None, Answer::default());
    }

    /// Works for about 50 ms, or until `stop` is set, and returns the answer so far.
    /// Call it until the answer is `done`.
    ///
    /// A plain level does all of its small search at once. A search that is far longer than any
    /// level's takes longer slices as it goes, and one that is stopped starts again.
    pub fn work(&mut self, stop: &AtomicBool) -> Answer {
        if let Some(question) = &self.question
            && !stop.load(Ordering::Relaxed)
        {
            let job = self.job.get_or_insert_with(|| Job::new(question));
            let mut answer = job.work(&mut self.solver, stop);
            if stop.load(Ordering::Relaxed) && !job.survives_a_stop() {
                // Going on from wherever the stop fell would let timing change the answer.
                self.job = None;
                answer.done = false;
                answer.progress = self.answer.progress;
            } else if answer.done {
                (self.question, self.job) = (None, None);
            }
            answer.progress = answer.progress.max(self.answer.progress);
            self.answer = answer;
        }
        self.answer.clone()
    }

    /// Asks a question and works on it to the end. `None` if `stop` was set.
    pub fn answer(&mut self, question: Question, stop: &AtomicBool) -> Option<Answer> {
        self.ask(question);
        loop {
            let answer = self.work(stop);
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            if answer.done {
                return Some(answer);
            }
        }
    }
}

/// The move that `level` plays now, or `None` if the match is over or `stop` was set.
///
/// It runs on the calling thread. The choice depends only on the match, the level and
/// `random_seed`. A perfect level is quicker in an [`Engine`], which keeps its tables.
pub fn choose(game: &Match, level: &Level, random_seed: u64, stop: &AtomicBool) -> Option<Pit> {
    let question = Question::Play { game: game.clone(), level: level.clone(), random_seed };
    let answer = Engine::new(CHOICE_MEMORY_BYTES, 1).answer(question, stop)?;
    answer.verdicts.first().map(|verdict| verdict.pit)
}
