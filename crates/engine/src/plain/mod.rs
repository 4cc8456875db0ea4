//! The search of the weaker levels and of the teaching tree: alpha-beta on the stores alone.
//!
//! An extra move counts as a move of depth. A value changes sign only when the turn passes, so a
//! turn limit needs no code here. A line stops at the end of a round, before the refill.
//!
//! A level's `chains` limit what it plans, never what it plays. Four moves in all take at most
//! 8,298 nodes on the widest board, so a capped level with 10,000 always gets to the answer.

mod horizon;
mod value;
mod watcher;

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Event, Match, Pit, Position};

use crate::{
    Finding, Level, Verdict,
    alpha_beta::{Interrupted, Window},
    outcome,
    pass::Notes,
};
use horizon::Horizon;
use value::{INFINITY, in_seeds, value};
pub(crate) use watcher::Watcher;

/// No line is followed further, whatever the level says. This bounds the stack.
const MAX_DEPTH: u32 = 200;

/// The search for one move. Every value in it is as the side to move sees it.
pub(crate) struct Search<'a, W = ()> {
    game: &'a Match,
    root: Position,
    level: &'a Level,
    stop: &'a AtomicBool,
    nodes_left: u64,
    /// The positions of the match, then those of the line being tried.
    line: Vec<Position>,
    /// The best moves from the position that was searched last, last move first.
    best_line: Vec<Pit>,
    /// Whether depth alone ended some line, so that a deeper search could learn more.
    could_go_deeper: bool,
    watcher: W,
}

impl<'a, W: Watcher> Search<'a, W> {
    pub fn new(game: &'a Match, level: &'a Level, stop: &'a AtomicBool, watcher: W) -> Self {
        Self {
            game,
            root: *game.position(),
            level,
            stop,
            nodes_left: level.nodes,
            line: game.positions().to_vec(),
            best_line: Vec::new(),
            could_go_deeper: false,
            watcher,
        }
    }

    /// Searches `root` once, to the level's whole depth, for the sake of what the watcher sees.
    pub fn watch(mut self, root: &Position) -> W {
        let horizon = Horizon::new(self.game, self.level.depth, &self.level.chains);
        let _ = self.value_of_position(root, horizon, Window::full(INFINITY));
        self.watcher
    }

    /// The same search, supposing that the opponent's unseen choice is this pit.
    pub fn against(mut self, pit: Pit) -> Self {
        self.root.apply(Event::Hand(pit.side()));
        self.root.apply(Event::Chosen { pit });
        self
    }

    /// The first of the best moves at the greatest depth that was searched in full.
    /// There must be at least one move.
    pub fn best_of(&mut self, moves: &[Pit], notes: &mut Notes) -> Verdict {
        let now = &self.root;
        let (mut value, mut line, mut reached) = (value(now, now.to_move()), vec![moves[0]], 0);
        for depth in 1..=self.level.depth.min(MAX_DEPTH) {
            self.could_go_deeper = false;
            let horizon = Horizon::new(self.game, depth, &self.level.chains);
            let Ok(found) = self.pass(moves, horizon, notes) else { break };
            ((value, line), reached) = (found, depth);
            notes.end_pass(depth, self.nodes(), &line);
            if !self.could_go_deeper {
                break;
            }
        }
        if reached == 0 {
            // With no budget for even one depth, the move owes nothing to the search.
            notes.drop_pass();
            notes.end_pass(1, self.nodes(), &line);
        }
        Verdict { pit: line[0], value: in_seeds(value), depth: reached, line }
    }

    /// The moves tried out so far.
    pub fn nodes(&self) -> u64 {
        self.level.nodes - self.nodes_left
    }

    /// The value and the line of the first of the best moves at one depth.
    fn pass(
        &mut self,
        moves: &[Pit],
        horizon: Horizon<'_>,
        notes: &mut Notes,
    ) -> Result<(i32, Vec<Pit>), Interrupted> {
        let (mut window, mut line) = (Window::full(INFINITY), Vec::new());
        let root = self.root;
        for &pit in moves {
            self.best_line.clear();
            let nodes_before = self.nodes();
            let value = self.value_of_move(&root, pit, horizon, window)?;
            // With no move after it, nothing was cut off.
            let is_leaf = self.nodes() == nodes_before + 1;
            notes.add(pit, Finding::new(in_seeds(value), is_leaf || value > window.alpha));
            if value > window.alpha {
                window.alpha = value;
                line = [pit].into_iter().chain(self.best_line.drain(..).rev()).collect();
            }
        }
        Ok((window.alpha, line))
    }

    fn best_among<'m>(
        &mut self,
        position: &Position,
        moves: impl Iterator<Item = &'m Pit>,
        horizon: Horizon<'_>,
        mut window: Window,
    ) -> Result<i32, Interrupted> {
        let mut best_line = Vec::new();
        for &pit in moves {
            self.best_line.clear();
            let value = self.value_of_move(position, pit, horizon, window)?;
            self.watcher.tried(pit, value, window);
            if value >= window.beta {
                return Ok(value);
            }
            if value > window.alpha {
                window.alpha = value;
                best_line = std::mem::take(&mut self.best_line);
                best_line.push(pit);
            }
        }
        self.best_line = best_line;
        Ok(window.alpha)
    }

    fn value_of_position(
        &mut self,
        position: &Position,
        horizon: Horizon<'_>,
        window: Window,
    ) -> Result<i32, Interrupted> {
        if horizon.depth == 0 {
            self.could_go_deeper = true;
            return Ok(value(position, position.to_move()));
        }
        let moves = self.game.rules().legal_moves(position);
        if moves.is_empty() {
            // Only a full chain can hand the turn to a side that has no move.
            return Ok(value(position, position.to_move()));
        }
        self.watcher.enter(&moves);
        let value = if W::WANTS_PIT_ORDER {
            self.best_among(position, moves.iter(), horizon, window)
        } else {
            // Pits near the store tend to be best, and trying the best first prunes the most.
            self.best_among(position, moves.iter().rev(), horizon, window)
        };
        self.watcher.leave();
        value
    }

    fn value_of_move(
        &mut self,
        from: &Position,
        pit: Pit,
        horizon: Horizon<'_>,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let mover = pit.side();
        let mut next = self.play(from, pit)?;
        if next.is_over() {
            let lead = next.score().margin(mover);
            return Ok(if self.level.ignores_result { lead } else { value(&next, mover) });
        }
        if let Some(margin) = outcome::final_margin(from, &next) {
            return Ok(margin);
        }

        self.line.push(next);
        let horizon = horizon.after_move();
        let moves_again = next.to_move() == mover;
        // A pass would hand the seeds that the other hand holds to the wrong player.
        let is_stuck = moves_again && next.other_hand().is_some();
        let is_unplanned = moves_again && (horizon.depth == 0 || horizon.chain_is_full());
        let hope = if is_unplanned { self.level.extra_move.into() } else { 0 };
        let window = Window { alpha: window.alpha - hope, beta: window.beta - hope };
        let value = if moves_again && !horizon.chain_is_full() {
            self.value_of_position(&next, horizon, window)
        } else if let Some(horizon) = horizon.next_turn().filter(|_| !is_stuck) {
            // After a full chain the search passes, so that it always gets to the answer.
            if moves_again {
                next.apply(Event::TurnPassed { to: !mover });
            }
            let answer = self.value_of_position(&next, horizon, window.for_opponent());
            if moves_again {
                // No player may pass, so the line cannot show what follows.
                self.best_line.clear();
            }
            answer.map(|value| -value)
        } else {
            Ok(value(&next, mover))
        };
        self.line.pop();
        Ok(value? + hope)
    }

    /// Spends one node on a move.
    fn play(&mut self, from: &Position, pit: Pit) -> Result<Position, Interrupted> {
        if self.nodes_left == 0 || self.stop.load(Ordering::Relaxed) {
            return Err(Interrupted);
        }
        self.nodes_left -= 1;
        Ok(outcome::play(self.game.rules(), &self.line, from, pit))
    }
}
