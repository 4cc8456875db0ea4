//! An analysis: the deep search on several threads, with a table that lasts, beside the solver.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use mancala_rules::{Match, Position, Ruleset, Side};

use crate::{
    Answer, Level, Moves, Scope, Value, Verdict,
    choice::Choice,
    deep::{Budget, Evaluation, SLICE_NODES, Search, Table},
    job::{GLANCE, Job, THINK, THINK_PROVES_SEEDS},
    pass::Notes,
    solver::{self, Goal, Proof, Solver},
    unseen::{Unseen, Wanted},
};

/// A few milliseconds' worth. One thread does these alone, and a slice ends when they are done.
pub(crate) const FIRST_NODES: u64 = 20_000;
/// With more seeds than this on the rows, a proof takes longer than anyone waits.
const MOST_SEEDS_TO_PROVE: u8 = 60;

/// What an engine keeps from one analysis to the next.
pub(crate) struct Analyst {
    table_bytes: usize,
    table: Option<Arc<Table>>,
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
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        Self { table_bytes, table: None, threads, setting: None }
    }

    /// Allocates the table now, with this size.
    pub fn allocate(&mut self, table_bytes: usize) {
        *self = Self::new(table_bytes, self.threads);
        self.table();
    }

    fn table(&mut self) -> Arc<Table> {
        Arc::clone(self.table.get_or_insert_with(|| Arc::new(Table::new(self.table_bytes))))
    }

    /// Begins on a match that is not over.
    pub fn job(&mut self, game: &Match, scope: &Scope) -> Job {
        let level = Level::with_budget(scope.depth, scope.nodes);
        let choice = |thread| {
            let mut choice = Choice::new(game, &level, scope.random_seed.wrapping_add(thread));
            if choice.moves.iter().any(|pit| scope.moves.contains(pit)) {
                choice.moves.retain(|pit| scope.moves.contains(pit));
            }
            choice
        };
        let lines = scope.lines.max(1);
        // A choice that both players make at once is many small searches, with tables of their own.
        if game.position().is_chosen_unseen() {
            let Choice { level, moves, draw } = choice(0);
            let wanted = if lines == 1 { Wanted::Drawn(draw) } else { Wanted::Valued(lines) };
            return Job::Unseen(Box::new(Unseen::new(
                game,
                level,
                moves,
                wanted,
                Notes::default(),
            )));
        }

        let (table, setting) = (self.table(), Setting::of(game.rules(), game.position()));
        if self.setting.as_ref().is_some_and(|earlier| *earlier != setting) {
            table.clear();
        }
        self.setting = Some(setting);
        table.begin_search();

        // More threads than cores would keep the leading one from its work, and from a stop.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.clamp(1, cores) as u64;
        // Whoever asks for one line wants a move, and should not wait for a forced one.
        let is_forced = lines == 1 && game.legal_moves().len() == 1;
        let nodes = if is_forced { scope.nodes.min(GLANCE.nodes) } else { scope.nodes };
        let budget = Budget { depth: scope.depth, nodes: nodes / threads };
        // Each thread shuffles the moves its own way, so they fill the table for each other.
        let search = |thread| {
            let moves = choice(thread).moves;
            let search = Search::new(game, &moves, Moves::Best, budget, Evaluation::of(game));
            let mut search = if lines == 1 {
                search.favouring_earlier_moves()
            } else {
                search.with_lines(lines)
            };
            search.share(Arc::clone(&table));
            search
        };
        let (position, is_open) = (game.position(), nodes == u64::MAX && scope.depth == u32::MAX);
        let (seeds, in_book) = (position.seeds_in_play(), solver::in_book(game.rules(), position));
        let proves = is_open && scope.moves.is_empty() && (in_book || seeds <= MOST_SEEDS_TO_PROVE);
        let goals = [Goal::All, Goal::Best].into_iter().skip(usize::from(lines == 1));
        let proofs = goals.filter_map(|goal| Proof::new(game.rules(), position, goal).ok());
        let is_quick = in_book || seeds <= THINK_PROVES_SEEDS;
        Job::Analysis(Box::new(Analysis {
            lines,
            lead: search(0),
            helpers: (1..threads).map(search).collect(),
            searched: Answer::default(),
            proofs: if proves { proofs.collect() } else { Vec::new() },
            next_proof_at: if is_quick { FIRST_NODES } else { THINK.nodes },
            proven: Vec::new(),
            proof_nodes: 0,
        }))
    }
}

/// The work on one position. The search and the solver take turns.
pub(crate) struct Analysis {
    lines: usize,
    lead: Search,
    helpers: Vec<Search>,
    /// The leading search's latest answer.
    searched: Answer,
    /// Those that are left, the one under way last: the best move's, and then every move's.
    proofs: Vec<Proof>,
    /// The solver has its next slice when the leading search has this many nodes.
    next_proof_at: u64,
    proven: Vec<Verdict>,
    proof_nodes: u64,
}

impl Analysis {
    /// Does a slice, which ends early with a depth. No slice grows, so a worker can hear a stop.
    pub fn work(&mut self, solver: &mut Solver, stop: &AtomicBool) -> Answer {
        let is_due = self.searched.done || self.searched.nodes >= self.next_proof_at;
        match self.proofs.last_mut() {
            Some(proof) if is_due => {
                let before = proof.nodes();
                solver.advance(proof, stop);
                self.proof_nodes += proof.nodes() - before;
                self.next_proof_at = self.searched.nodes + SLICE_NODES;
                if let Some(proof) = self.proofs.pop_if(|proof| proof.is_done()) {
                    self.proven = proof.verdicts();
                }
            }
            _ => self.search(stop),
        }
        let verdicts = self.verdicts();
        let is_exact = verdicts.iter().all(|verdict| verdict.value.is_proven());
        let done = match self.proofs.is_empty() {
            true => self.searched.done || !self.proven.is_empty(),
            false => self.searched.done && is_exact,
        };
        let helped: u64 = self.helpers.iter().map(Search::nodes).sum();
        let nodes = self.searched.nodes + helped + self.proof_nodes;
        let progress = if done { 1.0 } else { self.searched.progress.min(0.99) };
        Answer { verdicts, nodes, progress, done, passes: Vec::new() }
    }

    fn search(&mut self, stop: &AtomicBool) {
        let (nodes, is_over) = (self.searched.nodes, AtomicBool::new(false));
        if nodes < FIRST_NODES {
            self.searched = self.lead.deepen(FIRST_NODES, stop);
            return;
        }
        thread::scope(|scope| {
            for helper in &mut self.helpers {
                let is_over = &is_over;
                let help = move || while !is_over.load(Relaxed) && !helper.work(is_over).done {};
                // If the system has no thread to spare, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let _ends_the_help = SetOnDrop(&is_over);
            self.searched = self.lead.deepen(nodes + SLICE_NODES, stop);
        });
    }

    /// What is proven, and then the search's other moves, which can be worth no more.
    fn verdicts(&self) -> Vec<Verdict> {
        let depth = self.searched.verdicts.first().map_or(0, |best| best.depth);
        let proven = self.proven.iter().map(|verdict| Verdict { depth, ..verdict.clone() });
        let most = self.proven.first().map_or(f32::MAX, |best| best.value.seeds());
        let is_open = |verdict: &&Verdict| self.proven.iter().all(|it| it.pit != verdict.pit);
        let others = self.searched.verdicts.iter().filter(is_open).map(|it| match it.value {
            Value::Estimate(seeds) => {
                Verdict { value: Value::Estimate(seeds.min(most)), ..it.clone() }
            }
            Value::Proven(_) => it.clone(),
        });
        proven.chain(others).take(self.lines).collect()
    }
}

/// Sets a flag even after a panic, which would otherwise wait for the helpers for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
