//! The way in: questions are asked, and answered a slice at a time.

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Match, Pit};

use crate::{
    Answer, Level, Question,
    analyst::{Analyst, FIRST_NODES},
    deep,
    job::Job,
    solver::{Limits, Solver},
};

/// What [`choose`] lets a proof use.
const CHOICE_MEMORY_BYTES: usize = 256 << 20;

/// An analysis has a table of one part in this many of the memory, unless it is given a size.
const ANALYSIS_SHARE: usize = 8;

/// Answers one [`Question`] at a time, and keeps its tables from one to the next.
///
/// Except in an analysis, the last verdicts depend only on the question: never on memory, threads,
/// timing, stops or earlier questions.
pub struct Engine {
    solver: Solver,
    analyst: Analyst,
    question: Option<Question>,
    /// The work on the question, once it has begun.
    job: Option<Job>,
    answer: Answer,
}

impl Engine {
    /// An engine that has allocated nothing yet. Only proofs and analyses use more than one thread.
    ///
    /// A search takes up to 2 MiB whatever `memory_bytes` is, and proofs get the rest.
    /// The first analysis adds a table of an eighth as much.
    pub fn new(memory_bytes: usize, threads: usize) -> Self {
        let analyst = Analyst::new(memory_bytes / ANALYSIS_SHARE, threads);
        let memory_bytes = memory_bytes.saturating_sub(deep::TABLE_BYTES);
        let solver = Solver::new(Limits { memory_bytes, threads });
        Self { solver, analyst, question: None, job: None, answer: Answer::finished(Vec::new(), 0) }
    }

    /// Allocates the table for analyses now: of this size, or less if the system has no room.
    pub fn with_analysis_table(mut self, bytes: usize) -> Self {
        self.analyst.allocate(bytes);
        self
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
            let job = self.job.get_or_insert_with(|| Job::new(question, &mut self.analyst));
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

    /// Asks a question, and works on it until it is done or `stop` is set. `on_answer` hears the
    /// answer after each slice, which in an analysis is at least once a depth.
    ///
    /// The last answer has a verdict unless the match is over. So that it is never a blind one,
    /// a stop is not heard for the first few milliseconds.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    ///
    /// use mancala_engine::{Engine, Question, Scope};
    /// use mancala_rules::{Match, Ruleset, Side};
    ///
    /// let game = Match::new(Ruleset::built_in("oware")?, Side::South);
    /// let question = Question::Analyse { game, scope: Scope { lines: 3, depth: 8, ..Scope::default() } };
    ///
    /// let answer = Engine::new(8 << 20, 1).follow(question, &AtomicBool::new(false), |_| ());
    /// assert_eq!(answer.verdicts.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(
        &mut self,
        question: Question,
        stop: &AtomicBool,
        mut on_answer: impl FnMut(&Answer),
    ) -> Answer {
        self.ask(question);
        let (mut answer, never) = (Answer::default(), AtomicBool::new(false));
        while !answer.done {
            let is_blind = answer.nodes < FIRST_NODES || answer.verdicts.is_empty();
            if !is_blind && stop.load(Ordering::Relaxed) {
                break;
            }
            answer = self.work(if is_blind { &never } else { stop });
            on_answer(&answer);
        }
        answer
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
