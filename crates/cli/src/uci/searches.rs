//! The search under way and those that wait for it. Each `go` gets one `bestmove`, in order.

use std::{collections::VecDeque, rc::Rc, time::Instant};

use anyhow::Result;
use mancala_engine::{Engine, Scope};
use mancala_rules::Match;

use super::{limits::Limits, options::Options, reply, thought::Thought};

/// Input may be endless, so with this many waiting the running search is cut short.
const MOST_WAITING: usize = 10_000;

/// One `go`.
struct Request {
    /// There is no match after a bad `position`.
    game: Option<Rc<Match>>,
    limits: Limits,
    options: Options,
}

pub struct Searches {
    /// For the next `go`.
    pub options: Options,
    random_seed: u64,
    /// The engine, unless the running search has it, and the options that it was made with.
    engine: Option<Engine>,
    made_with: Options,
    running: Option<Thought>,
    waiting: VecDeque<Request>,
}

impl Searches {
    pub fn new(random_seed: u64) -> Self {
        let (options, waiting) = (Options::default(), VecDeque::new());
        Self { options, random_seed, engine: None, made_with: options, running: None, waiting }
    }

    /// Adds a search, which starts once the earlier ones have ended.
    pub fn add(&mut self, game: Option<Rc<Match>>, limits: Limits) {
        self.waiting.push_back(Request { game, limits, options: self.options });
    }

    /// A ponder hit is for the latest `go`.
    pub fn ponder_hit(&mut self) {
        match self.waiting.back_mut() {
            Some(request) => request.limits.ponder = false,
            None => self.running.iter_mut().for_each(Thought::ponder_hit),
        }
    }

    /// Whether a move will fall due with no word from the client.
    pub fn are_busy(&self) -> bool {
        self.running.as_ref().is_some_and(Thought::ends_by_itself)
    }

    /// Makes the table now if no search is under way, so that it takes no time from the next one.
    pub fn prepare(&mut self) {
        if self.running.is_none() {
            self.engine = Some(self.take_engine(self.options));
        }
    }

    /// Gives the moves that are due, and starts the next search. It never waits for a limit.
    pub fn advance(&mut self) -> Result<()> {
        loop {
            if let Some(thought) = &self.running {
                let waiting = self.waiting.len();
                let is_in_the_way = waiting > 0 && !thought.ends_by_itself();
                if !(thought.is_over() || is_in_the_way || waiting > MOST_WAITING) {
                    return Ok(());
                }
                self.end()?;
            }
            let Some(request) = self.waiting.pop_front() else { return Ok(()) };
            self.start(request)?;
        }
    }

    /// Gives every move now. A search that had not begun looks one turn ahead.
    pub fn stop(&mut self) -> Result<()> {
        self.end()?;
        while let Some(Request { game, limits, .. }) = self.waiting.pop_front() {
            self.start(Request { game, limits: limits.only_to_depth(1), options: self.made_with })?;
            self.end()?;
        }
        Ok(())
    }

    fn start(&mut self, Request { game, limits, options }: Request) -> Result<()> {
        let Some(game) = game else { return reply::best_move(None) };
        // Making a table takes from the time too.
        let began = Instant::now();
        let (engine, game) = (self.take_engine(options), Rc::unwrap_or_clone(game));
        let scope = Scope {
            lines: options.lines,
            moves: limits.moves.to_vec(),
            depth: limits.depth.unwrap_or(u32::MAX),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            random_seed: self.random_seed,
        };
        self.running = Some(Thought::start(engine, game, scope, limits, began));
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        if let Some(thought) = self.running.take() {
            self.engine = Some(thought.end()?);
        }
        Ok(())
    }

    /// An old table is freed before a new one is made.
    fn take_engine(&mut self, options: Options) -> Engine {
        let kept = self.engine.take().filter(|_| self.made_with.share_an_engine(options));
        self.made_with = options;
        kept.unwrap_or_else(|| options.engine())
    }
}
