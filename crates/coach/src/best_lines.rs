//! The best lines of each position of an analysis, as deep as the engine has come.

use std::collections::HashMap;

use mancala_engine::{Answer, Question, Scope, Value, Verdict};
use mancala_rules::{Match, Pit};

use crate::Valuer;

/// Enough to give every move a fair value within a moment.
const SURVEY_NODES: u64 = 400_000;

/// For positions that come from one start. It keeps the deepest that it has heard of each, so a
/// position that is come back to shows that at once.
#[derive(Clone, Debug, Default)]
pub struct BestLines {
    known: HashMap<Vec<Pit>, Known>,
    /// While this is set, it asks nothing and tells nothing.
    pub is_off: bool,
}

#[derive(Clone, Debug, Default)]
struct Known {
    /// Of every move, the best first.
    verdicts: Vec<Verdict>,
    stage: Stage,
}

/// What is to be asked next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    /// Every move, briefly.
    #[default]
    Survey,
    /// The best moves, until they are proven.
    Best,
    /// Then every move, until it is.
    Rest,
    Done,
}

impl BestLines {
    /// How many lines go on deepening.
    pub const COUNT: usize = 3;

    /// The best first.
    pub fn lines(&self, game: &Match) -> &[Verdict] {
        best(self.verdicts(game))
    }

    /// How far ahead all of the lines have been searched, unless they are proven.
    pub fn depth(&self, game: &Match) -> Option<u32> {
        depth(self.verdicts(game))
    }
}

fn best(verdicts: &[Verdict]) -> &[Verdict] {
    &verdicts[..verdicts.len().min(BestLines::COUNT)]
}

fn depth(verdicts: &[Verdict]) -> Option<u32> {
    best(verdicts).iter().filter(|it| !it.value.is_proven()).map(|it| it.depth).min()
}

fn proofs(verdicts: &[Verdict]) -> usize {
    best(verdicts).iter().filter(|it| it.value.is_proven()).count()
}

impl Valuer for BestLines {
    fn next_question(&self, game: &Match) -> Option<Question> {
        let (lines, nodes) = match self.known.get(game.moves()).map_or(Stage::Survey, |it| it.stage)
        {
            _ if self.is_off || game.position().is_over() => return None,
            Stage::Survey => (usize::MAX, SURVEY_NODES),
            Stage::Best => (Self::COUNT, u64::MAX),
            Stage::Rest => (usize::MAX, u64::MAX),
            Stage::Done => return None,
        };
        let scope = Scope { lines, nodes, ..Scope::default() };
        Some(Question::Analyse { game: game.clone(), scope })
    }

    fn learn(&mut self, question: Question, answer: Answer) {
        let Question::Analyse { game, .. } = question else { return };
        let Known { verdicts: old, stage } = self.known.entry(game.moves().into()).or_default();
        let mut new = answer.verdicts;
        // Each search starts shallow, and must first catch up.
        let is_further = proofs(&new) > proofs(old) || depth(&new) >= depth(old);
        if let Some(most) = new.last().map(|last| last.value.seeds())
            && if *stage == Stage::Rest { answer.done } else { is_further }
        {
            // The other moves keep their values, but are now known to be no better than these.
            old.retain(|other| new.iter().all(|it| it.pit != other.pit));
            for other in old.iter_mut().filter(|other| other.value.seeds() > most) {
                other.value = Value::Estimate(most);
            }
            new.append(old);
            *old = new;
        }
        *stage = match *stage {
            unfinished if !answer.done => unfinished,
            _ if old.iter().all(|it| it.value.is_proven()) => Stage::Done,
            Stage::Survey => Stage::Best,
            Stage::Best => Stage::Rest,
            Stage::Rest | Stage::Done => Stage::Done,
        };
    }

    fn verdicts(&self, game: &Match) -> &[Verdict] {
        self.known.get(game.moves()).filter(|_| !self.is_off).map_or(&[], |it| &it.verdicts)
    }
}
