//! What each move of a position is worth: asking the engine, and showing it on the pits.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_engine::{Answer, Effort, Finding, Moves, Question, Value, Verdict};
use mancala_rules::{Match, Pit, Side};
use mancala_text::Words;

use crate::{
    platform::{Thinker, Thought},
    table::{InMode, Mark, NextMarks},
    ui::{Draft, Menus},
};

/// Lets the mode use [`Valuing`]. The engine stops whenever the mode leaves the table.
pub fn valuing(mode: &mut InMode) {
    let stop = |mut valuing: ResMut<Valuing>| *valuing = default();
    mode.app.init_resource::<Valuing>().add_systems(OnExit(mode.mode), stop);
}

#[derive(Resource, Default)]
pub struct Valuing {
    thought: Option<Thought>,
    /// The latest position that was asked about, and the best answer so far.
    latest: Option<(Match, Effort, Vec<Verdict>)>,
}

impl Valuing {
    /// Keeps the engine on this question, or lets it rest.
    pub fn work_on(&mut self, wanted: Option<Question>, thinker: &mut Thinker) {
        if wanted.as_ref() != self.thought.as_ref().map(|thought| &thought.question) {
            self.thought = wanted.map(|question| thinker.ask(question));
        }
    }

    pub fn take_answer(&mut self) -> Option<(Question, Answer)> {
        let answer = self.thought.as_ref()?.poll()?;
        Some((self.thought.take()?.question, answer))
    }

    /// Takes in the answer to a [`Self::next_question`].
    pub fn learn(&mut self, question: Question, answer: Answer) {
        if let Question::Appraise { game, effort, .. } = question {
            self.latest = Some((game, effort, answer.verdicts));
        }
    }

    fn of(&self, game: &Match) -> Option<(Effort, &[Verdict])> {
        let (_, effort, verdicts) = self.latest.as_ref().filter(|(known, ..)| known == game)?;
        Some((*effort, verdicts))
    }

    /// What each move is worth to its player, the best first.
    pub fn verdicts(&self, game: &Match) -> &[Verdict] {
        self.of(game).map_or(&[], |(_, verdicts)| verdicts)
    }

    /// The margin that South can expect.
    pub fn value(&self, game: &Match) -> Option<Value> {
        let best = self.verdicts(game).first()?;
        Some(if best.pit.side() == Side::South { best.value } else { -best.value })
    }

    /// A glance, then a longer thought, and then a proof if one is within reach.
    pub fn next_question(&self, game: &Match, is_provable: bool) -> Option<Question> {
        let effort = match self.of(game) {
            _ if game.position().is_over() => return None,
            None => Effort::Glance,
            Some((Effort::Glance, _)) => Effort::Think,
            Some((Effort::Think, _)) if is_provable => Effort::Prove,
            Some(_) => return None,
        };
        Some(Question::Appraise { game: game.clone(), moves: Moves::All, effort })
    }
}

/// For a mode that writes on the board as well as round it.
#[derive(SystemParam)]
pub struct Annotations<'w> {
    pub draft: ResMut<'w, Draft>,
    marks: ResMut<'w, NextMarks>,
    menus: Res<'w, Menus>,
}

impl Annotations<'_> {
    pub fn mark(&mut self, marks: impl IntoIterator<Item = Mark>) {
        if !self.menus.is_open() {
            self.marks.extend(marks);
        }
    }

    /// Whether a move's path is on the board already, because the player is pointing at it.
    pub fn has_preview(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Step(..)))
    }

    pub fn finding(&mut self, words: Words, pit: Pit, finding: Finding, is_best: bool) {
        self.mark([Mark::Worth(pit, finding, is_best)]);
        if let Some(control) = self.draft.board.pit_mut(pit) {
            control.label = words.commas([control.label.clone(), words.spoken_finding(finding)]);
        }
    }

    /// The best comes first.
    pub fn verdicts(&mut self, words: Words, verdicts: &[Verdict]) {
        for Verdict { pit, value, .. } in verdicts {
            self.finding(words, *pit, Finding::Worth(*value), *value == verdicts[0].value);
        }
    }
}
