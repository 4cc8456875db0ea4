//! The null-window search. Its stack is explicit, so it can pause anywhere and go on later.

use super::{
    board::{Board, Child, PITS},
    memory::prefetch,
    order,
    table::{Bounds, Key},
    tables::Tables,
};

/// Can the mover gain `need` seeds?
///
/// The answer is a bound on the gain: a lower one if it reaches `need`, or else an upper one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub board: Board,
    pub need: i32,
}

/// A board whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    query: Query,
    /// The pits still to try, as a queue.
    pits: u64,
    /// The move being tried.
    child: Child,
    /// The most that the moves tried so far could gain.
    best: i32,
    nodes_before: u64,
}

/// One thread's walk through the tree.
#[derive(Default)]
pub struct Search {
    root: Query,
    stack: Vec<Frame>,
    pub nodes: u64,
}

impl Search {
    /// Works on a query for about this many nodes, from where it last paused.
    pub fn run(&mut self, tables: &Tables, root: Query, nodes: u64) -> Option<i32> {
        let pause_at = self.nodes + nodes;
        if self.root != root {
            self.root = root;
            self.stack.clear();
        }
        let mut answer = None;
        if self.stack.is_empty() {
            answer =
                tables.bounds(root.board).settle(root.need).or_else(|| self.open(tables, root));
        }
        while let Some(frame) = self.stack.last_mut() {
            let Query { board, need } = frame.query;
            if let Some(gain) = answer {
                frame.best = frame.best.max(frame.child.gain_before(board.total(), gain));
            }
            if frame.best >= need || frame.pits == 0 {
                if let Some(key) = Key::of(board) {
                    tables.table.record(key, need, frame.best, self.nodes - frame.nodes_before);
                }
                answer = Some(frame.best);
                self.stack.pop();
                continue;
            }
            if self.nodes >= pause_at {
                return None;
            }
            let child = tables.sower.play(board, (frame.pits & 7) as usize - 1);
            frame.pits >>= 8;
            frame.child = child;
            let query = Query { board: child.board, need: child.need_after(board.total(), need) };
            let known =
                Key::of(query.board).and_then(|key| tables.table.bounds(key).settle(query.need));
            answer = known.or_else(|| self.open(tables, query));
        }
        answer
    }

    /// Answers from what is known of the board's children, or else starts a frame for it.
    #[inline(always)]
    fn open(&mut self, tables: &Tables, query: Query) -> Option<i32> {
        let Query { board, need } = query;
        self.nodes += 1;
        let mut children = [Child::default(); PITS];
        for pit in board.moves() {
            children[pit] = tables.sower.play(board, pit);
            if let Some(key) = Key::of(children[pit].board) {
                prefetch(tables.table.bucket(key));
            }
        }
        let mut best = 0;
        let mut ranked = [0; PITS];
        for pit in board.moves() {
            let child = children[pit];
            match tables.bounds(child.board).settle(child.need_after(board.total(), need)) {
                Some(gain) => best = best.max(child.gain_before(board.total(), gain)),
                None => ranked[pit] = order::promise(board, pit, child) << 3 | (pit as i32 + 1),
            }
        }
        ranked.sort_unstable();
        let pits = ranked.iter().fold(0, |pits, rank| pits << 8 | (rank & 7) as u64);
        let nodes_before = self.nodes;
        self.stack.push(Frame { query, pits, child: Child::default(), best, nodes_before });
        None
    }
}

impl Tables {
    /// What is known of a board without a search.
    #[inline(always)]
    pub fn bounds(&self, board: Board) -> Bounds {
        if board.is_over() {
            return Bounds::exactly(board.own.total());
        }
        let Some(key) = Key::of(board) else { return Bounds::of(board) };
        let stored = self.table.bounds(key);
        Bounds { upper: stored.upper.min(board.total()), ..stored }
    }
}
