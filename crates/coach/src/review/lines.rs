//! Short lines of play that show what a move cost, and what was better.

use mancala_rules::{Pit, Side};

use super::Review;
use crate::line;

/// More than this is too much to follow.
const MOST_MOVES: usize = 8;

impl Review {
    /// Move `index`, then best play up to the end of the opponent's answering turn, or on to
    /// their first capture. It is empty until the move has a cost.
    pub fn punishment(&self, index: usize) -> Vec<Pit> {
        let played = self.cost(index).map(|_| self.game.moves()[index]);
        played.map_or_else(Vec::new, |pit| self.line(index, pit, !pit.side()))
    }

    /// [`Self::best`], then best play up to the end of the opponent's answering turn, or on to
    /// the mover's first capture. It is empty until the best move is known.
    pub fn better_line(&self, index: usize) -> Vec<Pit> {
        self.best(index).map_or_else(Vec::new, |pit| self.line_instead(index, pit))
    }

    /// As [`Self::better_line`], but it begins with `pit`, which must be legal at that ply.
    pub fn line_instead(&self, index: usize, pit: Pit) -> Vec<Pit> {
        self.line(index, pit, pit.side())
    }

    fn line(&self, start: usize, first: Pit, gainer: Side) -> Vec<Pit> {
        let (mut moves, mut pit) = (Vec::new(), first);
        while moves.len() < MOST_MOVES
            && let Some(next) = self.best_after(start + moves.len(), pit)
        {
            moves.push(pit);
            pit = next;
        }
        match self.expected_play(start + moves.len(), pit) {
            [] => moves.push(pit),
            expected => moves.extend(expected),
        }
        moves.truncate(MOST_MOVES);
        let position = &self.game.positions()[start];
        line::cut(&mut moves, self.game.rules(), position, first.side(), gainer);
        moves
    }

    /// The best move after `pit`, if the match went that way and the next ply knows it best.
    /// That ply's own search sees further, and agrees with what the review says there.
    fn best_after(&self, ply: usize, pit: Pit) -> Option<Pit> {
        if self.game.moves().get(ply) != Some(&pit) || self.results[ply].is_some() {
            return None;
        }
        let has_proven_line = self.move_values(ply).iter().any(|verdict| {
            verdict.pit == pit && verdict.value.is_proven() && verdict.line.len() > 1
        });
        self.best(ply + 1).filter(|_| !has_proven_line || self.appraisals[ply + 1].is_proven())
    }

    fn expected_play(&self, ply: usize, pit: Pit) -> &[Pit] {
        let verdict = self.move_values(ply).iter().find(|verdict| verdict.pit == pit);
        verdict.map_or(&[], |verdict| &verdict.line)
    }
}
