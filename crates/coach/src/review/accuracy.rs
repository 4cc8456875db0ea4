//! One figure for how well a side played.

use mancala_rules::Side;

use super::{Review, is_free, summary::mistake_seeds};

impl Review {
    /// Leaves the moves at these indices out of the accuracy, as someone else played them.
    pub fn not_counting(self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self { uncounted: indices.into_iter().collect(), ..self }
    }

    /// The average score of a side's moves, in percent. A best move scores 100, a mistake 0, and
    /// any other by its cost in between.
    ///
    /// Forced moves and unseen choices do not count. It is `None` until another move of that
    /// side's has a cost.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let much = mistake_seeds(self);
        let moves = self.game.moves().iter().enumerate().filter(|(_, pit)| pit.side() == side);
        let comparisons = moves
            .filter(|(index, _)| !self.uncounted.contains(index))
            .filter_map(|(index, _)| self.comparison(index))
            .filter(|compared| !compared.is_forced && !compared.is_unseen);
        let scores = comparisons.map(|compared| match compared.cost() {
            _ if compared.is_mistake(much) => 0,
            cost if is_free(cost) => 100,
            cost => (100.0 * (1.0 - cost.seeds() / much)).round() as usize,
        });
        let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score, count + 1));
        // Rounded down, so that 100 means no fault at all.
        sum.checked_div(count).map(|percent| percent as u8)
    }
}
