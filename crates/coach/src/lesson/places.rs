//! The pits and stores that a lesson's words speak of.

use mancala_rules::{Bowl, Pit, Side};
use serde::Deserialize;

use super::Lesson;
use crate::LessonComment;

/// Written as letters: each pit's own, and `S` and `N` for the stores.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Places(Vec<Bowl>);

impl TryFrom<String> for Places {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        let bowl = |letter| match letter {
            'S' => Ok(Bowl::Store(Side::South)),
            'N' => Ok(Bowl::Store(Side::North)),
            _ => Pit::try_from(letter)
                .map(Bowl::Pit)
                .map_err(|_| format!("{letter} is not a pit's letter, or S or N")),
        };
        letters.chars().map(bowl).collect::<Result<_, _>>().map(Self)
    }
}

impl Lesson {
    pub(crate) fn points_at(&self, comment: &LessonComment) -> Vec<Bowl> {
        let script = |step: &usize| self.script.steps.get(step.checked_sub(1)?);
        // The words about a wrong move begin with the move itself.
        let (of_the_move, written) = match comment {
            LessonComment::Task { step } => (vec![], script(step).map(|it| &it.task_at)),
            LessonComment::Explained { step, pit } => {
                (vec![Bowl::Pit(*pit)], script(step).and_then(|it| it.explained.get(pit)))
            }
            LessonComment::Missed { step, report } => {
                let ends = [report.pit.into()].into_iter().chain(report.path.last().copied());
                (ends.collect(), script(step).map(|it| &it.advice_at))
            }
            LessonComment::Astray => (vec![], None),
            LessonComment::Done => (vec![], Some(&self.script.done_at)),
        };
        let mut bowls = Vec::new();
        for &bowl in of_the_move.iter().chain(written.into_iter().flat_map(|places| &places.0)) {
            if !bowls.contains(&bowl) {
                bowls.push(bowl);
            }
        }
        bowls
    }
}
