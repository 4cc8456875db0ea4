//! Which search answers which question, and with what budget.
//!
//! | Question | What answers it |
//! | --- | --- |
//! | `Play` or `Explain` | The level's own method. A forced move gets only a glance. |
//! | `Appraise`, `Glance` | The solver's book, and a short deep search |
//! | `Appraise`, `Think` | The book, then the solver if few seeds are left, or else a deep search |
//! | `Appraise`, `Prove` | The solver if it covers the rules, or else as `Think` |
//! | `Analyse` | A deep search on every thread, in turns with the solver if it covers the rules |
//! | Any, while both players choose at once | That search for every pair of choices, then a mix |

use std::sync::atomic::AtomicBool;

use mancala_rules::{Match, MoveList};

use crate::{
    Answer, Effort, Level, Moves, Question,
    analyst::{Analysis, Analyst},
    choice::Choice,
    deep::{self, Budget, Evaluation},
    from_book::FromBook,
    level::Method,
    pass::Notes,
    plain,
    proving::Proving,
    solver::{self, Goal, Solver},
    unseen::{Unseen, Wanted},
};

pub(crate) const GLANCE: Budget = Budget { depth: u32::MAX, nodes: 50_000 };
pub(crate) const THINK: Budget = Budget { depth: u32::MAX, nodes: 1_000_000 };

/// With no more seeds than this on the rows, a proof costs no more than thinking does.
/// Counting the solver's nodes instead would make the answer depend on what its tables hold.
pub(crate) const THINK_PROVES_SEEDS: u8 = 24;

/// The work on one question.
pub(crate) enum Job {
    MatchOver,
    Plain(Box<(Match, Level, MoveList, Notes)>),
    Deep(Box<deep::Search>),
    FromBook(Box<FromBook>),
    Proof(Box<Proving>),
    Unseen(Box<Unseen>),
    Analysis(Box<Analysis>),
}

impl Job {
    pub fn new(question: &Question, analyst: &mut Analyst) -> Self {
        match question {
            Question::Play { game, .. }
            | Question::Explain { game, .. }
            | Question::Appraise { game, .. }
            | Question::Analyse { game, .. }
                if game.position().is_over() =>
            {
                Self::MatchOver
            }
            Question::Play { game, level, random_seed } => {
                Self::play(game, level, *random_seed, Notes::default())
            }
            Question::Explain { game, level, random_seed } => {
                Self::play(game, level, *random_seed, Notes::on(game))
            }
            Question::Appraise { game, moves, effort } => Self::appraise(game, *moves, *effort),
            Question::Analyse { game, scope } => analyst.job(game, scope),
        }
    }

    fn play(game: &Match, level: &Level, random_seed: u64, notes: Notes) -> Self {
        let Choice { level, moves, draw } = Choice::new(game, level, random_seed);
        if game.position().is_chosen_unseen() {
            let unseen = Unseen::new(game, level, moves, Wanted::Drawn(draw), notes);
            return Self::Unseen(Box::new(unseen));
        }
        if level.method == Method::Plain {
            return Self::Plain(Box::new((game.clone(), level, moves, notes)));
        }
        if level.is_perfect()
            && let Some(proving) = Proving::new(game, Goal::FirstBest(moves.clone()))
        {
            return Self::Proof(Box::new(proving.looking_ahead().explaining(notes.are_kept())));
        }
        // A forced move is searched only for the sake of its verdict.
        let nodes = if moves.len() == 1 { level.nodes.min(GLANCE.nodes) } else { level.nodes };
        let budget = Budget { depth: level.depth, nodes };
        let evaluation = Evaluation::for_level(game, &level);
        let search = deep::Search::new(game, &moves, Moves::Best, budget, evaluation);
        Self::Deep(Box::new(search.favouring_earlier_moves().with_notes(notes)))
    }

    fn appraise(game: &Match, moves: Moves, effort: Effort) -> Self {
        let is_endgame = game.position().seeds_in_play() <= THINK_PROVES_SEEDS;
        let goal = if moves == Moves::All { Goal::All } else { Goal::Best };
        // A hint tells of the whole turn, which may run past the end of the book.
        let is_quick =
            is_endgame || moves == Moves::Best && solver::in_book(game.rules(), game.position());
        if (effort == Effort::Prove || effort == Effort::Think && is_quick)
            && let Some(proving) = Proving::new(game, goal)
        {
            return Self::Proof(Box::new(proving));
        }
        let budget = if effort == Effort::Glance { GLANCE } else { THINK };
        if let Some(from_book) = FromBook::new(game, moves, budget) {
            return Self::FromBook(Box::new(from_book));
        }
        if game.position().is_chosen_unseen() {
            let (level, wanted) =
                (Level::with_budget(budget.depth, budget.nodes), Wanted::Valued(moves.count()));
            let unseen = Unseen::new(game, level, game.legal_moves(), wanted, Notes::default());
            return Self::Unseen(Box::new(unseen));
        }
        Self::Deep(Box::new(deep::Search::appraisal(game, moves, budget)))
    }

    /// Whether it gives the same last answer if it goes on after a stop.
    pub fn survives_a_stop(&self) -> bool {
        matches!(self, Self::Proof(_))
    }

    pub fn work(&mut self, solver: &mut Solver, stop: &AtomicBool) -> Answer {
        match self {
            Self::MatchOver => Answer::finished(Vec::new(), 0),
            Self::Plain(job) => {
                let (game, level, moves, notes) = &mut **job;
                let mut search = plain::Search::new(game, level, stop, ());
                let verdicts = vec![search.best_of(moves, notes)];
                let passes = std::mem::take(&mut notes.passes);
                Answer { passes, ..Answer::finished(verdicts, search.nodes()) }
            }
            Self::Deep(search) => search.work(stop),
            Self::FromBook(from_book) => from_book.work(stop),
            Self::Proof(proving) => proving.work(solver, stop),
            Self::Unseen(unseen) => unseen.work(stop),
            Self::Analysis(analysis) => analysis.work(solver, stop),
        }
    }
}
