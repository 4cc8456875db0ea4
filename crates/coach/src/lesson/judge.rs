//! Following a match through a lesson's script.

use mancala_rules::{Match, Pit};

use super::{Lesson, script::Step};
use crate::{Comment, LessonComment, MoveReport, Response};

/// Where a match stands in a script. A step comes with its number.
enum Place {
    Task(usize, &'static Step),
    Reply(usize, Pit),
    /// The learner's move at this index was not a right one.
    Missed(usize, &'static Step, usize),
    /// The opponent's move was not the scripted one.
    Astray(usize),
    End,
}

impl Lesson {
    /// How many moves the learner has to find.
    pub fn steps(&self) -> usize {
        self.script.steps.len()
    }

    /// How many of them have been found in this match.
    pub fn steps_done(&self, game: &Match) -> usize {
        match self.place(game) {
            Place::Task(step, _) | Place::Missed(step, ..) => step - 1,
            Place::Reply(step, _) | Place::Astray(step) => step,
            Place::End => self.steps(),
        }
    }

    pub(crate) fn respond(&self, game: &Match) -> Response {
        let comment = |comment| Comment::Lesson(*self, comment);
        match self.place(game) {
            Place::Task(step, _) => Response::Prompt(comment(LessonComment::Task { step })),
            Place::Reply(_, pit) => Response::Reply(pit),
            Place::Missed(step, script, index) => {
                let report = MoveReport::after(game, index + 1).expect("that move was played");
                Response::Wrong(comment(if script.explained.contains_key(&report.pit) {
                    LessonComment::Explained { step, pit: report.pit }
                } else {
                    LessonComment::Missed { step, report }
                }))
            }
            Place::Astray(_) => Response::Wrong(comment(LessonComment::Astray)),
            Place::End => Response::Solved(comment(LessonComment::Done)),
        }
    }

    pub(crate) fn suggestion(&self, game: &Match) -> Option<Pit> {
        match self.place(game) {
            Place::Task(_, step) => step.right.first().copied(),
            _ => None,
        }
    }

    pub(crate) fn refutation(&self, game: &Match) -> Vec<Pit> {
        let Place::Missed(_, step, _) = self.place(game) else { return Vec::new() };
        step.punishment.into_iter().filter(|pit| game.legal_moves().contains(pit)).collect()
    }

    fn place(&self, game: &Match) -> Place {
        let mut moves = game.moves().iter().enumerate();
        for (number, step) in (1..).zip(&self.script.steps) {
            match moves.next() {
                None => return Place::Task(number, step),
                Some((index, pit)) if !step.right.contains(pit) => {
                    return Place::Missed(number, step, index);
                }
                Some(_) => {}
            }
            for reply in &step.replies {
                match moves.next() {
                    None => return Place::Reply(number, *reply),
                    Some((_, pit)) if pit != reply => return Place::Astray(number),
                    Some(_) => {}
                }
            }
        }
        Place::End
    }
}
