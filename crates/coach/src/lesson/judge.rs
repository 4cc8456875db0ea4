//! Following a match through a lesson's script.

use mancala_rules::{Bowl, Match, Pit};

use super::{Lesson, script::Step};
use crate::{Response, deed::Deed, exercise::LEARNER, words};

/// Where a match stands in a script.
enum Place {
    Task(&'static Step),
    Reply(Pit),
    /// The learner's move at this index was not a right one.
    Missed(&'static Step, usize),
    /// The opponent's move was not the scripted one.
    Astray,
    End,
}

impl Lesson {
    pub(crate) fn respond(&self, game: &Match) -> Response {
        match self.place(game) {
            Place::Task(step) => Response::Prompt(step.task.clone()),
            Place::Reply(pit) => Response::Reply(pit),
            Place::Missed(step, index) => Response::Wrong(explain(step, game, index)),
            Place::Astray => Response::Wrong("That move is no part of this lesson.".into()),
            Place::End => Response::Solved(self.script.done.clone()),
        }
    }

    pub(crate) fn suggestion(&self, game: &Match) -> Option<Pit> {
        match self.place(game) {
            Place::Task(step) => step.right.first().copied(),
            _ => None,
        }
    }

    fn place(&self, game: &Match) -> Place {
        let mut moves = game.moves().iter().enumerate();
        for step in &self.script.steps {
            match moves.next() {
                None => return Place::Task(step),
                Some((index, pit)) if !step.right.contains(pit) => {
                    return Place::Missed(step, index);
                }
                Some(_) => {}
            }
            for reply in &step.replies {
                match moves.next() {
                    None => return Place::Reply(*reply),
                    Some((_, pit)) if pit != reply => return Place::Astray,
                    Some(_) => {}
                }
            }
        }
        Place::End
    }
}

/// The script's own words for a wrong move, or else what the move did and the step's advice.
fn explain(step: &Step, game: &Match, index: usize) -> String {
    let (rules, deed) = (game.rules(), Deed::played(game, index));
    if let Some(why) = step.wrong.get(&deed.pit) {
        return why.clone();
    }
    let landing = match deed.landing {
        Bowl::Store(_) => format!("your {}", rules.store_word),
        Bowl::Pit(pit) if pit.side() == LEARNER => format!("your {}", words::name(rules, pit)),
        Bowl::Pit(pit) => format!("their {}", words::name(rules, pit)),
    };
    let relays = match deed.relays {
        0 => String::new(),
        relays => format!(" after {}", words::count(relays, "relay")),
    };
    let sown = words::capitalise(&words::name(rules, deed.pit));
    format!("{sown} ended in {landing}{relays}. {}", step.advice)
}
