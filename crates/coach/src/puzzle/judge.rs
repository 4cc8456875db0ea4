//! Judging the moves of a puzzle. Any move that keeps the goal within reach is right.

use mancala_engine::{Answer, Effort, Moves, Question};
use mancala_rules::{Match, Pit};

use super::{
    Puzzle,
    goal::{self, Goal},
    reach::{self, Walk},
};
use crate::{
    Response,
    exercise::LEARNER,
    words::{count, name},
};

/// A learner who wins more slowly than the solution is let off after this many moves more.
const SPARE_MOVES: usize = 2;

impl Puzzle {
    pub(crate) fn question(&self, game: &Match) -> Option<Question> {
        let is_open = self.0.row.goal == Goal::Win
            && self.stored_move(game).is_none()
            && !goal::has_won(game)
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
            return Response::Solved(self.praise(game));
        }
        if let Some(pit) = self.stored_move(game) {
            return self.go_on(game, pit);
        }
        match goal {
            Goal::Win if game.position().is_over() => Response::Wrong(ended(game)),
            Goal::Win => self.judge_win(game, answer),
            Goal::WinIn(moves) => self.judge_quick_win(game, moves),
            Goal::Bank(seeds) => self.judge_turn(game, seeds),
        }
    }

    pub(crate) fn suggestion(&self, game: &Match) -> Option<Pit> {
        let goal = self.0.row.goal;
        if goal.is_reached(game) || game.position().to_move() != LEARNER {
            return None;
        }
        self.stored_move(game).or_else(|| {
            let mut merits = Walk::new(game).merits(goal);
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
            let fate =
                if margin == 0 { "only draw".into() } else { format!("lose by {}", -margin) };
            let answer = name(game.rules(), best.pit);
            return Response::Wrong(if moves_again {
                format!("You move again, but even with best play you now {fate}.")
            } else {
                format!("They answer with {answer}, and even with best play you {fate}.")
            });
        }
        let own_moves = self.0.row.solution.iter().filter(|pit| pit.side() == LEARNER).count();
        if goal::learner_moves(game) >= own_moves + SPARE_MOVES {
            return Response::Solved(format!(
                "Solved. You took a longer road, and best play from here wins by {margin}."
            ));
        }
        self.go_on(game, best.pit)
    }

    fn judge_quick_win(&self, game: &Match, moves: u8) -> Response {
        let merits = Walk::new(game).merits(self.0.row.goal);
        let Some(best) = reach::best(&merits) else { return Response::Wrong(ended(game)) };
        if !merits.contains(&(best, 0)) {
            return self.go_on(game, best);
        }
        Response::Wrong(if goal::learner_moves(game) >= usize::from(moves) {
            let (has, needs) = (game.position().score().of(LEARNER), goal::majority(game));
            format!("That was your last move, and you have {has} of the {needs} seeds that win.")
        } else {
            let answer = name(game.rules(), best);
            format!("They answer with {answer}, and you can no longer force a win in time.")
        })
    }

    fn judge_turn(&self, game: &Match, seeds: u8) -> Response {
        let most = Walk::new(game).most_banked();
        if most >= seeds {
            self.prompt(game)
        } else if game.position().to_move() == LEARNER {
            Response::Wrong(format!(
                "You move again, but now this turn can bank only {most} of the {seeds} seeds."
            ))
        } else {
            Response::Wrong(format!("That ends your turn with {most} of the {seeds} seeds banked."))
        }
    }

    fn prompt(&self, game: &Match) -> Response {
        let (made, needs, store) =
            (goal::learner_moves(game), goal::majority(game), &game.rules().store_word);
        Response::Prompt(match self.0.row.goal {
            Goal::Win if made == 0 => {
                format!("Only one move wins. Find it, and get {needs} seeds into your {store}.")
            }
            Goal::Win => format!("Keep the win, and get {needs} seeds into your {store}."),
            Goal::WinIn(moves) if made == 0 => {
                format!("Win in {moves} moves, whatever they play. It takes {needs} seeds.")
            }
            Goal::WinIn(moves) => {
                let left = count(i64::from(moves) - made as i64, "more move");
                format!("Right. Now reach {needs} seeds in {left}.")
            }
            Goal::Bank(seeds) if made == 0 => {
                format!("Bank {seeds} seeds in one turn. End a move in your {store} to move again.")
            }
            Goal::Bank(seeds) => {
                format!("Right: {} of {seeds} banked. Move again.", goal::banked(game))
            }
        })
    }

    fn praise(&self, game: &Match) -> String {
        let score = game.position().score();
        let (own, theirs) = (score.of(LEARNER), score.of(!LEARNER));
        match self.0.row.goal {
            Goal::Bank(_) => format!("Solved: {} seeds in one turn.", goal::banked(game)),
            _ if game.position().is_over() => format!("Solved. You win {own}–{theirs}."),
            _ => format!("Solved. Your {own} seeds are more than half, so you cannot be caught."),
        }
    }
}

fn ended(game: &Match) -> String {
    let score = game.position().score();
    format!(
        "That ends the game at {}–{}, and you need a win.",
        score.of(LEARNER),
        score.of(!LEARNER)
    )
}
