//! Moves as they are listed: by their pits' numbers, or in pairs where a game has those.

use mancala_rules::{Pit, Position};

use crate::Words;

impl Words<'_> {
    /// A move from `position`, as short as it can be written: "64X" in Toguz kumalak, or else "6".
    pub fn notation(self, position: &Position, pit: Pit) -> String {
        self.rules().pair(position, pit).unwrap_or_else(|| pit.number().to_string())
    }

    /// Legal moves from `start`, turn by turn: "76(10) 98 64X", or "2 6 › 1 › 4".
    pub fn line(self, start: &Position, moves: &[Pit]) -> String {
        let (rules, mut position) = (self.rules(), *start);
        if rules.has_pairs() {
            let pairs = moves.iter().map(|&pit| {
                let pair = self.notation(&position, pit);
                position = rules.play_unchecked(&position, pit, &mut ());
                pair
            });
            return self.join("join-counts", Vec::from_iter(pairs));
        }
        let turn = |turn: &[Pit]| {
            self.join("join-counts", turn.iter().map(|pit| pit.number().to_string()))
        };
        self.join("join-turns", moves.chunk_by(|a, b| a.side() == b.side()).map(turn))
    }
}
