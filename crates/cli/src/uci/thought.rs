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
use mancala_engine::{Analyst, Answer};
use mancala_rules::Match;

use super::{limits::Limits, reply};

pub struct Thought {
    limits: Limits,
    time: Option<Duration>,
    /// When the time began to count.
    clock: Instant,
    stop: Arc<AtomicBool>,
    search: JoinHandle<(Analyst, Answer)>,
}

impl Thought {
    pub fn start(
        mut analyst: Analyst,
        game: Match,
        limits: Limits,
        clock: Instant,
        random_seed: u64,
    ) -> Self {
        let time = limits.time(game.position().to_move());
        let stop = Arc::new(AtomicBool::new(false));
        let (asked, heard) = (limits.clone(), Arc::clone(&stop));
        let search = thread::spawn(move || {
            let answer = search(&mut analyst, &game, &asked, random_seed, &heard);
            (analyst, answer)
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

    /// Stops the search, gives its move, and hands the analyst back.
    pub fn end(self) -> Result<Analyst> {
        self.stop.store(true, Ordering::Relaxed);
        let (analyst, answer) =
            self.search.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        reply::best_move(answer.verdicts.first())?;
        Ok(analyst)
    }
}

fn search(
    analyst: &mut Analyst,
    game: &Match,
    limits: &Limits,
    random_seed: u64,
    stop: &AtomicBool,
) -> Answer {
    let (depth, nodes) = (limits.depth.unwrap_or(u32::MAX), limits.nodes.unwrap_or(u64::MAX));
    let (began, mut told) = (Instant::now(), None);
    analyst.search_among(game, &limits.moves, depth, nodes, random_seed, stop, |answer| {
        if let Some(verdict) = answer.verdicts.first()
            && told.replace(verdict.clone()).as_ref() != Some(verdict)
        {
            // If the output is closed, giving the move will fail too and say so.
            let _ = reply::info(verdict, answer.nodes, began.elapsed());
        }
    })
}
