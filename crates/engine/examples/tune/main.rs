//! Tunes the evaluation by self-play, from nothing, and prints `weights.ron`.

mod fit;
mod self_play;

use mancala_engine::tuning::Weights;
use mancala_rules::{Options, Ruleset};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use fit::Fit;

/// The positions that each generation learns from. It plays by the weights of the one before.
const GENERATIONS: [usize; 5] = [2_000, 4_000, 6_000, 10_000, 25_000];

/// The rules that pick a set of weights, the game that it is tuned on, and its turn limit.
const SETS: [(&str, &str, Option<u8>); 6] = [
    ("Relay, Captures(Never), TurnLimit", "avalanche", Some(2)),
    ("Relay, Captures(Never)", "avalanche", None),
    ("Relay, TurnLimit", "sungka", Some(2)),
    ("Relay", "sungka", None),
    ("Captures(TwosAndThrees)", "oware", None),
    ("", "kalah", None),
];

fn main() {
    println!("// Written by the `tune` example. docs/levels.md explains the rows and columns.\n[");
    for (when, game, turn_limit) in SETS {
        eprintln!("{game}: {when}");
        let weights = tune(&variants(game, turn_limit));
        println!("    (when: [{when}], weights: (");
        for set in weights {
            println!("        ({}),", set.map(|weight| format!("{weight:5}")).join(","));
        }
        println!("    )),");
    }
    println!("]");
}

/// A game with each number of seeds that players may choose.
fn variants(game: &str, turn_limit: Option<u8>) -> Vec<Ruleset> {
    let rules = Ruleset::built_in(game).expect("the game is built in");
    let with_seeds = |&seeds| {
        let mut options = Options::default();
        (options.seeds, options.turn_limit) = (Some(seeds), turn_limit);
        rules.with(options).expect("the game has these options")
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
