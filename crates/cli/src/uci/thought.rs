//! One search for a client, from `go` to `bestmove`.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use mancala_engine::{Answer, Engine, Level, Question, Verdict};
use mancala_rules::{Match, Pit};

use super::command::Limits;

/// The time for a `go` that sets no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub const NO_MOVE: &str = "bestmove 0000";

pub struct Thought {
    engine: Engine,
    limits: Limits,
    began: Instant,
    deadline: Option<Instant>,
    answer: Answer,
}

impl Thought {
    pub fn new(game: Match, mut limits: Limits, random_seed: u64) -> Self {
        if limits.depth.is_none() && limits.nodes.is_none() {
            limits.time.get_or_insert(DEFAULT_TIME);
        }
        let (depth, nodes) = (limits.depth.unwrap_or(u32::MAX), limits.nodes.unwrap_or(u64::MAX));
        let mut engine = Engine::new(0, 1);
        engine.ask(Question::Play { game, level: Level::with_budget(depth, nodes), random_seed });
        let (began, answer) = (Instant::now(), Answer::default());
        let mut thought = Self { engine, limits, began, deadline: None, answer };
        thought.start_clock();
        thought
    }

    fn is_held(&self) -> bool {
        self.limits.infinite || self.limits.ponder
    }

    fn start_clock(&mut self) {
        self.deadline =
            self.limits.time.filter(|_| !self.is_held()).map(|time| Instant::now() + time);
    }

    /// The opponent played the move that was pondered on, so the search now counts.
    pub fn ponder_hit(&mut self) {
        if std::mem::take(&mut self.limits.ponder) {
            self.start_clock();
        }
    }

    /// Whether it has nothing to do but wait for the client.
    pub fn is_waiting(&self) -> bool {
        self.answer.done && self.is_held()
    }

    /// Whether it ends with no word from the client.
    pub fn ends_by_itself(&self) -> bool {
        !self.is_held()
    }

    /// Whether its move is due.
    pub fn is_over(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        !self.is_held() && (self.answer.done || is_late)
    }

    /// Does a slice of work, and returns an `info` line if there is news.
    pub fn work(&mut self) -> Option<String> {
        let before = std::mem::replace(&mut self.answer, self.engine.work(&AtomicBool::new(false)));
        let Verdict { value, depth, line, .. } = self.answer.verdicts.first()?;
        let (nodes, time) = (self.answer.nodes, self.began.elapsed());
        let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        let hundredths = (value.seeds() * 100.0).round() as i32;
        let line: String = line.iter().copied().map(Pit::letter).collect();
        (before.verdicts != self.answer.verdicts).then(|| {
            let work = format!("nodes {nodes} nps {speed} time {}", time.as_millis());
            format!("info depth {depth} score cp {hundredths} {work} pv {line}")
        })
    }

    /// The `bestmove` line.
    pub fn best_move(&self) -> String {
        match self.answer.verdicts.first().map(|verdict| &verdict.line[..]) {
            // An extra move is the engine's own, and no reply to ponder on.
            Some([pit, reply, ..]) if reply.side() != pit.side() => {
                format!("bestmove {pit} ponder {reply}")
            }
            Some([pit, ..]) => format!("bestmove {pit}"),
            _ => NO_MOVE.into(),
        }
    }
}
