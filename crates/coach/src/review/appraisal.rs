//! What is known of one position.

use mancala_engine::{Answer, Effort, Moves, Value, Verdict};
use mancala_rules::{Match, Pit, Position, Ruleset};

use super::{plan, summary::Comparison};
use crate::Hint;

/// Every value in it is as the side to move sees it.
#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    pub value: Option<Value>,
    /// Best first.
    pub verdicts: Vec<Verdict>,
    /// The reason for the engine's choice.
    pub hint: Option<Hint>,
    /// The greatest effort that has been answered in full.
    pub effort: Option<Effort>,
    /// The last question that the review means to ask of it.
    pub aim: (Moves, Effort),
    legal_moves: usize,
    is_unseen: bool,
}

impl Appraisal {
    pub fn new(rules: &Ruleset, position: &Position) -> Self {
        let margin = position.score().margin(position.to_move());
        Self {
            value: position.is_over().then_some(Value::Proven(margin)),
            verdicts: Vec::new(),
            hint: None,
            effort: None,
            aim: plan::aim(rules, position),
            legal_moves: rules.legal_moves(position).len(),
            is_unseen: position.is_chosen_unseen(),
        }
    }

    pub fn is_proven(&self) -> bool {
        self.value.is_some_and(Value::is_proven)
    }

    /// Whether a question of this effort could add anything.
    pub fn wants(&self, effort: Effort) -> bool {
        self.effort < Some(effort) && effort <= self.aim.1 && !self.every_move_is_proven()
    }

    fn every_move_is_proven(&self) -> bool {
        self.verdicts.iter().filter(|verdict| verdict.value.is_proven()).count() == self.legal_moves
    }

    pub fn learn(&mut self, game: &Match, moves: Moves, effort: Effort, answer: &Answer) {
        // An unfinished search may not have got as deep as an earlier one.
        let is_news = self.value.is_none() || answer.done && self.effort <= Some(effort);
        // A search for the best move alone leaves the others still to be valued.
        if answer.done && (moves == Moves::All || (moves, effort) == self.aim) {
            self.effort = self.effort.max(Some(effort));
        }
        let Some(best) = answer.verdicts.first().filter(|_| is_news) else { return };

        // The book proves which move is best even where it leaves the others to be estimated.
        // It is known by its depth, as asking the book would put that in the page's first download.
        let is_booked = best.value.is_proven() && best.depth == 0;
        let is_exact =
            is_booked || answer.done && answer.verdicts.iter().all(|new| new.value.is_proven());
        if is_exact || !self.is_proven() {
            self.value =
                Some(if is_exact { best.value } else { Value::Estimate(best.value.seeds()) });
            self.hint = Hint::new(game, answer);
        }
        for new in answer.verdicts.iter().rev() {
            let known = self.verdicts.iter().position(|old| old.pit == new.pit);
            let old = known.map(|place| self.verdicts.remove(place));
            let proof = old.filter(|old| old.value.is_proven() && !new.value.is_proven());
            self.verdicts.insert(0, proof.unwrap_or_else(|| new.clone()));
        }
        self.arrange();
    }

    /// Notes the exact worth of one move, in a proven position.
    ///
    /// Elsewhere the estimates stay as they are: only those of one search can be compared.
    pub fn settle(&mut self, pit: Pit, margin: i32) {
        let is_proven = self.is_proven();
        let verdict = self.verdicts.iter_mut().find(|verdict| verdict.pit == pit);
        if let Some(verdict) = verdict.filter(|verdict| is_proven && !verdict.value.is_proven()) {
            verdict.value = Value::Proven(margin);
            verdict.line.truncate(1);
            self.arrange();
        }
    }

    /// Keeps the best first, and no estimate above what the best move is proven to be worth.
    fn arrange(&mut self) {
        if let Some(Value::Proven(most)) = self.value {
            for verdict in &mut self.verdicts {
                if let Value::Estimate(seeds) = &mut verdict.value {
                    *seeds = seeds.min(most as f32);
                }
            }
        }
        self.verdicts.sort_by(|one, other| {
            let by_proof = other.value.is_proven().cmp(&one.value.is_proven());
            other.value.seeds().total_cmp(&one.value.seeds()).then(by_proof)
        });
    }

    /// How a move compares with the best, given its exact worth if that is known.
    pub fn comparison(&self, pit: Pit, proven_worth: Option<i32>) -> Option<Comparison> {
        let best = self.value?;
        let played = match proven_worth {
            Some(margin) if best.is_proven() => Value::Proven(margin),
            _ => self.verdicts.iter().find(|verdict| verdict.pit == pit)?.value,
        };
        Some(Comparison {
            best,
            played,
            is_forced: self.legal_moves == 1,
            is_unseen: self.is_unseen,
        })
    }
}
