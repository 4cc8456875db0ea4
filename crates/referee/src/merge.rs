//! How two saved copies of one match, or two of its results, become one.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::Referee;

impl Referee {
    /// The copy that has all the moves of both, and this one if either has. `None` if each has
    /// moves that the other lacks.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        match (self.covers(other), other.covers(self)) {
            (true, _) => Some(self.clone().with_variations_of(other)),
            (_, true) => Some(other.clone().with_variations_of(self)),
            _ => None,
        }
    }

    /// The one that stands, of two results. An ending that was taken back gives way to the next,
    /// unless it was a win over the computer. `None` if both stand: they were reached apart, or
    /// each has beaten a level of its own.
    pub fn merge_results(&self, other: &Self) -> Option<Self> {
        let (earlier, later) =
            if other.saved_at < self.saved_at { (other, self) } else { (self, other) };
        let is_same_ending = earlier.game == later.game;
        let is_one_match =
            is_same_ending || later.undone_endings.contains(&earlier.game.moves_text());
        let was_won = earlier.beaten_level().is_some();
        let adds_a_medal = later.medal().is_some_and(|level| earlier.medal() != Some(level));
        if !is_one_match || was_won && adds_a_medal {
            return None;
        }
        let stands = if was_won || is_same_ending { earlier } else { later };
        Some(stands.clone().with_variations_of(earlier).with_variations_of(later))
    }

    /// Gives it the id to have where its own is another copy's. That is the same each time, so
    /// that storing it again finds it there.
    pub fn move_to_spare_id(&mut self) {
        self.id = ChaCha8Rng::seed_from_u64(self.id).random();
    }

    /// Whether the two differ in nothing but where and when they were saved.
    pub fn is_unchanged_from(&self, earlier: &Self) -> bool {
        Self { id: earlier.id, saved_at: earlier.saved_at, ..self.clone() } == *earlier
    }
}
