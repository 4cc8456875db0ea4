//! One match against itself, and what each of its positions turned out to be worth.

use mancala_engine::tuning::{self, TERMS, Weights};
use mancala_rules::{Event, Match, Ruleset, Side};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::fit::Fit;

const NODES: u64 = 250;
/// Random moves show the evaluation the bad positions that a search meets too.
const RANDOM_MOVES: f64 = 0.1;
const RANDOM_OPENING: usize = 4;
/// The lambda of TD(lambda): how far later play counts against the search's own value.
const HINDSIGHT: f64 = 0.8;

/// A position as its mover saw it.
struct Step {
    /// 1 for South and -1 for North.
    sign: f64,
    terms: [[i32; TERMS]; 2],
    /// The share of the seeds that was on the rows.
    fullness: f64,
    lead: f64,
    searched: f64,
    /// Whether the search's move was played, so that later play tells of this position.
    followed: bool,
    /// Whether a search could stop at such a position.
    is_leaf: bool,
}

pub fn play(rules: &Ruleset, weights: &Weights, generator: &mut impl Rng, fit: &mut Fit) {
    let mut game = Match::new(rules.clone(), Side::South);
    let (mut steps, mut turn_begins) = (Vec::new(), true);
    while let Some(&any) = game.legal_moves().choose(generator) {
        let best = tuning::best(&game, weights, NODES);
        let strays = game.moves().len() < RANDOM_OPENING || generator.random_bool(RANDOM_MOVES);
        let pit = if strays { any } else { best.pit };
        let (stores, mover) = (game.position().score(), pit.side());
        let banked = stores.of(mover) + stores.of(!mover);
        steps.push(Step {
            sign: if mover == Side::South { 1.0 } else { -1.0 },
            terms: tuning::terms(&game),
            fullness: 1.0 - f64::from(banked) / f64::from(game.position().total_seeds()),
            lead: stores.margin(mover).into(),
            searched: best.value.seeds().into(),
            followed: pit == best.pit,
            is_leaf: turn_begins || rules.relay && rules.turn_limit.is_none(),
        });

        let events = game.play(pit).expect("the move is legal");
        turn_begins = !events.contains(&Event::ExtraMove);
        for event in events {
            if let Event::RoundOver { score, .. } | Event::MatchOver { score, .. } = event {
                learn(std::mem::take(&mut steps), score.margin(Side::South).into(), fit);
            }
        }
    }
}

/// Works back from South's margin at the end of a round.
fn learn(steps: Vec<Step>, mut margin: f64, fit: &mut Fit) {
    for step in steps.into_iter().rev() {
        let hindsight = if step.followed { HINDSIGHT } else { 0.0 };
        margin = hindsight * margin + (1.0 - hindsight) * step.sign * step.searched;
        if step.is_leaf {
            fit.add(step.terms, step.fullness, step.sign * margin - step.lead);
        }
    }
}
