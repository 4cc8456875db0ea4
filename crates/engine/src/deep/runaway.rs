//! Turns that win a round outright. They run to dozens of moves, far past any search that weighs
//! the answers, but they are easy to find by following extra moves alone.

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Pit, Position, Ruleset};

use crate::{Value, Verdict, outcome};

/// Each first move gets this share of a search's nodes, up to the most.
const SHARE: u64 = 16;
const MOST_NODES: u64 = 50_000;

/// A depth-first search for the turn that banks the most.
///
/// Its order and its nodes for each first move are fixed. So one move later it sees all that it
/// saw before, and a turn that it has found is never lost.
pub(super) struct RunawaySearch<'a> {
    rules: &'a Ruleset,
    root: &'a Position,
    stop: &'a AtomicBool,
    quota: u64,
    pub nodes: u64,
    line: Vec<Pit>,
    /// The lead to beat, and the turn that has it.
    best: (i32, Vec<Pit>),
}

impl<'a> RunawaySearch<'a> {
    pub fn new(rules: &'a Ruleset, root: &'a Position, nodes: u64, stop: &'a AtomicBool) -> Self {
        let quota = (nodes / SHARE).min(MOST_NODES);
        Self { rules, root, stop, quota, nodes: 0, line: Vec::new(), best: (0, Vec::new()) }
    }

    /// The best turn that starts with `pit`, if it banks most of the seeds in play and leaves
    /// its player with most of all the seeds.
    pub fn runaway(&mut self, pit: Pit) -> Option<Verdict> {
        let (stores, mover) = (self.root.score(), pit.side());
        let (own, in_play) = (i32::from(stores.of(mover)), i32::from(self.root.seeds_in_play()));
        let too_few = (own + in_play / 2).max(i32::from(self.root.total_seeds()) / 2);
        self.best = (too_few - i32::from(stores.of(!mover)), Vec::new());
        self.follow(self.root, pit, self.nodes + self.quota);

        let (lead, line) = std::mem::take(&mut self.best);
        let (value, depth) = (Value::Estimate(lead as f32), line.len() as u32);
        (depth > 0).then_some(Verdict { pit, value, depth, line })
    }

    /// Each extra move banks a seed, so the seeds bound the stack, and no position comes twice.
    fn follow(&mut self, from: &Position, pit: Pit, last_node: u64) {
        if self.nodes >= last_node || self.stop.load(Ordering::Relaxed) {
            return;
        }
        self.nodes += 1;
        self.line.push(pit);
        let next = self.rules.play_unchecked(from, pit, &mut ());
        let ending = outcome::final_margin(from, &next);
        let lead = ending.unwrap_or(next.score().margin(pit.side()));
        if lead > self.best.0 {
            self.best = (lead, self.line.clone());
        }
        if ending.is_none() && next.to_move() == pit.side() {
            for &pit in self.rules.legal_moves(&next).iter().rev() {
                self.follow(&next, pit, last_node);
            }
        }
        self.line.pop();
    }
}

/// Puts runaway turns in the place of estimates, and the best verdict first.
pub(super) fn amend_all(verdicts: &mut [Verdict], runaways: &[Verdict]) {
    for verdict in verdicts.iter_mut().filter(|verdict| !verdict.value.is_proven()) {
        if let Some(runaway) = runaways.iter().find(|runaway| runaway.pit == verdict.pit) {
            verdict.clone_from(runaway);
        }
    }
    verdicts.sort_by(|a, b| b.value.seeds().total_cmp(&a.value.seeds()));
}

/// Puts the first of the best runaway turns in the place of an estimate.
///
/// While the opponent has banked nothing it displaces a proof too, so that an opening turn is
/// played out. A proof is as content to leave seeds for later turns.
pub(super) fn amend_best(verdict: &mut Verdict, runaways: &[Verdict], root: &Position) {
    let is_shutout = root.score().of(!root.to_move()) == 0;
    let best = runaways.iter().rev().max_by_key(|runaway| runaway.value.seeds() as i32);
    if let Some(runaway) = best.filter(|_| is_shutout || !verdict.value.is_proven()) {
        verdict.clone_from(runaway);
    }
}
