//! One walk down an imagined proof, and what the network can learn from it.
//!
//! The *prover* picks one move, as the search would. Its opponent must have every move refuted,
//! so the walk follows each in proportion to its share of the work.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use rand::{RngExt, rngs::ChaCha8Rng};

use crate::{
    pupil::Pupil,
    solver::{
        board::{Board, PITS, Query},
        cpu::with_widest_vectors,
        endgames::Endgames,
        guide::{Forecast, ODDS, cost_head, features},
        sowing::Sower,
    },
};

/// How often a walk takes any move, so that the network also learns the moves to avoid.
const STRAYING: f32 = 0.15;
/// How far a target leans on the rest of the walk, rather than on the next board's forecast.
const LAMBDA: f32 = 0.5;
/// The step for the odds, against that for the cost.
const ODDS_RATE: f32 = 4.0;
/// A proof that fails says little of what one that succeeds would cost, so it counts this much.
const FAILURE_WEIGHT: f32 = 0.02;
/// The seeds that the prover is expected to have to spare at the start of a walk.
const SLACK: RangeInclusive<i32> = -1..=2;

const MOST_COST_PER_SEED: f32 = 0.7;
/// How often a walk starts from any need. Without that, a wrong first guess may never be mended.
const ANY_NEED: f32 = 0.05;

pub struct Walker {
    pub sower: Sower,
    pub endgames: Endgames,
    pub network: Pupil,
    pub random: ChaCha8Rng,
}

/// The prover's chance of success, and the logarithm of the nodes that success takes.
#[derive(Clone, Copy)]
struct Outlook {
    chance: f32,
    cost: f32,
}

struct Choice {
    query: Query,
    provers_turn: bool,
    outlook: Outlook,
    /// The search's price for it, or `None` if it is answered without a search.
    price: Option<f32>,
}

fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp2())
}

impl Walker {
    fn forecast(&self, query: Query, answer: bool) -> Forecast {
        with_widest_vectors(
            #[inline(always)]
            || {
                let hidden = self.network.hidden(&features(query));
                let odds = self.network.output(&hidden, ODDS) * if answer { 1.0 } else { -1.0 };
                Forecast { odds, cost: self.network.output(&hidden, cost_head(answer)) }
            },
        )
    }

    fn choice(&self, query: Query, provers_turn: bool) -> Choice {
        let Query { board, need } = query;
        let bound = self.sower.variant.bounds(board).settle(need);
        if let Some(bound) = bound.or_else(|| self.endgames.gain(board).map(|&gain| gain.into())) {
            let reached = bound >= need;
            let outlook = Outlook { chance: (reached == provers_turn).into(), cost: 0.0 };
            return Choice { query, provers_turn, outlook, price: None };
        }
        let Forecast { odds, cost } = self.forecast(query, provers_turn);
        let (outlook, price) =
            (Outlook { chance: chance(odds), cost }, Forecast { odds, cost }.price());
        Choice { query, provers_turn, outlook, price: Some(price) }
    }

    /// Walks on from a query, learns on the way back, and returns its improved outlook.
    fn improve(&mut self, query: Query, provers_turn: bool, rate: f32) -> Outlook {
        let moves = query.board.own.moves().map(|pit| self.sower.play(query.board, pit));
        let choices: ArrayVec<_, PITS> = moves
            .map(|child| self.choice(query.after(child), provers_turn == child.again))
            .collect();
        let chances = choices.iter().map(|choice| choice.outlook.chance);
        let best =
            if provers_turn { chances.fold(0.0, f32::max) } else { chances.fold(1.0, f32::min) };
        let mut target = Outlook { chance: best, cost: 0.0 };

        let open: ArrayVec<_, PITS> =
            choices.iter().filter_map(|choice| Some((choice, choice.price?))).collect();
        let decided = choices
            .iter()
            .any(|it| it.price.is_none() && it.outlook.chance == f32::from(provers_turn));
        if !decided && !open.is_empty() {
            let cheapest = open.iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("some are open").0;
            let (mut next, counted) = (cheapest, if provers_turn { 0..0 } else { 0..open.len() });
            let mut nodes = if provers_turn { cheapest.outlook.cost.exp2() } else { 0.0 };
            for (choice, _) in &open[counted] {
                let share = choice.outlook.cost.exp2();
                nodes += share;
                if self.random.random::<f32>() * nodes < share {
                    next = choice;
                }
            }
            target.cost = (1.0 + nodes).log2();
            let strays = self.random.random::<f32>() < STRAYING;
            if strays {
                next = open[self.random.random_range(0..open.len())].0;
            }
            let found = self.improve(next.query, next.provers_turn, rate);
            if next.outlook.chance == best {
                target.chance += LAMBDA * (found.chance - best);
            }
            if !strays {
                target.cost += LAMBDA * (found.cost - next.outlook.cost) * found.chance;
            }
        }
        // Early on, costs that feed on each other could grow without end.
        target.cost = target.cost.clamp(0.0, MOST_COST_PER_SEED * query.board.total() as f32);
        with_widest_vectors(
            #[inline(always)]
            || self.learn(query, provers_turn, target, rate),
        );
        target
    }

    #[inline(always)]
    fn learn(&mut self, query: Query, provers_turn: bool, target: Outlook, rate: f32) {
        let (network, head) = (&mut self.network, cost_head(provers_turn));
        let hidden = network.hidden(&features(query));
        let movers_chance = if provers_turn { target.chance } else { 1.0 - target.chance };
        let odds_error = movers_chance - chance(network.output(&hidden, ODDS));
        let cost_error =
            (target.cost - network.output(&hidden, head)) * (target.chance + FAILURE_WEIGHT);
        network.learn(
            &features(query),
            &hidden,
            &[(ODDS, rate * ODDS_RATE * odds_error), (head, rate * cost_error)],
        );
    }

    /// One walk, from a need near the most that the network thinks can be met.
    pub fn walk(&mut self, board: Board, rate: f32) {
        let (mut low, mut high) = (1, board.total());
        while low < high {
            let need = (low + high + 1) / 2;
            if self.forecast(Query { board, need }, true).odds > 0.0 {
                low = need
            } else {
                high = need - 1
            }
        }
        let provers_turn = self.random.random();
        let slack = self.random.random_range(SLACK);
        let need = if provers_turn { low - slack } else { low + 1 + slack };
        let is_any = self.random.random::<f32>() < ANY_NEED;
        let need = if is_any { self.random.random_range(1..=board.total()) } else { need };
        self.improve(Query { board, need: need.clamp(1, board.total()) }, provers_turn, rate);
    }
}
