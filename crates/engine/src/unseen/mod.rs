//! A choice that both players make at once. Every pair of choices is searched, the opponent's real
//! one like any other, and the answer comes from the [`Mix`] that is best against them all.
//!
//! The level's nodes are shared among the pairs. Regret matching turns their values into a mix, in
//! which no choice keeps over 75% unless it is the only one, and the match's random seed draws from
//! that. Lapses apply first, so a weak level mixes only the moves that it noticed.

mod mix;
mod pair;

use std::sync::atomic::{AtomicBool, Ordering};

use mancala_rules::{Event, Match, MoveList, OtherHand};

use crate::{
    Answer, Finding, Level, Value, Verdict, deep::SLICE_NODES, level::Method, pass::Notes,
};
use mix::Mix;
use pair::PairSearch;

/// Each pass gives a pair this many times the nodes of the pass before.
const GROWTH: u64 = 8;
/// A pass with fewer nodes for each pair is made only if it is the only one.
const FEWEST_NODES: u64 = 500;

/// Whether the latest move is a choice that the player to move has not seen.
pub(crate) fn has_hidden_choice(game: &Match) -> bool {
    matches!(game.position().other_hand(), Some(OtherHand::Chosen(_)))
}

/// What the answer holds.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    /// The move of the mix that this number, from 0 up to 1, falls on.
    Drawn(f64),
    /// This many of the best against the opponent's mix.
    Valued(usize),
}

pub(crate) struct Unseen {
    game: Match,
    level: Level,
    own: MoveList,
    theirs: MoveList,
    wanted: Wanted,
    /// The nodes for each pair in the passes that are left, the pass under way last.
    budgets: Vec<u64>,
    /// The pairs of this pass so far, row by row, and the search of the next.
    found: Vec<Answer>,
    search: Option<PairSearch>,
    /// Of the pairs that are finished.
    nodes: u64,
    verdicts: Vec<Verdict>,
    notes: Notes,
}

impl Unseen {
    /// A choice among `own`, of which there must be at least one.
    pub fn new(game: &Match, level: Level, own: MoveList, wanted: Wanted, notes: Notes) -> Self {
        let mut turned = *game.position();
        turned.apply(Event::Hand(!turned.to_move()));
        let theirs = game.rules().legal_moves(&turned);

        let share = level.nodes / (own.len() * theirs.len()) as u64;
        let mut budgets = vec![(share - share / GROWTH).max(1)];
        while level.method != Method::Plain
            && let Some(fewer) = budgets.last().map(|nodes| nodes / GROWTH)
            && fewer >= FEWEST_NODES
        {
            budgets.push(fewer);
        }
        let (game, found, verdicts) = (game.clone(), Vec::new(), Vec::new());
        Self {
            game,
            level,
            own,
            theirs,
            wanted,
            budgets,
            found,
            search: None,
            nodes: 0,
            verdicts,
            notes,
        }
    }

    /// Does one slice.
    pub fn work(&mut self, stop: &AtomicBool) -> Answer {
        let (slice_end, mut unfinished) = (self.nodes + SLICE_NODES, 0);
        while let Some(&budget) = self.budgets.last()
            && self.nodes < slice_end
            && !stop.load(Ordering::Relaxed)
        {
            let answer = self.work_on_pair(budget, stop);
            if !answer.done {
                unfinished = answer.nodes;
                break;
            }
            (self.nodes, self.search) = (self.nodes + answer.nodes, None);
            self.found.push(answer);
            if self.found.len() == self.own.len() * self.theirs.len() {
                self.finish_pass(budget);
            }
        }
        let (nodes, done) = (self.nodes + unfinished, self.budgets.is_empty());
        let progress =
            if done { 1.0 } else { (nodes as f32 / self.level.nodes.max(1) as f32).min(1.0) };
        let (verdicts, passes) = (self.verdicts.clone(), self.notes.passes.clone());
        Answer { verdicts, nodes, progress, done, passes }
    }

    fn work_on_pair(&mut self, nodes: u64, stop: &AtomicBool) -> Answer {
        let (index, width) = (self.found.len(), self.theirs.len());
        let pair = [self.own[index / width], self.theirs[index % width]];
        let start = || {
            let mut level = self.level.clone();
            level.nodes = nodes;
            PairSearch::new(&self.game, pair, &level, stop)
        };
        self.search.get_or_insert_with(start).work(stop)
    }

    fn finish_pass(&mut self, budget: u64) {
        let found = std::mem::take(&mut self.found);
        self.budgets.pop();
        if found.iter().all(|answer| answer.nodes < budget) {
            // More nodes would change nothing.
            self.budgets.clear();
        }
        let seeds = |answer: &Answer| f64::from(answer.verdicts[0].value.seeds());
        let rows = found.chunks(self.theirs.len());
        let mix = Mix::new(&Vec::from_iter(rows.map(|row| row.iter().map(seeds).collect())));
        let depth = found.iter().map(|answer| answer.verdicts[0].depth).min().unwrap_or(0).max(1);

        self.verdicts.clear();
        for (&pit, &seeds) in self.own.iter().zip(&mix.values) {
            let value = Value::Estimate(seeds as f32);
            self.notes.add(pit, Finding::Worth(value));
            // What follows depends on the opponent's choice, so the line ends here.
            self.verdicts.push(Verdict { pit, value, depth, line: vec![pit] });
        }
        match self.wanted {
            Wanted::Drawn(draw) => self.verdicts.swap(0, mix.pick(draw)),
            Wanted::Valued(_) => {
                self.verdicts.sort_by(|a, b| b.value.seeds().total_cmp(&a.value.seeds()))
            }
        }
        self.verdicts.truncate(if let Wanted::Valued(count) = self.wanted { count } else { 1 });
        self.notes.end_pass(depth, self.nodes, &self.verdicts[0].line);
    }
}
