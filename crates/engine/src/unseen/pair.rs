//! What one pair of choices is worth.

use std::sync::atomic::AtomicBool;

use mancala_rules::{Match, Pit};

use crate::{
    Answer, Level, Moves, Value, Verdict,
    deep::{self, Budget, Evaluation},
    level::Method,
    outcome,
    pass::Notes,
    plain,
};

/// A search of one pair. Its verdict has the value for the player who asked.
pub(super) enum PairSearch {
    Finished(Answer),
    /// `turned` if the opponent is to move after the pair.
    Deep {
        search: Box<deep::Search>,
        turned: bool,
    },
}

impl PairSearch {
    /// `game` is the match in which `own` is to be chosen. `theirs` replaces any hidden choice.
    pub fn new(game: &Match, [own, theirs]: [Pit; 2], level: &Level, stop: &AtomicBool) -> Self {
        if level.method == Method::Plain {
            let mut search = plain::Search::new(game, level, stop, ()).against(theirs);
            let verdict = search.best_of(&[own], &mut Notes::default());
            return Self::Finished(Answer::finished(vec![verdict], search.nodes()));
        }
        let after = after(game, own, theirs);
        if let Some(margin) = outcome::final_margin(game.position(), after.position()) {
            let verdict =
                Verdict { pit: own, value: Value::Proven(margin), depth: 1, line: vec![own] };
            return Self::Finished(Answer::finished(vec![verdict], 1));
        }
        let budget = Budget { depth: level.depth, nodes: level.nodes };
        let (moves, evaluation) = (after.legal_moves(), Evaluation::for_level(&after, level));
        let search = Box::new(deep::Search::new(&after, &moves, Moves::Best, budget, evaluation));
        Self::Deep { search, turned: after.position().to_move() != own.side() }
    }

    /// Does one slice.
    pub fn work(&mut self, stop: &AtomicBool) -> Answer {
        match self {
            Self::Finished(answer) => answer.clone(),
            Self::Deep { search, turned } => {
                let mut answer = search.work(stop);
                for verdict in answer.verdicts.iter_mut().filter(|_| *turned) {
                    verdict.value = -verdict.value;
                }
                answer
            }
        }
    }
}

fn after(game: &Match, own: Pit, theirs: Pit) -> Match {
    let (mut after, mut pair) = (game.clone(), [own, theirs]);
    if super::has_hidden_choice(game) {
        after.truncate(game.moves().len() - 1);
        pair.reverse();
    }
    for pit in pair {
        after.play_into(pit, &mut ()).expect("both choices are legal");
    }
    after
}
