//! One move of a review in plain words.

use mancala_engine::Value;

use super::{
    Review,
    summary::{Loss, Outcome},
};
use crate::words::{capitalise, count, name};

/// An estimated cost below this rounds to nothing.
const NEGLIGIBLE_COST: f32 = 0.5;

impl Review {
    /// One line about a move, such as "Pit 2 cost 6 seeds. Pit 5 was best: captures 4."
    /// It is empty if there is no such move.
    pub fn remark(&self, index: usize) -> String {
        let Some(&pit) = self.game.moves().get(index) else { return String::new() };
        let subject = |pit| capitalise(&name(self.game.rules(), pit));
        let because = |pit| {
            let hint = self.appraisals[index].hint.as_ref().filter(|hint| hint.pit() == pit);
            hint.map_or(String::new(), |hint| format!(": {}", hint.clause))
        };
        let played = subject(pit);
        let (Some(loss), Some(best)) = (self.loss(index), self.best(index)) else {
            return format!("{played} has no value yet.");
        };
        let was = if loss.cost().is_proven() { "was" } else { "looks" };
        let cost = match loss.cost() {
            _ if loss.is_forced => return format!("{played} was the only move."),
            _ if best == pit => return format!("{played} {was} best{}.", because(pit)),
            Value::Estimate(..NEGLIGIBLE_COST) => {
                return format!("{played} looks about as good as any.");
            }
            Value::Estimate(seeds) => format!("about {}", count(seeds.round() as i32, "seed")),
            Value::Proven(seeds) => count(seeds, "seed"),
        };
        format!(
            "{played} cost {cost}{}. {} {was} best{}.",
            swing(loss),
            subject(best),
            because(best)
        )
    }
}

/// How the move changed the outcome, where that is proven.
fn swing(loss: Loss) -> &'static str {
    match loss.swing().filter(|_| loss.cost().is_proven()) {
        Some((Outcome::Win, Outcome::Draw)) => " and turned a win into a draw",
        Some((Outcome::Win, _)) => " and turned a win into a loss",
        Some(_) => " and turned a draw into a loss",
        None => "",
    }
}
