//! The search under way and those that wait for it. Each `go` gets one `bestmove`, in order.

use std::{collections::VecDeque, rc::Rc};

use anyhow::Result;
use mancala_rules::Match;

use super::{command::Limits, reply, thought::Thought};

/// Input may be endless, so with this many waiting the running search is cut short.
const MOST_WAITING: usize = 10_000;

pub struct Searches {
    random_seed: u64,
    running: Option<Thought>,
    /// There is no match after a bad `position`.
    waiting: VecDeque<(Option<Rc<Match>>, Limits)>,
}

impl Searches {
    pub fn new(random_seed: u64) -> Self {
        Self { random_seed, running: None, waiting: VecDeque::new() }
    }

    /// Adds a search, which starts once the earlier ones have ended.
    pub fn add(&mut self, game: Option<Rc<Match>>, limits: Limits) {
        self.waiting.push_back((game, limits));
    }

    /// A ponder hit is for the latest `go`.
    pub fn ponder_hit(&mut self) {
        match self.waiting.back_mut() {
            Some((_, limits)) => limits.ponder = false,
            None => self.running.iter_mut().for_each(Thought::ponder_hit),
        }
    }

    /// Whether a move will fall due with no word from the client.
    pub fn are_busy(&self) -> bool {
        self.running.as_ref().is_some_and(Thought::ends_by_itself)
    }

    /// Gives the moves that are due, and starts the next search. It never waits for a limit.
    pub fn advance(&mut self) -> Result<()> {
        loop {
            let waiting = self.waiting.len();
            let is_due = |thought: &mut Thought| {
                let is_in_the_way = waiting > 0 && !thought.ends_by_itself();
                thought.is_over() || is_in_the_way || waiting > MOST_WAITING
            };
            self.running.take_if(is_due).map_or(Ok(()), Thought::end)?;
            if self.running.is_some() {
                return Ok(());
            }
            let Some((game, limits)) = self.waiting.pop_front() else { return Ok(()) };
            self.running = self.start(game, limits)?;
        }
    }

    /// Gives every move now. A search that had not begun looks one turn ahead.
    pub fn stop(&mut self) -> Result<()> {
        self.running.take().map_or(Ok(()), Thought::end)?;
        while let Some((game, _)) = self.waiting.pop_front() {
            let glance = Limits { depth: Some(1), ..Limits::default() };
            self.start(game, glance)?.map_or(Ok(()), Thought::end)?;
        }
        Ok(())
    }

    fn start(&self, game: Option<Rc<Match>>, limits: Limits) -> Result<Option<Thought>> {
        let Some(game) = game else { return reply::best_move(None).map(|()| None) };
        Ok(Some(Thought::start(Rc::unwrap_or_clone(game), limits, self.random_seed)))
    }
}
