//! A remark in whole sentences.

use mancala_engine::Value;
use mancala_rules::{Pit, Ruleset};

use super::{Remark, Review, Swing};
use crate::{
    Reason,
    words::{capitalise, count, name},
};

impl Review {
    /// One line about a move, such as "Pit 2 cost 6 seeds. Pit 5 was best. Captures 4."
    /// It is empty if there is no such move.
    pub fn remark(&self, index: usize) -> String {
        let words = |remark: Remark| remark.words(self.game.rules(), self.game.moves()[index]);
        self.remark_on(index).map(words).unwrap_or_default()
    }
}

impl Remark {
    /// The remark about the move `played`.
    pub fn words(self, rules: &Ruleset, played: Pit) -> String {
        let pit = capitalise(&name(rules, played));
        match self {
            Self::Unvalued => format!("{pit} has no value yet."),
            Self::OnlyMove => format!("{pit} was the only move."),
            Self::Best { is_proven, reason } => best_move(rules, played, is_proven, reason),
            Self::NearlyBest => format!("{pit} looks about as good as any."),
            Self::Worse { cost, swing, best, reason } => {
                let best = best_move(rules, best, cost.is_proven(), reason);
                format!("{} {best}", worse_move(rules, played, cost, swing))
            }
        }
    }
}

fn best_move(rules: &Ruleset, pit: Pit, is_proven: bool, reason: Option<Reason>) -> String {
    let pit = capitalise(&name(rules, pit));
    let best = if is_proven { format!("{pit} was best.") } else { format!("{pit} looks best.") };
    match reason {
        Some(reason) => format!("{best} {}", reason.words(rules)),
        None => best,
    }
}

fn worse_move(rules: &Ruleset, pit: Pit, cost: Value, swing: Option<Swing>) -> String {
    let (pit, seeds) = (capitalise(&name(rules, pit)), count(cost.seeds().round() as i32, "seed"));
    let has_rounds = rules.rounds.is_some();
    match swing {
        None if cost.is_proven() => format!("{pit} cost {seeds}."),
        None => format!("{pit} cost about {seeds}."),
        Some(Swing::DrawToLoss) if has_rounds => {
            format!("{pit} cost {seeds} and gave up a drawn round.")
        }
        Some(_) if has_rounds => format!("{pit} cost {seeds} and gave up a won round."),
        Some(Swing::WinToDraw) => format!("{pit} cost {seeds} and turned a win into a draw."),
        Some(Swing::WinToLoss) => format!("{pit} cost {seeds} and turned a win into a loss."),
        Some(Swing::DrawToLoss) => format!("{pit} cost {seeds} and turned a draw into a loss."),
    }
}
