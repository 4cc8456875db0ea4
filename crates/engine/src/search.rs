//! The one search: alpha-beta, deepened move by move until its depth or its nodes run out.

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Event, Match, Pit, Position};

use crate::{
    Level,
    horizon::Horizon,
    value::{INFINITY, value, value_after_refill},
};

/// No line is followed further, whatever the level says. This bounds the stack.
const MAX_DEPTH: u32 = 200;

/// The search ran out of nodes, or was told to stop.
struct Interrupted;

/// The values that still matter: the mover is sure of `alpha`, and the opponent of `-beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The search for one move. Every value in it is as the side to move sees it.
pub(crate) struct Search<'a> {
    game: &'a Match,
    level: &'a Level,
    stop: &'a AtomicBool,
    nodes_left: u64,
    /// The positions of the match, then those of the line being tried.
    line: Vec<Position>,
    /// Whether depth alone ended some line, so that a deeper search could learn more.
    could_go_deeper: bool,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Match, level: &'a Level, stop: &'a AtomicBool) -> Self {
        let line = game.positions().to_vec();
        Self { game, level, stop, nodes_left: level.nodes, line, could_go_deeper: false }
    }

    /// The first of the best moves at the greatest depth that was searched in full, if any was.
    pub fn best_of(&mut self, moves: &[Pit]) -> Option<Pit> {
        let mut best = None;
        for depth in 1..=self.level.depth.min(MAX_DEPTH) {
            self.could_go_deeper = false;
            let Ok(found) = self.best_at_depth(moves, depth) else { break };
            best = found;
            if !self.could_go_deeper {
                break;
            }
        }
        best
    }

    fn best_at_depth(&mut self, moves: &[Pit], depth: u32) -> Result<Option<Pit>, Interrupted> {
        let horizon = Horizon::new(self.game, depth, &self.level.chains);
        let mut window = Window { alpha: -INFINITY, beta: INFINITY };
        let mut best = None;
        for &pit in moves {
            let value = self.value_of_move(self.game.position(), pit, horizon, window)?;
            if value > window.alpha {
                window.alpha = value;
                best = Some(pit);
            }
        }
        Ok(best)
    }

    fn value_of_position(
        &mut self,
        position: &Position,
        horizon: Horizon<'_>,
        mut window: Window,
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
        // Pits near the store tend to be best, and trying the best first prunes the most.
        for &pit in moves.iter().rev() {
            window.alpha = window.alpha.max(self.value_of_move(position, pit, horizon, window)?);
            if window.alpha >= window.beta {
                break;
            }
        }
        Ok(window.alpha)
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
            return Ok(value(&next, mover));
        }
        if next.round() != from.round() {
            return Ok(value_after_refill(&next, mover));
        }

        self.line.push(next);
        let horizon = horizon.after_move();
        let value = if next.to_move() == mover && !horizon.chain_is_full() {
            self.value_of_position(&next, horizon, window)
        } else if let Some(horizon) = horizon.next_turn() {
            // After a full chain the search passes, so that it always gets to the answer.
            next.apply(Event::TurnPassed { to: !mover });
            self.value_of_position(&next, horizon, window.for_opponent()).map(|value| -value)
        } else {
            Ok(value(&next, mover))
        };
        self.line.pop();
        value
    }

    /// Spends one node on a move.
    fn play(&mut self, from: &Position, pit: Pit) -> Result<Position, Interrupted> {
        if self.nodes_left == 0 || self.stop.load(Ordering::Relaxed) {
            return Err(Interrupted);
        }
        self.nodes_left -= 1;

        let rules = self.game.rules();
        let next = rules.play_unchecked(from, pit, &mut ());
        if rules.repetition_ends && self.has_come_up(&next) {
            return Ok(rules.end_by_repetition(&next, &mut ()));
        }
        Ok(next)
    }

    fn has_come_up(&self, position: &Position) -> bool {
        // Stores only grow within a round, so nothing before their last change can come again.
        let mut recent = self.line.iter().rev().take_while(|then| then.score() == position.score());
        recent.any(|then| then == position)
    }
}
