//! Judging the moves of a puzzle. Any move that keeps the goal within reach is right.

use mancala_engine::{Answer, Effort, Moves, Question};
use mancala_rules::{Match, Pit};

use super::{
    Puzzle,
    goal::{self, Goal},
    reach::{self, Trial},
};
use crate::{Comment, PuzzleComment, Response, exercise::LEARNER};

/// A learner who wins more slowly than the solution is let off after this many moves more.
const SPARE_MOVES: usize = 2;

impl Puzzle {
    pub(crate) fn question(&self, game: &Match) -> Option<Question> {
        let is_open = self.0.row.goal == Goal::Win
            && self.stored_move(game).is_none()
            && !Goal::Win.is_reached(game)
            && !game.position().is_over();
        is_open.then(|| Question::Appraise {
            game: game.clone(),
            moves: Moves::Best,
            effort: Effort::Prove,
        })
    }

    pub(crate) fn respond(&self, game: &Match, answer: Option<&Answer>) -> Response {
        let goal = self.0.row.goal;
        if goal.is_reached(game) {
            return solved(self.praise(game));
        }
        if let Some(pit) = self.stored_move(game) {
            return self.go_on(game, pit);
        }
        match goal {
            Goal::Win if game.position().is_over() => ended(game),
            Goal::Win => self.judge_win(game, answer),
            Goal::WinIn(moves) | Goal::TuzdikIn(moves) => self.judge_race(game, moves),
            Goal::Bank(seeds) => self.judge_turn(game, seeds),
        }
    }

    pub(crate) fn suggestion(&self, game: &Match) -> Option<Pit> {
        let goal = self.0.row.goal;
        if goal.is_reached(game) || game.position().to_move() != LEARNER {
            return None;
        }
        self.stored_move(game).or_else(|| {
            let mut merits = Trial::new(game).merits(goal);
            merits.retain(|&(_, merit)| merit > 0);
            reach::best(&merits)
        })
    }

    /// The solution's next move, if the match has followed it so far.
    fn stored_move(&self, game: &Match) -> Option<Pit> {
        self.0.row.solution.strip_prefix(game.moves())?.first().copied()
    }

    /// All is well, and `next` is the best move of whoever is to play.
    fn go_on(&self, game: &Match, next: Pit) -> Response {
        if next.side() == LEARNER { self.prompt(game) } else { Response::Reply(next) }
    }

    fn judge_win(&self, game: &Match, answer: Option<&Answer>) -> Response {
        let verdict = answer.and_then(|answer| answer.verdicts.first());
        let Some(best) = verdict.filter(|best| game.legal_moves().contains(&best.pit)) else {
            return self.prompt(game);
        };
        let moves_again = best.pit.side() == LEARNER;
        let margin = if moves_again { best.value } else { -best.value }.seeds().round() as i32;
        if margin <= 0 {
            let reply = (!moves_again).then_some(best.pit);
            return wrong(PuzzleComment::WinLost { reply, loss: margin.unsigned_abs() });
        }
        let own_moves = self.0.row.solution.iter().filter(|pit| pit.side() == LEARNER).count();
        if goal::learner_moves(game) >= own_moves + SPARE_MOVES {
            return solved(PuzzleComment::WinningSlowly { margin });
        }
        self.go_on(game, best.pit)
    }

    /// Judges a goal that must be reached within `moves` moves.
    fn judge_race(&self, game: &Match, moves: u8) -> Response {
        let goal = self.0.row.goal;
        let merits = Trial::new(game).merits(goal);
        let has_moves_left = goal::learner_moves(game) < usize::from(moves);
        match (reach::best(&merits), goal) {
            (Some(best), _) if !merits.contains(&(best, 0)) => self.go_on(game, best),
            (Some(best), _) if has_moves_left => wrong(match goal {
                _ if best.side() == LEARNER => PuzzleComment::ExtraMoveTooSlow,
                Goal::TuzdikIn(_) => PuzzleComment::TuzdikTooSlow { reply: best },
                _ => PuzzleComment::TooSlow { reply: best },
            }),
            (_, Goal::TuzdikIn(_)) => wrong(PuzzleComment::NoTuzdik),
            (None, _) => ended(game),
            (Some(_), _) => {
                let own = game.position().score().of(LEARNER);
                wrong(PuzzleComment::OutOfMoves { own, needed: goal::majority(game) })
            }
        }
    }

    fn judge_turn(&self, game: &Match, needed: u8) -> Response {
        let most = Trial::new(game).most_banked();
        if most >= needed {
            self.prompt(game)
        } else if game.position().to_move() == LEARNER {
            wrong(PuzzleComment::TurnSpoilt { most, needed })
        } else {
            wrong(PuzzleComment::TurnOver { banked: most, needed })
        }
    }

    fn prompt(&self, game: &Match) -> Response {
        let (made, needed) = (goal::learner_moves(game), goal::majority(game));
        Response::Prompt(Comment::Puzzle(match self.0.row.goal {
            Goal::Win if made == 0 => PuzzleComment::FindWin { needed },
            Goal::Win => PuzzleComment::KeepWin { needed },
            Goal::WinIn(moves) if made == 0 => PuzzleComment::WinIn { moves, needed },
            Goal::WinIn(moves) => {
                PuzzleComment::WinInMore { moves: moves.saturating_sub(made as u8), needed }
            }
            Goal::TuzdikIn(moves) if made == 0 => PuzzleComment::TuzdikIn { moves },
            Goal::TuzdikIn(moves) => {
                PuzzleComment::TuzdikInMore { moves: moves.saturating_sub(made as u8) }
            }
            Goal::Bank(needed) if made == 0 => PuzzleComment::Bank { needed },
            Goal::Bank(needed) => PuzzleComment::BankMore { banked: goal::banked(game), needed },
        }))
    }

    fn praise(&self, game: &Match) -> PuzzleComment {
        let score = game.position().score();
        let (own, theirs) = (score.of(LEARNER), score.of(!LEARNER));
        match self.0.row.goal {
            Goal::Bank(_) => PuzzleComment::Banked { seeds: goal::banked(game) },
            Goal::TuzdikIn(_) => PuzzleComment::MadeTuzdik,
            _ if game.position().is_over() => PuzzleComment::Won { own, theirs },
            _ => PuzzleComment::OutOfReach { own },
        }
    }
}

fn ended(game: &Match) -> Response {
    let score = game.position().score();
    wrong(PuzzleComment::EndedWithoutWin { own: score.of(LEARNER), theirs: score.of(!LEARNER) })
}

fn wrong(comment: PuzzleComment) -> Response {
    Response::Wrong(Comment::Puzzle(comment))
}

fn solved(comment: PuzzleComment) -> Response {
    Response::Solved(Comment::Puzzle(comment))
}
