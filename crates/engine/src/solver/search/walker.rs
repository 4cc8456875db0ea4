//! One depth-first walk through the tree. Its stack is explicit, so it can pause at any node.

use std::mem;

use super::{
    claims::Claims,
    node::{Node, Plan},
};
use crate::solver::{
    board::{Child, Query},
    key::Key,
    tables::Tables,
};

/// Boards this close to the endgame tables are over too soon to be worth a claim.
const SHARED_ABOVE: i32 = 6;
const FIRST_ALLOWANCE: f32 = 100_000.0;
const FORECASTS_PER_NODE: f32 = 8.0;

/// A board whose moves are being tried.
struct Frame {
    query: Query,
    key: Key,
    plan: Plan,
    /// The move being tried.
    child: Child,
    has_claimed: bool,
    steps_before: u64,
}

pub struct Walker {
    /// The query that the next step visits.
    pub next: Query,
    next_key: Key,
    next_is_doomed: bool,
    stack: Vec<Frame>,
    steps: u64,
    /// The forecasts that it may spend on looking ahead. Without a limit, a board that only seems
    /// hard would spend all its time on that.
    allowance: f32,
}

impl Walker {
    pub fn new(root: Query) -> Self {
        Self {
            next: root,
            next_key: Key::of(root.board),
            next_is_doomed: false,
            stack: Vec::new(),
            steps: 0,
            allowance: FIRST_ALLOWANCE,
        }
    }

    /// Visits `next`, and moves on to the board after it. Returns the root's bound at the end.
    #[inline(always)]
    pub fn step(&mut self, tables: &Tables, claims: &Claims, node: &Node) -> Option<i32> {
        let (query, key) = (self.next, self.next_key);
        let plan = node.plan(tables, claims, query, self.next_is_doomed, &mut self.allowance);
        self.allowance += FORECASTS_PER_NODE;
        self.steps += 1;
        if plan.settles(query.need) {
            // It is as quick to find again as to look up, so the table is spared it.
            return self.move_on(tables, claims, Some(plan.best));
        }
        self.stack.push(Frame {
            query,
            key,
            plan,
            child: Child::default(),
            has_claimed: false,
            steps_before: self.steps - 1,
        });
        self.move_on(tables, claims, None)
    }

    /// Abandons the part of the walk that another walker has settled, if any.
    pub fn catch_up(&mut self, tables: &Tables, claims: &Claims) -> Option<i32> {
        let (depth, bound) = self.stack.iter().enumerate().find_map(|(depth, frame)| {
            Some((
                depth,
                tables.table.bucket(frame.key).bounds(frame.key).settle(frame.query.need)?,
            ))
        })?;
        let keys = self.stack[depth + 1..].iter().map(|frame| frame.key);
        keys.chain([self.next_key]).for_each(|key| claims.release(key));
        self.next_key = self.stack[depth].key;
        self.stack.truncate(depth);
        self.move_on(tables, claims, Some(bound))
    }

    /// Passes the bound of the board just left up the stack, until some frame has a move to try.
    #[inline(always)]
    fn move_on(&mut self, tables: &Tables, claims: &Claims, mut bound: Option<i32>) -> Option<i32> {
        while let Some(frame) = self.stack.last_mut() {
            let Frame { query, key, plan, child, has_claimed, steps_before } = frame;
            if let Some(gain) = bound {
                plan.best = plan.best.max(child.gain_before(query.board.total(), gain));
                if mem::take(has_claimed) {
                    claims.release(self.next_key);
                }
                if plan.settles(query.need) {
                    tables.table.record(*key, query.need, plan.best, self.steps - *steps_before);
                    (bound, self.next_key) = (Some(plan.best), *key);
                    self.stack.pop();
                    continue;
                }
            }
            let choice = plan.moves.pop_front();
            *child = tables.sower.play(query.board, choice.pit());
            self.next = query.after(*child);
            self.next_key = Key::of(child.board);
            // An earlier move, or another walker, may have settled it since the look-up.
            bound = tables.table.bucket(self.next_key).bounds(self.next_key).settle(self.next.need);
            if bound.is_some() {
                continue;
            }
            // Only a doubtful move is ever put off, and claims are slow to pass between cores.
            let is_large = query.board.total() >= tables.endgames.limit() + SHARED_ABOVE;
            if is_large & choice.is_doubtful() {
                if claims.is_claimed(self.next_key) {
                    plan.moves.put_off(choice);
                    continue;
                }
                claims.claim(self.next_key);
                *has_claimed = true;
            }
            self.next_is_doomed = choice.dooms_child();
            return None;
        }
        bound
    }
}
