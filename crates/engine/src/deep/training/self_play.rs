//! One match of a network against itself, and what its positions turned out to be worth.

use std::sync::Arc;

use mancala_rules::{Match, Pit, Rules, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    deep::{
        evaluation::Evaluation,
        network::{Network, inputs::Active},
        score::SEED,
        tree::Tree,
    },
    outcome,
};

/// A search meets far worse positions than good play does, so some moves are random.
const STRAYING: f64 = 0.07;
const LONGEST_RANDOM_OPENING: usize = 8;
/// How much of a position's worth comes from later in the game, and not from its own search.
/// It is the lambda of temporal-difference learning.
const HINDSIGHT: f32 = 0.85;
/// Some games can go round for a very long time. The search's word ends those.
const MOST_MOVES: usize = 1000;
/// The table is sized as for a search of this many nodes.
const TABLE_NODES: u64 = 16_000;

/// A position, and what a network should say of it.
#[derive(Clone)]
pub struct Lesson {
    pub active: Active,
    /// The mover's gain over the opponent in seeds: by its search, and with hindsight.
    pub searched: f32,
    pub gain: f32,
    /// A bit for each legal move, and the index of the best.
    pub legal: u16,
    pub best: u8,
}

/// The lessons of one match, with about `nodes` for each move.
pub fn game(network: &Arc<Network>, nodes: u64, random_seed: u64) -> Vec<Lesson> {
    let mut random = ChaCha8Rng::seed_from_u64(random_seed);
    let mut game = Match::new(form_of(network.rules(), &mut random), Side::South);
    let mut lessons = Vec::new();
    while !game.position().is_over() && game.moves().len() < MOST_MOVES {
        lessons.extend(round(&mut game, network, nodes, &mut random));
    }
    lessons
}

/// One of the forms of a game that its network serves. Those that leave the search the most to
/// guess come more often: many seeds, and short turns.
fn form_of(rules: &Ruleset, random: &mut ChaCha8Rng) -> Ruleset {
    let seeds = (0..3).filter_map(|_| rules.seed_choices.choose(random).copied()).max();
    let limit = (0..3).map(|_| random.random_range(Ruleset::TURN_LIMITS)).min();
    let form = Rules {
        seeds: seeds.unwrap_or(rules.seeds),
        turn_limit: rules.turn_limit.and(limit),
        // A network does not see the stores or a second hand.
        majority_ends: false,
        together: false,
        ..Rules::from(rules.clone())
    };
    form.try_into().unwrap_or_else(|_| rules.clone())
}

fn round(
    game: &mut Match,
    network: &Arc<Network>,
    nodes: u64,
    random: &mut ChaCha8Rng,
) -> Vec<Lesson> {
    let mut tree = Tree::new(game, Evaluation::learned(game, Arc::clone(network)), TABLE_NODES);
    let opening = random.random_range(..=LONGEST_RANDOM_OPENING);
    // Each position's lesson, its mover, the lead there, and whether its best move was played.
    let mut moves = Vec::new();
    let mut south_margin = None;
    while south_margin.is_none() && game.moves().len() < MOST_MOVES {
        let (position, legal) = (*game.position(), game.legal_moves());
        let (mover, lead) = (position.to_move(), position.score().margin(position.to_move()));
        let (value, best) = tree.quick_best(&position, nodes);
        let searched = value as f32 / SEED as f32 - lead as f32;
        let lesson = Lesson {
            active: tree.evaluation.inputs(&position).expect("the tree has a network"),
            searched,
            gain: searched,
            legal: legal.iter().map(|pit| 1 << pit.index()).sum(),
            best,
        };
        let strays = moves.len() < opening || random.random_bool(STRAYING);
        let stray = legal.choose(random).filter(|_| strays);
        let pit = stray.copied().unwrap_or(Pit::new(mover, best));
        let sign = if mover == Side::South { 1.0 } else { -1.0 };
        moves.push((lesson, sign, lead as f32, pit.index() == best));
        game.play_into(pit, &mut ()).expect("the move is legal");
        tree.advance(game.position());
        south_margin = outcome::final_margin(&position, game.position()).map(|it| sign * it as f32);
    }

    let with_hindsight = |(mut lesson, sign, lead, was_best): (Lesson, f32, f32, bool)| {
        // What follows a stray move says nothing of the position before it.
        if let Some(later) = south_margin.filter(|_| was_best) {
            lesson.gain += HINDSIGHT * (sign * later - lead - lesson.searched);
        }
        south_margin = Some(sign * (lead + lesson.gain));
        lesson
    };
    moves.into_iter().rev().map(with_hindsight).collect()
}
