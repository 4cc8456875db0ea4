//! Working out the puzzle in a position: its goal, its solution and its grade.
//!
//! Mining and proving both do this, so a stored puzzle meets exactly the terms it was mined on.

use mancala_engine::solver::{self, Solver};
use mancala_rules::{Match, Pit};
use thiserror::Error;

use super::{
    Grade, Theme,
    collection::Row,
    goal::{self, Goal, Kind},
    reach::{self, MOST_TRIES, Trial},
};
use crate::{MoveReport, exercise::LEARNER, proofs};

/// With fewer first moves to choose from, a guess would do.
const FEWEST_FIRST_MOVES: usize = 3;

/// The most moves of the learner's in a solution.
const MOST_MOVES: usize = 6;

/// The most of them that cannot go wrong. More would be a mop-up.
const MOST_IDLE_MOVES: usize = 1;

/// The most moves in a solution, the opponent's included.
const LONGEST_SOLUTION: usize = 12;

/// A turn that can bank no more than this is too small a prize.
const PALTRY_SEEDS: u8 = 3;

/// With no more seeds than this in play, even a browser judges a move at once.
const MOST_SEEDS_TO_PROVE: u8 = 24;

/// A win by more than this seldom hangs on one move.
const WIDEST_MARGIN: i32 = 12;

/// The most moves in which a win or a tuzdik is forced without the solver.
const MOST_FORCING_MOVES: u8 = 4;

/// A move of a solution drops no more seeds than this, so that a person can follow it.
const MOST_DROPS: usize = 30;

/// Why a position makes no puzzle, or not the one that is stored.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Flaw {
    #[error("judging its moves would take too long")]
    TooLarge,
    #[error("its turn can end the game or the round")]
    CanEnd,
    #[error("{0} first moves reach the goal, not exactly one")]
    FirstMoves(usize),
    #[error("it leaves too little to choose")]
    TooPlain,
    #[error("its solution is too long")]
    TooLong,
    #[error("a greedy player solves it")]
    YieldsToGreed,
    #[error("its solution does not go out")]
    NoGoingOut,
    #[error("it works out as {0:?}")]
    Differs(String),
}

pub(super) fn compose(start: &Match, kind: Kind, solver: &mut Solver) -> Result<Row, Flaw> {
    if start.legal_moves().len() < FEWEST_FIRST_MOVES {
        return Err(Flaw::TooPlain);
    }
    let mut composer = Composer { goal: goal_in(start, kind, solver)?, solver };
    let (solved, choices) = composer.solve(start)?;
    if kind == Kind::GoingOut
        && !Theme::all_in(start.clone(), solved.moves()).contains(&Theme::GoingOut)
    {
        return Err(Flaw::NoGoingOut);
    }
    let grade = Grade::for_choices(choices).ok_or(Flaw::TooPlain)?;
    if grade != Grade::Easy {
        for greed in GREEDS {
            if composer.yields_to(greed, start)? {
                return Err(Flaw::YieldsToGreed);
            }
        }
    }
    let (position, solution) = (start.position().to_string(), solved.moves().to_vec());
    Ok(Row { grade, goal: composer.goal, position, solution })
}

/// The goal of this kind, set as high as the position allows.
fn goal_in(start: &Match, kind: Kind, solver: &mut Solver) -> Result<Goal, Flaw> {
    let mut trial = Trial::new(start);
    let mut soonest = |goal: fn(u8) -> Goal, most| {
        let moves = trial.moves_needed(goal(most));
        moves.map(|moves| goal(moves as u8)).ok_or(Flaw::FirstMoves(0))
    };
    match kind {
        Kind::Win => narrow_win(start, solver),
        Kind::WinIn => soonest(Goal::WinIn, MOST_FORCING_MOVES),
        // Emptying a row takes more moves, but there are few to choose from.
        Kind::GoingOut => soonest(Goal::WinIn, MOST_MOVES as u8),
        Kind::TuzdikIn => soonest(Goal::TuzdikIn, MOST_FORCING_MOVES),
        Kind::Bank => match trial.most_banked() {
            // A sweep or a refill would change the store by more than the learner banked.
            _ if trial.met_an_ending => Err(Flaw::CanEnd),
            _ if trial.met_a_long_turn => Err(Flaw::TooLarge),
            ..=PALTRY_SEEDS => Err(Flaw::TooPlain),
            seeds => Ok(Goal::Bank(seeds)),
        },
    }
}

fn narrow_win(start: &Match, solver: &mut Solver) -> Result<Goal, Flaw> {
    if !proofs::within(MOST_SEEDS_TO_PROVE, start.rules(), start.position()) {
        return Err(Flaw::TooLarge);
    }
    // One move's proof is much cheaper than every move's, and rules out most positions.
    let best = solver.solve(start.rules(), start.position(), solver::Goal::Best);
    match best.expect("the rules are covered")[0].value.seeds() as i32 {
        1..=WIDEST_MARGIN => Ok(Goal::Win),
        ..=0 => Err(Flaw::FirstMoves(0)),
        _ => Err(Flaw::TooPlain),
    }
}

/// How much a greedy player likes a move.
type Greed = fn(&MoveReport) -> (bool, u32);

/// One takes the most seeds at once. The other takes any extra move first.
const GREEDS: [Greed; 2] =
    [|report| (false, report.banked()), |report| (report.extra_move, report.banked())];

struct Composer<'a> {
    goal: Goal,
    solver: &'a mut Solver,
}

impl Composer<'_> {
    /// Each legal move with its merit for the learner, who can reach the goal if that is above 0.
    fn merits(&mut self, game: &Match) -> Result<Vec<(Pit, i32)>, Flaw> {
        if self.goal != Goal::Win {
            let mut trial = Trial::new(game);
            let merits = trial.merits(self.goal);
            return if trial.tries > MOST_TRIES { Err(Flaw::TooLarge) } else { Ok(merits) };
        }
        let sign = if game.position().to_move() == LEARNER { 1 } else { -1 };
        let verdicts = self.solver.solve(game.rules(), game.position(), solver::Goal::All);
        let verdicts = verdicts.expect("only rules that the solver covers get this goal");
        Ok(verdicts.iter().map(|one| (one.pit, sign * one.value.seeds() as i32)).collect())
    }

    /// Best play by both sides up to the goal, and how often the learner could have gone wrong.
    fn solve(&mut self, start: &Match) -> Result<(Match, usize), Flaw> {
        let (mut game, mut choices) = (start.clone(), 0);
        while !self.goal.is_reached(&game) {
            let merits = self.merits(&game)?;
            let right = merits.iter().filter(|(_, merit)| *merit > 0).count();
            if game.moves().is_empty() && right != 1 {
                return Err(Flaw::FirstMoves(right));
            }
            choices += usize::from(game.position().to_move() == LEARNER && right < merits.len());

            let pit = reach::best(&merits).expect("a goal within reach leaves a move");
            let report = MoveReport::new(pit, &game.play(pit).expect("the move is legal"));
            let made = goal::learner_moves(&game);
            if made > MOST_MOVES.min(choices + MOST_IDLE_MOVES)
                || game.moves().len() > LONGEST_SOLUTION
                || report.path.len() > MOST_DROPS
            {
                return Err(Flaw::TooLong);
            }
        }
        Ok((game, choices))
    }

    /// Whether a greedy learner reaches the goal against the best defence, with luck at every tie.
    fn yields_to(&mut self, greed: Greed, game: &Match) -> Result<bool, Flaw> {
        if self.goal.is_reached(game) {
            return Ok(true);
        }
        let merits = self.merits(game)?;
        let mut pits: Vec<_> = reach::best(&merits).into_iter().collect();
        if game.position().to_move() == LEARNER {
            let options: Vec<_> = MoveReport::options(game.rules(), game.position()).collect();
            let most = options.iter().map(greed).max();
            let is_right = |pit: &Pit| merits.iter().any(|(one, merit)| one == pit && *merit > 0);
            let liked = options.iter().filter(|report| Some(greed(report)) == most);
            pits = liked.map(|report| report.pit).filter(is_right).collect();
        }
        for pit in pits {
            let mut next = game.clone();
            next.play_into(pit, &mut ()).expect("the move is legal");
            if self.yields_to(greed, &next)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
