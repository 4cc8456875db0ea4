//! One search for a client, from `go` to `bestmove`, on a thread of its own.

use std::{
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;
use mancala_engine::{Answer, Engine, Level, Question};
use mancala_rules::Match;

use super::{command::Limits, reply};

/// The time for a `go` that sets no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub struct Thought {
    limits: Limits,
    /// When the time began to count.
    clock: Instant,
    stop: Arc<AtomicBool>,
    search: JoinHandle<Result<Answer>>,
}

impl Thought {
    pub fn start(game: Match, mut limits: Limits, random_seed: u64) -> Self {
        if limits.depth.is_none() && limits.nodes.is_none() {
            limits.time.get_or_insert(DEFAULT_TIME);
        }
        let (depth, nodes) = (limits.depth.unwrap_or(u32::MAX), limits.nodes.unwrap_or(u64::MAX));
        let question =
            Question::Play { game, level: Level::with_budget(depth, nodes), random_seed };
        let stop = Arc::new(AtomicBool::new(false));
        let heard = Arc::clone(&stop);
        let search = thread::spawn(move || search(question, &heard));
        Self { limits, clock: Instant::now(), stop, search }
    }

    /// The opponent played the move that was pondered on, so the search now counts.
    pub fn ponder_hit(&mut self) {
        if std::mem::take(&mut self.limits.ponder) {
            self.clock = Instant::now();
        }
    }

    /// Whether it ends with no word from the client.
    pub fn ends_by_itself(&self) -> bool {
        !self.limits.infinite && !self.limits.ponder
    }

    /// Whether its move is due.
    pub fn is_over(&self) -> bool {
        let is_late = self.limits.time.is_some_and(|time| self.clock.elapsed() >= time);
        self.ends_by_itself() && (self.search.is_finished() || is_late)
    }

    /// Stops the search, and gives its move.
    pub fn end(self) -> Result<()> {
        self.stop.store(true, Ordering::Relaxed);
        let answer = self.search.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
        reply::best_move(answer.verdicts.first())
    }
}

fn search(question: Question, stop: &AtomicBool) -> Result<Answer> {
    let (mut engine, began) = (Engine::new(0, 1), Instant::now());
    engine.ask(question);
    let (mut answer, never) = (Answer::default(), AtomicBool::new(false));
    // A stop is not heard until there is a move to give, which takes one short slice.
    while !answer.done && (answer.verdicts.is_empty() || !stop.load(Ordering::Relaxed)) {
        let latest = engine.work(if answer.verdicts.is_empty() { &never } else { stop });
        if let Some(verdict) = latest.verdicts.first()
            && latest.verdicts != answer.verdicts
        {
            reply::info(verdict, latest.nodes, began.elapsed())?;
        }
        answer = latest;
    }
    Ok(answer)
}
