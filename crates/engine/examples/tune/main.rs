//! Tunes the evaluation by self-play, from nothing, and prints `assets/evaluation-weights.ron`.
//! Names of games as arguments pick only their sets.
//!
//! Each of five generations plays itself at 250 nodes a move, with one move in ten random. Ridge
//! regression then fits the weights to TD(λ) targets with λ = 0.8. The old file is compiled in, so
//! print to another file and then move it there.

mod fit;
mod self_play;

use std::env;

use mancala_engine::tuning::Weights;
use mancala_rules::{Rules, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use fit::Fit;

/// The positions that each generation learns from. It plays by the weights of the one before.
const GENERATIONS: [usize; 5] = [2_000, 4_000, 6_000, 10_000, 25_000];

/// The rules that pick a set of weights, the game that it is tuned on, and a change to that game.
type Set = (&'static str, &'static str, fn(&mut Rules));

const SETS: [Set; 9] = [
    ("Ends(GoingOut)", "mangala", |_| ()),
    ("Tuzdik", "toguz", |_| ()),
    ("Captures(Evens)", "bestemshe", |_| ()),
    ("Relay, Captures(Never), TurnLimit", "avalanche", |it| it.turn_limit = Some(2)),
    ("Relay, Captures(Never)", "avalanche", |_| ()),
    // Sungka's smaller boards are for children, who meet the plain levels.
    ("Relay, TurnLimit", "sungka", |it| (it.turn_limit, it.seed_choices) = (Some(2), Vec::new())),
    ("Relay", "sungka", |it| it.seed_choices.clear()),
    ("Captures(TwosAndThrees)", "oware", |_| ()),
    ("", "kalah", |_| ()),
];

fn main() {
    let games: Vec<_> = env::args().skip(1).collect();
    let is_picked = |set: &Set| games.is_empty() || games.iter().any(|game| game == set.1);
    println!("// Written by the `tune` example. The engine's deep/terms.rs explains it.\n[");
    for (when, game, change) in SETS.into_iter().filter(is_picked) {
        eprintln!("{game}: {when}");
        let mut rules = Rules::from(Ruleset::built_in(game).expect("the game is built in"));
        change(&mut rules);
        let weights = tune(&variants(&rules));
        println!("    (when: [{when}], weights: (");
        for set in weights {
            println!("        ({}),", set.map(|weight| format!("{weight:5}")).join(","));
        }
        println!("    )),");
    }
    println!("]");
}

/// A game with each number of seeds that players may choose.
fn variants(rules: &Rules) -> Vec<Ruleset> {
    let with_seeds = |&seeds| {
        let mut rules = rules.clone();
        rules.seeds = seeds;
        rules.try_into().expect("the changed rules are valid")
    };
    rules.seed_choices.iter().chain([&rules.seeds]).map(with_seeds).collect()
}

fn tune(variants: &[Ruleset]) -> Weights {
    let mut generator = ChaCha8Rng::seed_from_u64(1);
    GENERATIONS.into_iter().fold(Weights::default(), |weights, positions| {
        let mut fit = Fit::new();
        for rules in variants.iter().cycle() {
            self_play::play(rules, &weights, &mut generator, &mut fit);
            if fit.samples() >= positions {
                break;
            }
        }
        fit.solve()
    })
}
