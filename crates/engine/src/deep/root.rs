//! The moves at the root, searched deeper and deeper, a slice at a time.

use std::{
    cmp::Reverse,
    sync::{Arc, atomic::AtomicBool},
};

use mancala_rules::{Match, Pit, Position, Ruleset};

use super::{
    evaluation::Evaluation,
    runaway::{self, RunawaySearch},
    score::{INFINITY, SEED, Score},
    table::Table,
    tree::{Stage, Tree},
};
use crate::{
    Answer, Finding, Moves, Verdict,
    alpha_beta::{Interrupted, Window},
    pass::Notes,
};

/// No line is followed further, whatever the level says. This bounds the stack.
const MAX_DEPTH: u32 = 100;
/// About 50 ms.
pub(crate) const SLICE_NODES: u64 = 250_000;
/// A slice finds its way back through the table, so in a long search it must grow to get on.
const SLICE_SHARE: u64 = 8;
/// What a move may be worth less than the next in the shuffled order, and still be played.
/// Nine of these make less than a seed, so a proven choice is still a best one.
const ORDER_BONUS: i32 = SEED / 32;
/// Once a runaway turn is found, the search goes on only to see if a proof comes cheaply.
const NODES_AFTER_RUNAWAY: u64 = 50_000;

/// How much to search.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub depth: u32,
    pub nodes: u64,
}

/// A move at the root, and the latest that is known of it.
struct Candidate {
    pit: Pit,
    bonus: i32,
    score: Score,
    depth: u8,
    line: Vec<Pit>,
}

impl Candidate {
    fn verdict(&self, sure: bool) -> Verdict {
        let value = Score { sure, ..self.score }.into();
        Verdict { pit: self.pit, value, depth: self.depth.into(), line: self.line.clone() }
    }
}

pub(crate) struct Search {
    root: Position,
    /// The number that keys give to the stage of the turn at the root.
    root_turn: u8,
    tree: Tree,
    budget: Budget,
    /// How many of the best moves get values. The others are only shown to be worse.
    lines: usize,
    /// The best first.
    candidates: Vec<Candidate>,
    /// The depth under way, and how many candidates it has been through.
    depth: u8,
    tried: usize,
    /// Whether all of those have sure scores.
    sure: bool,
    verdicts: Vec<Verdict>,
    runaways: Vec<Verdict>,
    done: bool,
    notes: Notes,
}

impl Search {
    /// A search among `moves`, of which there must be at least one.
    pub fn new(
        game: &Match,
        moves: &[Pit],
        wanted: Moves,
        budget: Budget,
        evaluation: Evaluation,
    ) -> Self {
        let score = Score { value: -INFINITY, sure: false };
        let candidate = |&pit| Candidate { pit, bonus: 0, score, depth: 0, line: vec![pit] };
        Self {
            root: *game.position(),
            // The root's turn may have begun earlier, so its stages are numbered apart.
            root_turn: *Ruleset::TURN_LIMITS.end(),
            tree: Tree::new(game, evaluation, budget.nodes),
            budget,
            lines: wanted.count(),
            candidates: moves.iter().map(candidate).collect(),
            depth: 1,
            tried: 0,
            sure: true,
            verdicts: Vec::new(),
            runaways: Vec::new(),
            done: false,
            notes: Notes::default(),
        }
    }

    /// A search among all legal moves.
    pub fn appraisal(game: &Match, wanted: Moves, budget: Budget) -> Self {
        Self::new(game, &game.legal_moves(), wanted, budget, Evaluation::of(game))
    }

    /// Favours earlier moves a little. Exact ties are rare here, and matches should still vary.
    pub fn favouring_earlier_moves(mut self) -> Self {
        for (rank, candidate) in (0..).zip(self.candidates.iter_mut().rev()) {
            candidate.bonus = rank * ORDER_BONUS;
        }
        self
    }

    /// Values this many of the best moves.
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    /// Records its passes in `notes`.
    pub fn with_notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// Uses this table in the place of its own.
    pub fn share(&mut self, table: Arc<Table>) {
        self.tree.table = table;
        // Searches from other roots read it too, so all must number the stages of a turn alike.
        self.root_turn = self.root.counted_moves()[0];
    }

    /// Does one slice. Slices end by nodes, so a search repeats exactly unless it is stopped.
    pub fn work(&mut self, stop: &AtomicBool) -> Answer {
        let slice_end = self.tree.nodes + SLICE_NODES.max(self.tree.nodes / SLICE_SHARE);
        self.work_until(slice_end, u8::MAX, stop)
    }

    /// Finishes the depth under way, unless the search reaches `pause_at` nodes first.
    pub fn deepen(&mut self, pause_at: u64, stop: &AtomicBool) -> Answer {
        self.work_until(pause_at, self.depth, stop)
    }

    fn work_until(&mut self, slice_end: u64, last_depth: u8, stop: &AtomicBool) -> Answer {
        if self.tree.nodes == 0 && self.tree.needs.endless_turns {
            self.find_runaways(stop);
        }
        while !self.done && self.depth <= last_depth {
            // The first depth is tiny and always finished, so that every move has a value.
            let limit = if self.depth == 1 { u64::MAX } else { self.budget.nodes };
            self.tree.pause_at = slice_end.min(limit);
            if self.try_next(stop).is_err() {
                self.done = self.tree.nodes >= limit;
                break;
            }
            if self.tried == self.candidates.len() {
                self.finish_depth();
            }
        }
        let share = self.tree.nodes as f32 / self.budget.nodes.max(1) as f32;
        let progress = if self.done { 1.0 } else { share.min(1.0) };
        let mut verdicts = self.verdicts.clone();
        match &mut verdicts[..] {
            [] => {}
            [best] if self.lines == 1 => runaway::amend_best(best, &self.runaways, &self.root),
            _ => {
                let is_left_out = |it: &&Verdict| self.verdicts.iter().all(|top| top.pit != it.pit);
                verdicts.extend(self.runaways.iter().filter(is_left_out).cloned());
                runaway::amend_all(&mut verdicts, &self.runaways);
                verdicts.truncate(self.lines);
            }
        }
        if self.done && self.notes.are_kept() {
            self.note_last_word(&verdicts[0]);
        }
        let passes = self.notes.passes.clone();
        Answer { verdicts, nodes: self.tree.nodes, progress, done: self.done, passes }
    }

    /// Adds a pass if the choice does not come from the last depth that was finished.
    fn note_last_word(&mut self, choice: &Verdict) {
        if self.runaways.contains(choice) {
            self.notes.drop_pass();
            for runaway in &self.runaways {
                self.notes.add(runaway.pit, Finding::Worth(runaway.value));
            }
        } else if self.notes.best() == Some(choice.pit) {
            return;
        }
        self.notes.end_pass(choice.depth, self.tree.nodes, &choice.line);
    }

    fn find_runaways(&mut self, stop: &AtomicBool) {
        let mut search = RunawaySearch::new(&self.tree.rules, &self.root, self.budget.nodes, stop);
        self.runaways = self.candidates.iter().filter_map(|it| search.runaway(it.pit)).collect();
        self.tree.nodes = search.nodes;
        if self.lines == 1 && !self.runaways.is_empty() {
            self.budget.nodes = self.budget.nodes.min(self.tree.nodes + NODES_AFTER_RUNAWAY);
        }
    }

    fn try_next(&mut self, stop: &AtomicBool) -> Result<(), Interrupted> {
        let candidate = &self.candidates[self.tried];
        let (pit, stage) = (candidate.pit, Stage { depth: self.depth, turn: self.root_turn });
        let is_rival = self.tried >= self.lines;
        let mut window = Window::full(INFINITY);
        if is_rival {
            let last = &self.candidates[self.lines - 1];
            window.alpha = last.score.value + last.bonus - candidate.bonus;
        }
        let nodes_before = self.tree.nodes;
        let first_try = if is_rival { window.narrowed() } else { window };
        let mut score = self.tree.score_move(&self.root, pit, stage, first_try, stop)?;
        if is_rival && score.value > window.alpha {
            score = self.tree.score_move(&self.root, pit, stage, window, stop)?;
        }

        // A move that went straight to the evaluation has its value whatever the window was.
        let is_leaf = self.depth == 1 && self.tree.nodes == nodes_before + 1 && !score.sure;
        self.notes.add(pit, Finding::new(score.into(), is_leaf || score.value > window.alpha));
        self.sure &= score.sure;
        if score.value > window.alpha {
            let line = [pit].into_iter().chain(self.tree.line.drain(..).rev()).collect();
            let candidate = &mut self.candidates[self.tried];
            (candidate.score, candidate.depth, candidate.line) = (score, self.depth, line);
            if is_rival {
                self.candidates[self.lines - 1..=self.tried].rotate_right(1);
            }
            let valued = self.lines.min(self.tried + 1);
            self.candidates[..valued].sort_by_key(|it| (Reverse(it.score.value), it.pit.index()));
            // A move that beats the last depth's best counts even if this depth is not finished.
            // Moves that are compared with each other must wait until all have the same depth.
            if self.lines == 1 {
                self.verdicts = vec![self.candidates[0].verdict(false)];
            }
        }
        self.tried += 1;
        Ok(())
    }

    fn finish_depth(&mut self) {
        // One move alone is also said to be the best, which rests on all the others.
        let is_sure = |it: &Candidate| if self.lines == 1 { self.sure } else { it.score.sure };
        let valued = self.candidates.iter().take(self.lines);
        self.verdicts = valued.map(|it| it.verdict(is_sure(it))).collect();
        self.notes.end_pass(self.depth.into(), self.tree.nodes, &self.candidates[0].line);
        self.done = self.sure || u32::from(self.depth) >= self.budget.depth.min(MAX_DEPTH);
        (self.depth, self.tried, self.sure) = (self.depth + 1, 0, true);
    }
}
