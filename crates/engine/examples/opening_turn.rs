//! Prints what each level banks in the first turn of the games where turns can be very long.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Level, choose};
use mancala_rules::{Match, Ruleset, Side};

const TRIES: u64 = 400;

fn main() {
    for rules in Ruleset::all_built_in().filter(|rules| rules.relay) {
        for level in Level::ladder(&rules).into_iter().filter(|level| !level.runs_away(&rules)) {
            let banked: Vec<_> = (0..TRIES).map(|seed| first_turn(&rules, &level, seed)).collect();
            let mean = banked.iter().copied().map(f64::from).sum::<f64>() / TRIES as f64;
            let most = banked.iter().max().unwrap_or(&0);
            let total = rules.opening(Side::South).total_seeds();
            println!("{} {}: mean {mean:.1}, most {most} of {total}", rules.name, level.title());
        }
    }
}

fn first_turn(rules: &Ruleset, level: &Level, random_seed: u64) -> u8 {
    let mut game = Match::new(rules.clone(), Side::South);
    while game.position().to_move() == Side::South
        && let Some(pit) = choose(&game, level, random_seed, &AtomicBool::new(false))
    {
        game.play(pit).expect("levels choose legal moves");
    }
    game.position().score().of(Side::South)
}
