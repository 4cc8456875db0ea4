//! The deep search for play against the clock: on several threads, with a table that lasts.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use mancala_rules::{Match, Pit, Position, Ruleset, Side};

use crate::{
    Answer, Level,
    deep::Table,
    job::Job,
    solver::{Limits, Solver},
};

/// A stop is not heard before this many nodes, a few milliseconds' worth, so a move is never blind.
const FEWEST_NODES: u64 = 20_000;

/// Searches as [`Level::with_budget`] does, but remembers what it has seen and can use threads.
/// In Oware it also has a learned evaluation, and looks less deeply at unlikely moves.
///
/// That makes it stronger in the same time than an [`Engine`](crate::Engine), and less repeatable:
/// its answers depend on earlier searches, and with more than one thread on timing.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use mancala_engine::Analyst;
/// use mancala_rules::{Match, Ruleset, Side};
///
/// let game = Match::new(Ruleset::built_in("oware")?, Side::South);
/// let (mut analyst, stop) = (Analyst::new(1 << 20, 1), AtomicBool::new(false));
///
/// let [first, second] = [(); 2].map(|()| analyst.search(&game, 10, u64::MAX, 7, &stop, |_| ()));
/// assert!(second.nodes < first.nodes);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyst {
    table: Arc<Table>,
    threads: usize,
    /// What the table's entries are about.
    setting: Option<Setting>,
}

/// All that a value depends on and a key leaves out.
#[derive(PartialEq)]
struct Setting {
    rules: Ruleset,
    seeds: u8,
    round: Option<u8>,
    burnt_pits: [usize; 2],
}

impl Setting {
    fn of(rules: &Ruleset, position: &Position) -> Self {
        let burnt = |side| position.pits(side).filter(|&pit| position.is_burnt(pit)).count();
        let (seeds, round) = (position.total_seeds(), position.round());
        Self { rules: rules.clone(), seeds, round, burnt_pits: Side::BOTH.map(burnt) }
    }
}

impl Analyst {
    /// Allocates its table at once, or a smaller one if the system has no room.
    /// `threads` includes the caller's. It uses no more than the machine runs at once, since the
    /// rest would only keep the leading thread from its work, and from hearing a stop.
    pub fn new(memory_bytes: usize, threads: usize) -> Self {
        let threads = threads.clamp(1, thread::available_parallelism().map_or(1, NonZero::get));
        Self { table: Arc::new(Table::new(memory_bytes)), threads, setting: None }
    }

    /// Searches for the best move until it reaches `depth`, has tried about `nodes` moves, has
    /// proved its move or is stopped. `on_answer` hears the answer after each depth.
    ///
    /// The answer that it returns has a verdict unless the match is over, however soon `stop` is set.
    pub fn search(
        &mut self,
        game: &Match,
        depth: u32,
        nodes: u64,
        random_seed: u64,
        stop: &AtomicBool,
        on_answer: impl FnMut(&Answer),
    ) -> Answer {
        self.search_among(game, &[], depth, nodes, random_seed, stop, on_answer)
    }

    /// As [`Self::search`], but it chooses among those of `moves` that are legal, if any is.
    pub fn search_among(
        &mut self,
        game: &Match,
        moves: &[Pit],
        depth: u32,
        nodes: u64,
        random_seed: u64,
        stop: &AtomicBool,
        mut on_answer: impl FnMut(&Answer),
    ) -> Answer {
        let setting = Setting::of(game.rules(), game.position());
        if self.setting.as_ref().is_some_and(|earlier| *earlier != setting) {
            self.table.clear();
        }
        self.setting = Some(setting);
        self.table.begin_search();

        // A choice that both players make at once is many small searches, with tables of their own.
        let threads = if game.position().is_chosen_unseen() { 1 } else { self.threads as u64 };
        let level = Level::with_budget(depth, nodes / threads);
        let (is_over, helpers_nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let with_helpers = |answer: &Answer| Answer {
            nodes: answer.nodes + helpers_nodes.load(Relaxed),
            ..answer.clone()
        };
        // Each thread shuffles the moves its own way, so they fill the table for each other.
        let worker = |number| {
            Worker::new(Job::among(game, &level, random_seed.wrapping_add(number), moves), self)
        };

        let answer = thread::scope(|scope| {
            for number in 1..threads {
                let (worker, is_over, nodes) = (&worker, &is_over, &helpers_nodes);
                // If the system has no thread to spare, the others do the work.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || worker(number).help(is_over, nodes));
            }
            let _ends_the_help = SetOnDrop(&is_over);
            worker(0).lead(stop, |answer| on_answer(&with_helpers(answer)))
        });
        with_helpers(&answer)
    }
}

/// Sets a flag even after a panic, which would otherwise wait for the helpers for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// One thread's search.
struct Worker(Job);

impl Worker {
    fn new(mut job: Job, analyst: &Analyst) -> Self {
        if let Job::Deep(search) = &mut job {
            search.share(Arc::clone(&analyst.table));
            search.use_learning();
        }
        Self(job)
    }

    fn step(&mut self, pause_at: u64, stop: &AtomicBool) -> Answer {
        match &mut self.0 {
            Job::Deep(search) => search.deepen(pause_at, stop),
            // The level never asks for a proof, so this solver stays empty.
            other => other.work(&mut Solver::new(Limits { memory_bytes: 0, threads: 1 }), stop),
        }
    }

    fn lead(mut self, stop: &AtomicBool, mut on_answer: impl FnMut(&Answer)) -> Answer {
        let (mut answer, never) = (Answer::default(), AtomicBool::new(false));
        while !answer.done {
            answer = if answer.nodes < FEWEST_NODES {
                self.step(FEWEST_NODES, &never)
            } else if answer.verdicts.is_empty() {
                self.step(u64::MAX, &never)
            } else if stop.load(Relaxed) {
                break;
            } else {
                self.step(u64::MAX, stop)
            };
            on_answer(&answer);
        }
        answer
    }

    fn help(mut self, is_over: &AtomicBool, nodes: &AtomicU64) {
        let mut answer = Answer::default();
        while !answer.done && !is_over.load(Relaxed) {
            let before = answer.nodes;
            answer = self.step(u64::MAX, is_over);
            nodes.fetch_add(answer.nodes - before, Relaxed);
        }
    }
}
