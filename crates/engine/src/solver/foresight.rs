//! Sharper forecasts where a poor choice of move wastes the most: the guide's forecasts some moves
//! ahead, backed up as a proof would combine them.
//!
//! A budget of forecasts is shared among the moves by how much each one matters, so the look-ahead
//! goes deep where the proof would, and a clear choice costs nothing.

use arrayvec::ArrayVec;

use super::{
    board::{Board, PITS, Query},
    cpu,
    guide::{Forecast, Guide},
    sowing::Sower,
};

/// The odds of an answer that is known.
const CERTAIN: f32 = 20.0;

/// The budget is the nodes at stake to this power, as the choices below have budgets of their own.
const BUDGET_POWER: f32 = 0.85;
/// A choice that is expected to fail matters less. Each halving of its odds halves it this often.
const HOPELESS_DISCOUNT: f32 = 1.2;
/// About a slice's work.
const MOST_BUDGET: f32 = 400_000.0;
/// Enough for the moves of one board.
pub const LEAST_BUDGET: f32 = 4.0;
/// The guide counts nodes down to tables for fewer seeds than this, and each seed more in the
/// tables halves them this often.
const GUIDES_LIMIT: i32 = 19;
const HALVINGS_PER_LAYER: f32 = 0.36;

/// Pits, the most promising first.
pub type Order = ArrayVec<usize, PITS>;

/// The forecasts that a choice is worth, given its best move's, and the endgame tables' limit.
#[inline(always)]
pub fn budget(best: Forecast, endgame_limit: i32) -> f32 {
    let spared = HALVINGS_PER_LAYER * (endgame_limit - GUIDES_LIMIT) as f32;
    let stake = best.cost + HOPELESS_DISCOUNT * best.odds.min(0.0) - spared;
    power_of_two(BUDGET_POWER * (stake - 1.0)).min(MOST_BUDGET)
}

/// A query, the answer that is hoped for, and what is expected of that.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    pub query: Query,
    pub answer: bool,
    pub forecast: Forecast,
}

#[derive(Clone, Copy)]
pub struct Foresight<'a> {
    pub sower: &'a Sower,
    pub guide: &'a Guide,
}

impl Foresight<'_> {
    /// The need that the mover is most nearly as likely to meet as not.
    pub fn guess(self, board: Board) -> i32 {
        let likely = self.guide.likely_gain(board);
        let needs = (likely - 1).max(1)..=(likely + 2).min(board.total());
        let budget = budget(self.guide.forecast(Query { board, need: likely }, true), GUIDES_LIMIT);
        let certainty = |need| self.ahead(Query { board, need }, true, budget / 4.0).odds.abs();
        let needs = needs.map(|need| (need, certainty(need)));
        needs.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(likely, |(need, _)| need)
    }

    /// The order in which to try a board's moves. It is the same whatever the tables hold.
    pub fn order(self, query: Query) -> Order {
        let mut pits = Order::from_iter(query.board.own.moves());
        let children = pits.iter().map(|&pit| self.sower.play(query.board, pit));
        let glances = children.map(|child| self.glance(query.after(child), child.again));
        let mut moves = ArrayVec::<_, PITS>::from_iter(glances);
        let budget = budget(self.guide.forecast(query, true), GUIDES_LIMIT);
        self.sharpen(&mut moves, budget);
        let mut prices = [0.0; PITS];
        pits.iter().zip(&moves).for_each(|(&pit, it)| prices[pit] = it.forecast.price());
        pits.sort_by(|&one, &other| prices[one].total_cmp(&prices[other]));
        pits
    }

    /// Looks further at the moves that are close rivals for the lowest price.
    /// Returns about how many forecasts that took, which is no more than `budget` for each.
    pub fn sharpen(self, moves: &mut [Prospect], budget: f32) -> f32 {
        let prices = moves.iter().map(|it| it.forecast.price());
        let (lowest, second) = prices.fold((f32::MAX, f32::MAX), |(lowest, second), price| {
            (lowest.min(price), second.min(lowest.max(price)))
        });
        let mut spent = 0.0;
        for prospect in moves {
            let behind = prospect.forecast.price().max(second) - lowest;
            let budget = budget * power_of_two(-behind);
            self.deepen(prospect, budget);
            spent += budget;
        }
        spent
    }

    #[inline(always)]
    fn deepen(self, prospect: &mut Prospect, budget: f32) {
        if budget >= LEAST_BUDGET && prospect.forecast.odds.abs() < CERTAIN {
            prospect.forecast = self.ahead(prospect.query, prospect.answer, budget);
        }
    }

    /// A yes takes one move, so the cheapest. A no takes them all, and is as weak as the weakest.
    fn ahead(self, query: Query, answer: bool, budget: f32) -> Forecast {
        cpu::with_widest_vectors(
            #[inline(always)]
            || {
                let (mut moves, mut count) = ([Prospect::default(); PITS], 0);
                for pit in query.board.own.moves() {
                    let child = self.sower.play(query.board, pit);
                    moves[count] = self.glance(query.after(child), answer == child.again);
                    count += 1;
                }
                let left = budget - count as f32;
                if left >= LEAST_BUDGET {
                    // A yes turns on its cheapest moves, and a no on its dearest.
                    let focus = if answer { -1.0 } else { 0.7 };
                    let mut weights = [0.0; PITS];
                    for (weight, it) in weights.iter_mut().zip(&moves[..count]) {
                        *weight = power_of_two(focus * it.forecast.price());
                    }
                    let share = left / weights.iter().sum::<f32>();
                    for (prospect, weight) in moves[..count].iter_mut().zip(weights) {
                        self.deepen(prospect, share * weight);
                    }
                }
                let forecasts = moves[..count].iter().map(|it| it.forecast);
                let whole = forecasts.reduce(|one, other| match answer {
                    true if one.price() <= other.price() => one,
                    true => other,
                    false => Forecast {
                        odds: one.odds.min(other.odds),
                        cost: log_of_sum(one.cost, other.cost),
                    },
                });
                whole.expect("the game is not over")
            },
        )
    }

    #[inline(always)]
    fn glance(self, query: Query, answer: bool) -> Prospect {
        let forecast = match self.sower.variant.bounds(query.board).settle(query.need) {
            Some(bound) if (bound >= query.need) == answer => Forecast { odds: CERTAIN, cost: 0.0 },
            Some(_) => Forecast { odds: -CERTAIN, cost: 0.0 },
            None => self.guide.forecast(query, answer),
        };
        Prospect { query, answer, forecast }
    }
}

/// Within a tenth, and the same on every platform.
#[inline(always)]
fn power_of_two(exponent: f32) -> f32 {
    // From 256 to 512, a float's low bits hold its whole part and then its fraction.
    let bits = (exponent.clamp(-100.0, 100.0) + 127.0 + 256.0).to_bits();
    f32::from_bits(bits << 9 >> 1)
}

/// Roughly the logarithm of a sum, from those of its terms.
#[inline(always)]
fn log_of_sum(one: f32, other: f32) -> f32 {
    let closeness = (1.0 - 0.2 * (one - other).abs()).max(0.0);
    one.max(other) + closeness * closeness
}
