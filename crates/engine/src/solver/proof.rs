//! One question to the solver, and how far it has got.

use std::{
    io::{self, Read},
    ops::RangeInclusive,
};

use mancala_rules::{MoveList, Pit, Position, Ruleset, Side};
use thiserror::Error;

use super::{
    board::{Board, Query},
    bounds::Bounds,
    checkpoint::Checkpoint,
    facts::Facts,
    search::Search,
    slice::Slice,
    sowing::Sower,
    table::Entry,
    tables::Tables,
    variant::Variant,
    workload::Workload,
};
use crate::{Value, Verdict};

/// A line of best play is cut at this length, once the mover's turn is over.
pub const LINE_MOVES: usize = 8;

/// The mover's final margin if it gains this many of the seeds on the rows.
pub fn margin(position: &Position, gain: i32) -> i32 {
    position.score().margin(position.to_move()) + 2 * gain - i32::from(position.seeds_in_play())
}

fn margins(position: &Position, gains: Bounds) -> RangeInclusive<i32> {
    margin(position, gains.lower)..=margin(position, gains.upper)
}

/// What to prove. No answer depends on threads, timing or what the tables hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// One of the best moves. This is the quickest.
    Best,
    /// The first best move in this order. Legal moves that are left out come last.
    FirstBest(MoveList),
    /// The value of every legal move.
    All,
}

/// The solver does not cover these rules.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "the solver does not cover {0}: it needs the sowing, capture and ending of Kalah or Mangala, \
     on up to 6 pits a side, with no rounds and no turn limit"
)]
pub struct NotCovered(String);

/// A proof under way. [`Solver::advance`](super::Solver::advance) works on it.
pub struct Proof {
    pub(super) variant: Variant,
    position: Position,
    goal: Goal,
    has_lines: bool,
    pub(super) facts: Facts,
    search: Option<Search>,
    workload: Workload,
    verdicts: Option<Vec<Verdict>>,
}

impl Proof {
    /// A proof that has not started.
    pub fn new(rules: &Ruleset, position: &Position, goal: Goal) -> Result<Self, NotCovered> {
        let variant = Variant::of(rules).ok_or_else(|| NotCovered(rules.name.clone()))?;
        Ok(Self {
            variant,
            position: *position,
            workload: Workload::new(variant, Board::new(position).total(), goal == Goal::All),
            goal,
            has_lines: true,
            facts: Facts::new(variant),
            search: None,
            verdicts: position.is_over().then(Vec::new),
        })
    }

    /// The same proof without the opening book.
    pub fn cold(mut self) -> Self {
        self.facts.uses_book = false;
        self.search = None;
        self
    }

    /// The same proof with no line beyond each move, which spares about a fifth of the work.
    pub fn without_lines(self) -> Self {
        Self { has_lines: false, ..self }
    }

    /// Whether it is finished.
    pub fn is_done(&self) -> bool {
        self.verdicts.is_some()
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.workload.nodes
    }

    /// A rough share of the work that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { self.workload.progress() }
    }

    /// The least and the most that the mover's final margin can be, by what is proven so far.
    /// The range never widens, and holds one value once the proof is done.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        let board = Board::new(&self.position);
        margins(&self.position, self.facts.bounds_so_far(&Sower::new(self.variant), board))
    }

    /// As [`Self::bounds`], after each legal move, in pit order. Only [`Goal::All`] closes them all.
    pub fn bounds_by_move(&self) -> Vec<(Pit, RangeInclusive<i32>)> {
        let (board, mover) = (Board::new(&self.position), self.position.to_move());
        let moves = self.facts.bounds_by_move(&Sower::new(self.variant), board).into_iter();
        moves
            .map(|(pit, gains)| (Pit::new(mover, pit as u8), margins(&self.position, gains)))
            .collect()
    }

    /// The proven moves, best first and otherwise in pit order. There are none until it is done.
    ///
    /// Each line is best play by both sides, and runs at least to the end of the mover's turn.
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.verdicts.clone().unwrap_or_default()
    }

    /// Each position that a [saved](super::Solver::save) copy of this proof holds, with empty
    /// stores, and the bounds that it gives for the mover's margin. This is for checking them by
    /// other means. The errors are those of [`Solver::resume`](super::Solver::resume).
    pub fn claims<R: Read>(
        &self,
        saved: R,
    ) -> io::Result<impl Iterator<Item = (Position, RangeInclusive<i32>)> + use<R>> {
        let (Checkpoint { facts, entries, variant, .. }, root) =
            (self.read_checkpoint(saved)?, self.position);
        let entries = entries.into_iter().map(|entry| (entry.key.board(), entry.bounds));
        // A solver's table may also hold the larger boards of other proofs.
        let is_within =
            move |(board, _): &(Board, Bounds)| board.total() <= root.seeds_in_play().into();
        Ok(facts.into_iter().chain(entries).filter(is_within).map(move |(board, gains)| {
            let position = board.put_on(root);
            (position, margins(&position, gains.within(variant.bounds(board))))
        }))
    }

    /// Its work so far, with these entries of the table.
    pub(super) fn checkpoint(&self, entries: Vec<Entry>) -> Checkpoint {
        let (board, facts) = (Board::new(&self.position), self.facts.learned());
        Checkpoint { variant: self.variant, board, nodes: self.workload.nodes, facts, entries }
    }

    /// Reads a checkpoint, which must be about this proof's position and rules.
    pub(super) fn read_checkpoint(&self, source: impl Read) -> io::Result<Checkpoint> {
        Checkpoint::read(source, self.variant, Board::new(&self.position))
    }

    pub(super) fn restore(&mut self, saved: &Checkpoint) {
        self.facts.restore(&saved.facts);
        self.workload.nodes = self.workload.nodes.max(saved.nodes);
        self.workload.work = self.workload.work.max(saved.nodes);
        // The query that it was on may be settled now.
        self.search = None;
    }

    /// Answers queries until the proof is done or the slice must stop.
    pub(super) fn advance(&mut self, tables: &mut Tables, slice: &Slice) {
        loop {
            match self.conclude(tables) {
                Ok(verdicts) => return self.verdicts = Some(verdicts),
                Err(query) if tables.prepare(&self.workload, slice) => {
                    self.work_on(query, tables, slice)
                }
                Err(_) => return self.workload.work += slice.spent(),
            }
        }
    }

    fn work_on(&mut self, query: Query, tables: &mut Tables, slice: &Slice) {
        let bound = tables.bounds(query.board).settle(query.need).or_else(|| {
            let search = self.search.get_or_insert_with(|| Search::new(query));
            let room = tables.table.crowded_at().saturating_sub(tables.nodes);
            let (nodes, bound) = search.run(tables, slice, room);
            self.workload.nodes += nodes;
            tables.nodes += nodes;
            bound
        });
        if let Some(bound) = bound {
            self.facts.learn(query, bound);
            self.search = None;
        }
    }

    fn conclude(&mut self, tables: &Tables) -> Result<Vec<Verdict>, Query> {
        let (board, facts) = (Board::new(&self.position), &mut self.facts);
        let mover = self.position.to_move();
        let mut gains = match &self.goal {
            Goal::Best => vec![facts.best_move(tables, board, &[])?],
            Goal::FirstBest(order) => {
                let own = order.iter().filter(|pit| pit.side() == mover);
                let order: Vec<_> = own.map(|pit| usize::from(pit.index())).collect();
                vec![facts.best_move(tables, board, &order)?]
            }
            Goal::All => {
                let gain = |pit| Ok((pit, facts.gain_by(tables, board, pit)?));
                board.own.moves().map(gain).collect::<Result<_, _>>()?
            }
        };
        gains.sort_by_key(|&(_, gain)| -gain);
        let verdict = |(pit, gain)| {
            let line = self.line(tables, mover, pit, gain)?;
            Ok(Verdict {
                pit: line[0],
                value: Value::Proven(margin(&self.position, gain)),
                depth: 0,
                line,
            })
        };
        gains.into_iter().map(verdict).collect()
    }

    /// Best play from a move whose gain is known.
    fn line(
        &mut self,
        tables: &Tables,
        mover: Side,
        pit: usize,
        gain: i32,
    ) -> Result<Vec<Pit>, Query> {
        let (mut board, mut side, mut pit, mut gain) =
            (Board::new(&self.position), mover, pit, gain);
        let (mut line, mut first_turn) = (Vec::new(), true);
        loop {
            line.push(Pit::new(side, pit as u8));
            let child = tables.sower.play(board, pit);
            first_turn &= child.again;
            // An answer from the book must not wait for a search that only lengthens its line.
            let leaves_book = self.facts.in_book(board) && !self.facts.in_book(child.board);
            let is_long_enough = !first_turn && (line.len() >= LINE_MOVES || leaves_book);
            if child.board.is_over() || is_long_enough || !self.has_lines {
                return Ok(line);
            }
            gain = child.need_after(board.total(), gain) - i32::from(!child.again);
            (board, side) = (child.board, if child.again { side } else { !side });
            pit = self.facts.move_that_gains(tables, board, gain, &[])?;
        }
    }
}
