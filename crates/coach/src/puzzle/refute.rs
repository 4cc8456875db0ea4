//! The moves that show why a move in a puzzle was wrong.

use mancala_engine::Answer;
use mancala_rules::{Match, Pit};

use super::reach::Trial;
use crate::{PuzzleComment, exercise::LEARNER, line};

/// More than this is too much to watch before trying again.
const MOST_MOVES: usize = 6;

pub(crate) fn refutation(why: PuzzleComment, game: &Match, answer: Option<&Answer>) -> Vec<Pit> {
    let mut moves = match why {
        PuzzleComment::WinLost { .. } => best_play(game, answer),
        PuzzleComment::TooSlow { reply } | PuzzleComment::TuzdikTooSlow { reply } => vec![reply],
        PuzzleComment::TurnSpoilt { .. } => Trial::new(game).best_turn().1,
        _ => Vec::new(),
    };
    moves.truncate(MOST_MOVES);
    moves
}

fn best_play(game: &Match, answer: Option<&Answer>) -> Vec<Pit> {
    let Some(best) = answer.and_then(|answer| answer.verdicts.first()) else { return Vec::new() };
    // The caller may have passed an answer about another position.
    let mut after = game.clone();
    let expected = best.line.iter().copied().take(MOST_MOVES);
    let mut moves = expected.take_while(|&pit| after.play_into(pit, &mut ()).is_ok()).collect();
    line::cut(&mut moves, game.rules(), game.position(), LEARNER, !LEARNER);
    moves
}
