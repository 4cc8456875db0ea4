//! What makes two rulesets the same game.

use crate::Rules;

/// A game, known by its rules. Its name, look and words are no part of it. Nor are the number of
/// rounds, a start together or a turn limit, which a deal or an opponent can bring with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameId(Rules);

impl Rules {
    /// The same for all rules that are this game.
    pub fn game_id(&self) -> GameId {
        let rounds = self.rounds.map(|_| 1);
        GameId(Self { rounds, together: false, turn_limit: None, ..self.mechanics() })
    }
}
