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
use mancala_engine::{Answer, Engine, Question, Scope};
use mancala_rules::Match;

use super::{limits::Limits, reply};

pub struct Thought {
    limits: Limits,
    time: Option<Duration>,
    /// When the time began to count.
    clock: Instant,
    stop: Arc<AtomicBool>,
    search: JoinHandle<(Engine, Answer)>,
}

impl Thought {
    pub fn start(
        mut engine: Engine,
        game: Match,
        scope: Scope,
        limits: Limits,
        clock: Instant,
    ) -> Self {
        let time = limits.time(game.position().to_move());
        let stop = Arc::new(AtomicBool::new(false));
        let heard = Arc::clone(&stop);
        let search = thread::spawn(move || {
            let answer = search(&mut engine, game, scope, &heard);
            (engine, answer)
        });
        Self { limits, time, clock, stop, search }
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
        let is_late = self.time.is_some_and(|time| self.clock.elapsed() >= time);
        self.ends_by_itself() && (self.search.is_finished() || is_late)
    }

    /// Stops the search, gives its move, and hands the engine back.
    pub fn end(self) -> Result<Engine> {
        self.stop.store(true, Ordering::Relaxed);
        let (engine, answer) =
            self.search.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        reply::best_move(answer.verdicts.first())?;
        Ok(engine)
    }
}

fn search(engine: &mut Engine, game: Match, scope: Scope, stop: &AtomicBool) -> Answer {
    let (began, mut told, is_numbered) = (Instant::now(), Vec::new(), scope.lines > 1);
    engine.follow(Question::Analyse { game, scope }, stop, |answer| {
        if told != answer.verdicts {
            told.clone_from(&answer.verdicts);
            for (rank, verdict) in (1..).zip(&told) {
                let rank = is_numbered.then_some(rank);
                // If the output is closed, giving the move will fail too and say so.
                let _ = reply::info(verdict, rank, answer.nodes, began.elapsed());
            }
        }
    })
}
