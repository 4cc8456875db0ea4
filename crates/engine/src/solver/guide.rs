//! A small neural network that forecasts a query: its answer, and the work of proving that.
//!
//! It only orders moves, so it cannot change a value. `examples/train_guide` makes its weights.
//!
//! The best move is rarely the quickest to prove: any that meets the need will do, and one that
//! empties the board has a far smaller tree. So the search tries the move with the least expected
//! cost, plus a charge for doubt. The network learns by temporal differences from walks down
//! imagined proofs from scattered starts, with no games or values from outside.

use std::sync::OnceLock;

use super::{
    board::{Board, PITS, Query},
    network::{Network, UNITS},
    variant::{Game, Variant},
};

/// The network tells this many counts of a pit apart, and this many needs. More are rare.
const COUNTS: usize = 32;
const NEEDS: usize = 40;
pub const INPUT_LINES: usize = 2 * (PITS * COUNTS + NEEDS);

/// The outputs: the odds that the mover meets its need, and the cost of proving yes and no.
pub const HEADS: usize = 3;
pub const ODDS: usize = 0;
pub const fn cost_head(answer: bool) -> usize {
    1 + answer as usize
}

static KALAH: &[u8] = include_bytes!("../../../../assets/networks/kalah-solver.bin");

/// The name of the file in `assets/networks` that orders Mangala's moves.
pub const MANGALA_GUIDE: &str = "mangala-solver";
static PROVIDED: OnceLock<Vec<u8>> = OnceLock::new();

/// The bytes of [`MANGALA_GUIDE`]. A browser has none until they are provided.
pub fn mangala_guide() -> Option<&'static [u8]> {
    if cfg!(target_arch = "wasm32") {
        PROVIDED.get().map(Vec::as_slice)
    } else {
        Some(include_bytes!("../../../../assets/networks/mangala-solver.bin"))
    }
}

/// Gives a browser the guide that it has fetched. Until then it makes do with Kalah's, slowly.
pub fn provide_mangala_guide(file: &[u8]) -> Result<(), &'static str> {
    if file.len() != KALAH.len() {
        return Err("the solver's guide is cut short, or is some other file");
    }
    PROVIDED.get_or_init(|| file.into());
    Ok(())
}

/// Halving a move's chance is as bad as doubling its cost this many times.
const DOUBT_CHARGE: f32 = 2.0;

/// The lines of input weights that a query selects: one for each pit, and one for each side's need.
#[inline(always)]
pub fn features(Query { board, need }: Query) -> [usize; 2 * PITS + 2] {
    let mut features = [0; 2 * PITS + 2];
    for pit in 0..PITS {
        features[pit] = pit * COUNTS + usize::from(board.own.seeds(pit)) % COUNTS;
        features[PITS + pit] = (PITS + pit) * COUNTS + usize::from(board.other.seeds(pit)) % COUNTS;
    }
    let needs = 2 * PITS * COUNTS;
    features[2 * PITS] = needs + (need as usize).min(NEEDS - 1);
    features[2 * PITS + 1] = needs + NEEDS + ((board.total() + 1 - need) as usize).min(NEEDS - 1);
    features
}

/// What is expected of one answer to a query. Both are logarithms to base 2.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    /// The odds that it is the true answer.
    pub odds: f32,
    /// The nodes that proving it takes, if it is.
    pub cost: f32,
}

impl Forecast {
    /// The cost, plus a charge for the doubt. The search tries the lowest price first.
    #[inline(always)]
    pub fn price(self) -> f32 {
        // Close to minus the logarithm of the chance, and much quicker.
        let doubt = ((self.odds * self.odds + 4.0).sqrt() - self.odds) / 2.0;
        self.cost + DOUBT_CHARGE * doubt
    }
}

pub struct Guide {
    network: Network,
    /// Whether it is Kalah's in place of Mangala's.
    is_stand_in: bool,
}

impl Guide {
    pub fn new(variant: Variant) -> Self {
        let file = if variant.game == Game::Mangala { mangala_guide() } else { Some(KALAH) };
        Self { network: Network::new(file.unwrap_or(KALAH)), is_stand_in: file.is_none() }
    }

    /// Whether the guide that it stands in for has come.
    pub fn is_outdated(&self) -> bool {
        self.is_stand_in && mangala_guide().is_some()
    }

    /// The highest need that the mover is expected to meet, or else 1.
    pub fn likely_gain(&self, board: Board) -> i32 {
        let is_likely = |&need: &i32| self.forecast(Query { board, need }, true).odds > 0.0;
        (1..=board.total()).take_while(is_likely).last().unwrap_or(1)
    }

    #[inline(always)]
    pub fn forecast(&self, query: Query, answer: bool) -> Forecast {
        let hidden = self.network.hidden(features(query));
        let odds = self.output(&hidden, ODDS) * [-1.0, 1.0][usize::from(answer)];
        Forecast { odds, cost: self.output(&hidden, cost_head(answer)) }
    }

    #[inline(always)]
    fn output(&self, hidden: &[i16; UNITS], head: usize) -> f32 {
        self.network.output(hidden, head) as f32 / Network::ONE as f32
    }
}
