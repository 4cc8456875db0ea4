//! What a network sees of a position: the rows from the mover's side, and never the stores.
//!
//! A pit has two inputs for each count: the even one when it is safe, and the odd one when the
//! other side could capture it. One more input tells how much of a limited turn is left.

use arrayvec::ArrayVec;
use mancala_rules::{MAX_PITS, Position, Rules, Ruleset, Side};

use crate::deep::landing::Landings;

/// Boards with about as many seeds in play share their later layers.
pub const PHASES: usize = 6;

const LONGEST_TURN: u16 = *Ruleset::TURN_LIMITS.end() as u16;
/// The first inputs, one for each turn limit and each count of moves made. All are even.
pub const TURN_INPUTS: u16 = 2 * LONGEST_TURN * LONGEST_TURN;

/// The inputs that are on.
#[derive(Clone)]
pub struct Active {
    pub lines: ArrayVec<u16, { 2 * MAX_PITS + 1 }>,
    pub phase: u8,
}

/// The pits that one sowing passes before it comes round.
fn lap(rules: &Rules) -> u16 {
    u16::from(2 * rules.pits + u8::from(rules.sow_own_store) - u8::from(rules.skip_starting_pit))
}

/// The counts that are told apart. More are rare, and look like the same pit with a lap less.
fn counts(rules: &Rules) -> u16 {
    lap(rules) * 5 / 2
}

/// A pit's inputs: two for each count, and two for a pit that is burnt or a tuzdik.
fn per_pit(rules: &Rules) -> u16 {
    2 * (counts(rules) + 1)
}

/// All the inputs of a network for these rules.
pub fn count(rules: &Rules) -> usize {
    usize::from(TURN_INPUTS + 2 * u16::from(rules.pits) * per_pit(rules))
}

/// Whether an input is that of a safe pit with less than half a lap of seeds.
pub fn is_common(rules: &Rules, input: usize) -> bool {
    let of_pit = (input as u16).checked_sub(TURN_INPUTS).map(|input| input % per_pit(rules));
    of_pit.is_some_and(|input| input.is_multiple_of(2) && input < lap(rules))
}

/// The seeds on the fullest board of a game.
pub fn most_seeds(rules: &Rules) -> u8 {
    2 * rules.pits * rules.seed_choices.iter().copied().fold(rules.seeds, u8::max)
}

/// Finds the inputs of one round's positions.
pub struct Inputs {
    /// By seeds: the safe input of a pit, from its first, and the phase of a board.
    of_count: [u16; 256],
    phases: [u8; 256],
    per_pit: u16,
    first_turn_input: u16,
    /// The pits of each row that are not burnt.
    open: [usize; 2],
}

impl Inputs {
    /// For a round of `played`, by a network that learnt `learnt`.
    pub fn new(learnt: &Rules, played: &Rules, root: &Position) -> Self {
        let (lap, counts, most) = (lap(learnt), counts(learnt), usize::from(most_seeds(learnt)));
        let folded = |seeds: u16| seeds - (seeds + 1).saturating_sub(counts).div_ceil(lap) * lap;
        let open = |side| root.pits(side).filter(|&pit| !root.is_burnt(pit)).count();
        Self {
            of_count: std::array::from_fn(|seeds| 2 * folded(seeds as u16)),
            phases: std::array::from_fn(|seeds| (seeds.min(most) * PHASES / (most + 1)) as u8),
            per_pit: per_pit(learnt),
            first_turn_input: 2 * LONGEST_TURN * u16::from(played.turn_limit.unwrap_or(1) - 1),
            open: Side::BOTH.map(open),
        }
    }

    #[inline(always)]
    pub fn of(&self, position: &Position, landings: &Landings, in_play: i32) -> Active {
        let mover = position.to_move();
        let (mut lines, pits) = ([0; 2 * MAX_PITS + 1], position.row(mover).len());
        lines[0] = self.first_turn_input + 2 * u16::from(position.counted_moves()[0]);
        for (first, side) in [(0, mover), (pits, !mover)] {
            let start = |index: usize| TURN_INPUTS + (first + index) as u16 * self.per_pit;
            let (row, threatened) = (&mut lines[1 + first..], landings.threats(position, !side));
            for (index, (line, &seeds)) in row.iter_mut().zip(position.row(side)).enumerate() {
                *line =
                    start(index) + self.of_count[usize::from(seeds)] + (threatened >> index & 1);
            }
            let tuzdik = position.tuzdik(!side).map(|pit| usize::from(pit.index()));
            let mut close = |index: usize| row[index] = start(index + 1) - 2;
            (self.open[side.index()]..pits).for_each(&mut close);
            tuzdik.map(close);
        }
        let mut lines = ArrayVec::from(lines);
        lines.truncate(2 * pits + 1);
        Active { lines, phase: self.phases[usize::from(in_play as u8)] }
    }
}
