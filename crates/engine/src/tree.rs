//! Every move that a short plain search tries, to be drawn for a class.

use std::sync::atomic::AtomicBool;

use mancala_rules::{Match, Pit, Side};

use crate::{
    Level,
    alpha_beta::Window,
    plain::{Search, Watcher},
};

/// A tree is built on the calling thread. This deep it has at most 819 moves.
const MOST_MOVES: u32 = 3;

/// Alpha-beta on the lead in the stores, with moves tried in pit order.
///
/// Every value is the lead of the side to move at the root. The best is the one that
/// [`Level::at_depth`] finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    branches: Vec<Branch>,
}

/// A legal move in a [`Tree`].
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The move. Its side says whether the root's player or the opponent chooses here.
    pub pit: Pit,
    /// What the search learned of it.
    pub outcome: BranchValue,
    /// Whether its value is the one that backs up into its parent.
    pub is_best: bool,
    /// Every legal move after it, in pit order. There are none where the line stops.
    pub branches: Vec<Branch>,
}

/// The value that backs up from a move, for the side to move at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchValue {
    /// The value that minimax gives.
    Exactly(i32),
    /// After a cut-off, the value is this or less.
    AtMost(i32),
    /// After a cut-off, the value is this or more.
    AtLeast(i32),
    /// The move was never tried, because of a cut-off.
    Cut,
}

impl Tree {
    /// Looks `turns` moves ahead, kept within 1 to 3. An extra move counts as a move, and a line
    /// stops where the round does. A finished match has no branches.
    ///
    /// Alpha-beta cannot weigh a choice that both players make at once. The tree then looks one
    /// move ahead, at what each pit would bank if the other hand stayed still.
    pub fn new(game: &Match, turns: u32) -> Self {
        let turns = if game.position().is_chosen_unseen() { 1 } else { turns };
        let (root, level) = (game.position().as_if_alone(), Level::at_depth(turns.min(MOST_MOVES)));
        let recorder = Recorder { player: root.to_move(), open: Vec::new(), closed: Vec::new() };
        let recorder = Search::new(game, &level, &AtomicBool::new(false), recorder).watch(&root);
        Self { branches: recorder.closed }
    }

    /// The legal moves at the root, in pit order.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// The moves that were tried.
    pub fn nodes(&self) -> usize {
        count(&self.branches, |outcome| outcome != BranchValue::Cut)
    }

    /// The moves that cut-offs skipped, without those that would have followed them.
    pub fn cut(&self) -> usize {
        count(&self.branches, |outcome| outcome == BranchValue::Cut)
    }
}

fn count(branches: &[Branch], counts: fn(BranchValue) -> bool) -> usize {
    branches.iter().map(|it| usize::from(counts(it.outcome)) + count(&it.branches, counts)).sum()
}

impl BranchValue {
    fn value(self) -> Option<i32> {
        match self {
            Self::Exactly(value) | Self::AtMost(value) | Self::AtLeast(value) => Some(value),
            Self::Cut => None,
        }
    }
}

/// Writes a search down as branches.
struct Recorder {
    /// The side to move at the root.
    player: Side,
    /// The moves of each position that the search is in, from the root down.
    open: Vec<Vec<Branch>>,
    /// The moves of the position that it has just left.
    closed: Vec<Branch>,
}

impl Watcher for Recorder {
    const WANTS_PIT_ORDER: bool = true;

    fn enter(&mut self, moves: &[Pit]) {
        let untried =
            |&pit| Branch { pit, outcome: BranchValue::Cut, is_best: false, branches: vec![] };
        self.open.push(moves.iter().map(untried).collect());
    }

    fn tried(&mut self, pit: Pit, value: i32, window: Window) {
        let (lead, window) = if pit.side() == self.player {
            (value, window)
        } else {
            (-value, window.for_opponent())
        };
        let mut moves = self.open.last_mut().into_iter().flatten();
        let branch = moves.find(|it| it.pit == pit).expect("the move was listed");
        branch.branches = std::mem::take(&mut self.closed);
        branch.outcome = back_up(&branch.branches, window).unwrap_or(BranchValue::Exactly(lead));
    }

    fn leave(&mut self) {
        self.closed = self.open.pop().expect("the position was entered");
        // Of equal moves the first is best, as a later one may only be a bound.
        let sign = if self.closed[0].pit.side() == self.player { -1 } else { 1 };
        let tried = self.closed.iter_mut().filter(|it| it.outcome != BranchValue::Cut);
        if let Some(best) = tried.min_by_key(|it| it.outcome.value().map(|lead| sign * lead)) {
            best.is_best = true;
        }
    }
}

/// What these moves say of the move before them. `None` if there are none.
fn back_up(branches: &[Branch], window: Window) -> Option<BranchValue> {
    let best = branches.iter().find(|it| it.is_best)?.outcome;
    let tried_all = branches.iter().all(|it| it.outcome != BranchValue::Cut);
    Some(match best.value()? {
        value if tried_all && best == BranchValue::Exactly(value) => best,
        value if value <= window.alpha => BranchValue::AtMost(value),
        value => BranchValue::AtLeast(value),
    })
}
